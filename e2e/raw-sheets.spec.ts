import { join } from 'node:path';
import { markCorners } from '../shared/autotile/testing/drawn-sheets.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { CLEAR, writeImage, type Color } from './support/images.ts';
import {
  button,
  dragOn,
  drawn,
  expectAccessible,
  imageOf,
  openDrawn,
  openSheet,
  pointOn,
} from './support/raw-sheets.ts';

const SMALL_WINDOW = { width: 1280, height: 720 };
const STONE: Color = [150, 150, 160, 255];
const MOSS: Color = [60, 140, 70, 255];
const OUTLINE: Color = [30, 20, 40, 255];

const choice = (editor: Editor, name: string) => editor.dialog.getByRole('radio', { name, exact: true });

async function addSet(editor: Editor, name: string) {
  await button(editor, 'Add a set').click();
  await editor.page.getByRole('menuitem', { name }).click();
}

test('a raw sheet becomes terrain in five clicks', async ({ launch, folder }) => {
  const { editor, click } = await openDrawn(await launch({ size: SMALL_WINDOW }), folder);
  for (const { x, y } of drawn.plain) await click(x, y);
  await expectAccessible(editor);
  await button(editor, 'Add tileset').click();

  const { tilesets } = await editor.saveAs(join(folder, 'raw.tilepack'));
  expect(tilesets).toMatchObject([drawn.cut]);
  const [set] = tilesets[0].sets;
  expect(markCorners(drawn.answers, set.tiles)).toEqual({ right: drawn.answers.size, wrong: 0 });

  for (const [index, { name }] of set.terrains.entries()) {
    await editor.brush(name);
    await editor.drag([
      [1, 2 + index * 3],
      [10, 8 - index * 3],
    ]);
  }
  await expect(editor.page.getByText('No problems')).toBeVisible();
  await editor.page.getByRole('tab', { name: 'Analysis' }).click();
  await expect(editor.page.getByText('No goal', { exact: true })).toBeVisible();
  await expect(editor.page.getByRole('img', { name: /^Unknown/ })).toHaveCount(0);
});

test('found tiles are corrected on the sheet, and the corrections outlast the next terrain', async ({
  app,
  folder,
}) => {
  const { editor, click } = await openDrawn(app, folder);
  const [first, second, third] = drawn.plain;
  await click(4, 4);
  await expect(editor.dialog).toContainText('That tile is transparent.');
  await click(first.x, first.y);
  await click(second.x, second.y);
  await expect(editor.dialog).toContainText('2 unsure');

  await choice(editor, 'Paint corners').click();
  await choice(editor, 'Accept tile').click();
  await click(0, 4);
  await expect(editor.dialog).toContainText('1 unsure');
  await button(editor, 'Leave out').click();
  await choice(editor, 'Nothing').click();
  await click(4, 3, [0.75, 0.25]);
  await click(9, 3, undefined, 'right');
  await click(5, 0, undefined, 'right');
  await editor.page.keyboard.press('Control+z');
  await expectAccessible(editor);

  await choice(editor, 'Find terrains').click();
  await click(third.x, third.y);
  await expect(editor.dialog).toContainText('1 unsure');
  await button(editor, 'Accept').click();
  await button(editor, 'Add tileset').click();

  const [{ tiles }] = (await editor.saveAs(join(folder, 'raw.tilepack'))).tilesets[0].sets;
  const cornersAt = (x: number, y: number) => tiles.find(({ column, row }) => column === x && row === y)?.corners;
  expect([cornersAt(0, 4), cornersAt(5, 4), cornersAt(10, 4)]).toEqual([[0, 0, 0, 0], undefined, [2, 2, 2, 2]]);
  expect([cornersAt(4, 3), cornersAt(9, 3), cornersAt(5, 0)]).toEqual([
    [0, 255, 0, 0],
    undefined,
    drawn.answers.get('5,0'),
  ]);
});

/** 24×12 tiles of 16 pixels. It has two outlined blocks of 3×3 tiles, at 1, 1 and at 5, 1. */
function writeBlocks(folder: string): string {
  return writeImage(join(folder, 'blocks.png'), 384, 192, (x, y) => {
    if (y >= 96) return [(x >> 4) * 10, (y >> 4) * 20, ((x >> 4) + (y >> 4)) % 2 ? 200 : 40, 255];
    const [left, top] = [x < 72 ? x - 16 : x - 80, y - 16];
    if (Math.min(left, top) < 0 || Math.max(left, top) >= 48) return CLEAR;
    return Math.min(left, top) < 4 || Math.max(left, top) >= 44 ? OUTLINE : x < 72 ? STONE : MOSS;
  });
}

