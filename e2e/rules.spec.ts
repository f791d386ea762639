import { join } from 'node:path';
import { expect, test } from './app.ts';
import { Editor, type Cell } from './editor.ts';
import { writeImage, type Color } from './support/images.ts';

const colorOf = (column: number, row: number): Color => [40 + column * 60, 40 + row * 60, 200, 255];
const button = (editor: Editor, name: string) => editor.page.getByRole('button', { name, exact: true });

test('rules are made from a raw sheet, and the map follows them', async ({ app, folder }) => {
  const editor = new Editor(app);
  const { page } = editor;
  const shows = async (cell: Cell, color: Color) => {
    await editor.leave();
    await expect.poll(() => editor.pixel(cell)).toEqual(color);
  };
  await editor.newLevel('Terrain', { width: 12, height: 8 });
  await app.answerOpen(writeImage(join(folder, 'cave.png'), 64, 64, (x, y) => colorOf(x >> 4, y >> 4)));
  await button(editor, 'Add Layer').click();
  await page.getByRole('menuitem', { name: 'Rule Layer from an Image…' }).click();
  await editor.dialog.getByRole('button', { name: /^Add/ }).last().click();
  await editor.tool('Rectangle');
  await editor.drag([
    [2, 2],
    [6, 5],
  ]);
  await shows([2, 2], [0x8a, 0x93, 0xa6, 255]);

  const sheet = page.getByRole('application', { name: 'Tiles of cave' }).locator('canvas');
  const overTile = async (column: number, row: number) => {
    const { width, height } = (await sheet.boundingBox())!;
    await sheet.hover({ position: { x: ((column + 0.5) * width) / 4, y: ((row + 0.5) * height) / 4 } });
  };
  const pick = async (first: Cell, last = first) => {
    await overTile(...first);
    await page.mouse.down();
    await overTile(...last);
    await page.mouse.up();
  };
  await pick([0, 0], [2, 2]);
  await button(editor, 'Make Borders').click();
  await shows([2, 2], colorOf(0, 0));
  await shows([6, 3], colorOf(2, 1));

  // A rule that looks three cells to the left, so that a dab changes a cell that far away.
  await button(editor, 'Add Rule').click();
  await page.getByLabel('Size of the pattern').selectOption({ label: '7×7' });
  await button(editor, 'Cell 0, 0: Wall').click();
  await button(editor, 'Cell -3, 0: Ignored').click();
  await expect(button(editor, 'Cell 0, 0: Not Wall')).toBeVisible();
  await pick([3, 3]);
  await shows([9, 3], colorOf(3, 3));
  await editor.tool('Brush');
  await editor.click([7, 3]);
  await shows([10, 3], colorOf(3, 3));
  await page.keyboard.press('Control+z');
  await editor.leave();
  await expect.poll(() => editor.pixel([10, 3])).not.toEqual(colorOf(3, 3));

  await editor.setField('Chance (%)', 50);
  await editor.inspector.getByLabel('Walking').selectOption({ label: 'Blocked' });
  const [{ data }] = (await editor.saveAs(join(folder, 'caves.tilepack'))).definitions;
  expect(data).toMatchObject({ values: [{ cost: null }], groups: [{ rules: { length: 10, 0: { chance: 0.5 } } }] });
});