test('walls come from a block of nine tiles, are copied, and can run off the map', async ({ app, folder }) => {
  const editor = await openSheet(app, writeBlocks(folder));
  await addSet(editor, 'Blob: 3×3 block');
  await dragOn(imageOf(editor), 24, [[1.5, 1.5]]);
  await expect(editor.dialog).toContainText('Composed from quarters: 38 slots.');
  await button(editor, 'Copy to other tiles').click();
  await dragOn(imageOf(editor), 24, [[5.5, 1.5]]);
  await button(editor, 'Add tileset').click();

  await button(editor, 'Add Layer').click();
  await editor.page.getByRole('menuitem', { name: 'blocks: Walls 2' }).click();
  await editor.drag([
    [0, 4],
    [4, 4],
    [4, 7],
  ]);
  await editor.leave();
  await expect.poll(() => editor.pixel([4, 4])).toEqual(MOSS);
  await expect.poll(() => editor.pixel([3.62, 4.38])).toEqual(OUTLINE);
  await expect.poll(() => editor.pixel([-0.38, 4])).toEqual(OUTLINE);
  await expect(editor.page.getByText('No problems')).toBeVisible();
  await editor.inspector.getByRole('switch', { name: 'Continue past the edge' }).click();
  await expect.poll(() => editor.pixel([-0.38, 4])).toEqual(MOSS);
});

test('an empty set is filled slot after slot, or by painting its edges', async ({ app, folder }) => {
  const editor = await openSheet(app, writeBlocks(folder));
  const image = imageOf(editor);
  await addSet(editor, 'Edges: empty');
  await choice(editor, 'Fill slots').click();
  await dragOn(image, 24, [[0.5, 0.5]]);
  await expect(editor.dialog).toContainText('That tile is transparent.');
  await dragOn(image, 24, [[0.5, 6.5]]);
  await editor.page.keyboard.down('Shift');
  await dragOn(image, 24, [[1.5, 6.5]]);
  await editor.page.keyboard.up('Shift');
  await dragOn(image, 24, [[2.5, 6.5]]);

  await choice(editor, 'Paint edges').click();
  await dragOn(image, 24, [
    [4.5, 8.5],
    [6.5, 8.5],
    [6.5, 9.5],
  ]);
  await dragOn(image, 24, [[5.9, 8.5]]);
  await button(editor, 'Add tileset').click();

  const [{ tiles }] = (await editor.saveAs(join(folder, 'blocks.tilepack'))).tilesets[0].sets;
  expect(tiles.map(({ column, row, neighbours }) => [column, row, neighbours])).toEqual([
    [0, 6, 0],
    [1, 6, 0],
    [2, 6, 1],
    [4, 8, 4],
    [5, 8, 64],
    [6, 8, 80],
    [6, 9, 1],
  ]);
});

test('the tile picker shows a whole sheet in a small window, and zooms by whole multiples', async ({
  launch,
  folder,
}) => {
  const editor = await openSheet(await launch({ size: SMALL_WINDOW }), writeBlocks(folder));
  const { page } = editor;
  await button(editor, 'Add tileset').click();
  await button(editor, 'Add Layer').click();
  await page.getByRole('menuitem', { name: 'blocks: Plain Tiles' }).click();
  const sheet = page.getByRole('application', { name: 'Tiles of blocks' });
  const width = async () => (await sheet.boundingBox())!.width;
  await expect(sheet).toBeInViewport({ ratio: 1 });
  expect(await width()).toBe(384);
  await expectAccessible(editor);

  await test.step('the tile under the pointer stays there', async () => {
    await page.mouse.move(...(await pointOn(sheet, 24, [11.5, 9.5])));
    await page.keyboard.down('Control');
    for (const zoom of [2, 3]) {
      await page.mouse.wheel(0, -100);
      await expect.poll(width).toBe(384 * zoom);
    }
    await page.keyboard.up('Control');
    await page.mouse.down();
    await page.mouse.up();
    await editor.click([2, 2]);
    await editor.leave();
    await expect.poll(() => editor.pixel([2, 2])).toEqual([110, 180, 40, 255]);
  });

  await test.step('the dock turns back for a layer that needs no tiles, and the zoom is kept', async () => {
    await editor.palette.getByRole('button', { name: 'Layer Ground', exact: true }).click();
    await expect(page.getByRole('tab', { name: 'Problems' })).toHaveAttribute('aria-selected', 'true');
    await expect(page.getByRole('tab', { name: 'Tiles' })).toBeHidden();
    await editor.palette.getByRole('button', { name: 'Layer Tiles', exact: true }).click();
    await expect.poll(width).toBe(384 * 3);
  });
});

test('swapping the ground’s tileset and back changes nothing', async ({ app, folder }) => {
  const { editor, click } = await openDrawn(app, folder);
  for (const { x, y } of drawn.plain.slice(0, 2)) await click(x, y);
  await button(editor, 'Add tileset').click();
  const tileset = editor.inspector.getByLabel('Tileset', { exact: true });
  await tileset.selectOption({ label: 'Classic: Ground' });
  await editor.paint('Water', [2, 2], [3, 2]);
  await editor.paint('Grass', [7, 2], [7, 3]);
  await editor.paint('Rock', [4, 7]);
  const path = join(folder, 'swap.tilepack');
  const before = await editor.saveAs(path);
  await tileset.selectOption({ label: 'raw: Terrain' });
  expect((await editor.save(path)).levels).not.toEqual(before.levels);
  await tileset.selectOption({ label: 'Classic: Ground' });
  expect((await editor.save(path)).levels).toEqual(before.levels);
});
