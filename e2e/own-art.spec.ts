import { AxeBuilder } from '@axe-core/playwright';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dualGrid } from '../shared/autotile/layouts/layouts.ts';
import { expect, test, type App } from './app.ts';
import { Editor, type Cell } from './editor.ts';
import { CLEAR, pngOf, writeImage, type Color } from './support/images.ts';

const RED: Color = [220, 20, 20, 255];
const GREEN: Color = [20, 180, 20, 255];
const BLUE: Color = [20, 20, 220, 255];
const YELLOW: Color = [240, 220, 20, 255];
const MAGENTA: Color = [255, 0, 255, 255];
const STRIPES = [
  [233, 53, 193, 255],
  [43, 18, 48, 255],
];

async function start(app: App, kind: string): Promise<Editor> {
  const editor = new Editor(app);
  await editor.newLevel(kind, { width: 8, height: 8 });
  return editor;
}

async function expectPixel(editor: Editor, cell: Cell, color: Color) {
  await editor.leave();
  await expect.poll(() => editor.pixel(cell)).toEqual(color);
}

function button(editor: Editor, name: string) {
  return editor.page.getByRole('button', { name, exact: true });
}

async function fill(editor: Editor, label: string, value: string | number) {
  const field = editor.dialog.getByLabel(label, { exact: true });
  await field.fill(String(value));
  await field.press('Enter');
}

/** Clicks a tile of the dialog's image, which is `across` by `down` tiles. */
async function pickTile(editor: Editor, [x, y]: Cell, [across, down]: Cell, modifiers: 'Shift'[] = []) {
  const image = editor.dialog.getByRole('application', { name: 'Tiles of the image' });
  const { width, height } = (await image.boundingBox())!;
  await image.click({ position: { x: ((x + 0.5) * width) / across, y: ((y + 0.5) * height) / down }, modifiers });
}

async function expectAccessible({ page }: Editor) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

const ABOVE_BOARD: Cell = [3, -0.6];

test('a folder becomes a skin that reloads, survives Save As and can be relinked', async ({ app, folder }) => {
  const art = join(folder, '木框');
  for (let sprite = 0; sprite < 14; sprite++) {
    const [width, height] = sprite === 1 || sprite === 5 ? [8, 2] : sprite === 3 || sprite === 7 ? [2, 8] : [2, 2];
    writeImage(join(art, `gride${sprite}.png`), width, height, () => (sprite === 1 ? RED : YELLOW));
  }
  writeImage(join(art, 'floor.png'), 2, 2, (x) => (x ? BLUE : GREEN));
  const editor = await start(app, 'Match-3');
  await app.answerOpen(art);
  await app.menu('art.addSkinFromFolder');
  await expect(editor.inspector.getByRole('radio', { name: '木框' })).toBeChecked();
  await expectPixel(editor, ABOVE_BOARD, RED);

  await test.step('pixel art stays crisp', async () => {
    await expectPixel(editor, [2.95, 3.45], GREEN);
    await expectPixel(editor, [3.05, 3.45], BLUE);
  });

  await test.step('it is one undo step', async () => {
    await app.menu('edit.undo');
    await expect(editor.inspector.getByRole('radio', { name: 'Garden' })).toBeChecked();
    await expect(editor.inspector.getByRole('radio', { name: '木框' })).toBeHidden();
    await app.menu('edit.redo');
    await expectPixel(editor, ABOVE_BOARD, RED);
  });

  await test.step('an image reloads, even after being broken', async () => {
    writeFileSync(join(art, 'gride1.png'), 'not an image');
    await expect(editor.page.getByText('gride1.png: the image is damaged')).toBeVisible();
    expect(STRIPES).toContainEqual(await editor.pixel([3.1, -0.6]));
    writeImage(join(art, 'gride1.png'), 8, 2, () => BLUE);
    await expectPixel(editor, ABOVE_BOARD, BLUE);
    await expect(button(editor, 'Relink…')).toBeHidden();
  });

  const elsewhere = join(folder, 'packs', 'копия.tilepack');
  await test.step('Save As to another folder keeps the images', async () => {
    await editor.saveAs(join(folder, 'first.tilepack'));
    mkdirSync(join(folder, 'packs'));
    await editor.saveAs(elsewhere);
    expect(readFileSync(elsewhere, 'utf8')).toContain('"../木框/gride1.png"');
    await app.restart({ pack: elsewhere });
    await expectPixel(editor, ABOVE_BOARD, BLUE);
  });

  await test.step('moved images leave the pack whole, and are relinked together', async () => {
    renameSync(art, join(folder, 'moved'));
    await app.restart({ pack: elsewhere });
    await expect(button(editor, 'Relink…')).toHaveCount(15);
    await app.answerOpen(writeImage(join(folder, 'other.png'), 8, 2, () => GREEN));
    await editor.page
      .getByRole('listitem')
      .filter({ hasText: 'gride1.png' })
      .getByRole('button', { name: 'Relink…' })
      .click();
    await expectPixel(editor, ABOVE_BOARD, GREEN);
    await app.answerOpen(join(folder, 'moved'));
    await button(editor, 'Find all in a folder…').click();
    await expect(button(editor, 'Relink…')).toHaveCount(0);
    await expectPixel(editor, [3, 7.6], YELLOW);
  });
});

/** Two dual grids side by side, yellow on blue and green on yellow, then a column of red tiles. */
function writeTerrainSheet(path: string): string {
  const [tile, margin, spacing] = [10, 3, 2];
  return writeImage(path, 112, 52, (x, y) => {
    const [column, row] = [x, y].map((pixel) => Math.floor((pixel - margin) / (tile + spacing)));
    const [left, top] = [x, y].map((pixel) => (pixel - margin) % (tile + spacing));
    if (Math.min(column, row) < 0 || row > 3 || Math.max(left, top) >= tile) return CLEAR;
    if (column >= 8) return RED;
    const corner = top < tile / 2 ? (left < tile / 2 ? 1 : 2) : left < tile / 2 ? 8 : 4;
    const [inner, outer] = column < 4 ? [YELLOW, BLUE] : [GREEN, YELLOW];
    return dualGrid.rows[row][column % 4]! & corner ? inner : outer;
  });
}

test('a chain of terrains is set up in the tileset dialog and painted', async ({ app, folder }) => {
  const editor = await start(app, 'Terrain');
  const tiles: Cell = [9, 4];
  await app.answerOpen(writeTerrainSheet(join(folder, 'coast.png')));
  await button(editor, 'Add Layer').click();
  await editor.page.getByRole('menuitem', { name: 'From a New Tileset…' }).click();
  for (const [label, value] of Object.entries({ 'Tile width': 10, 'Tile height': 10, Margin: 3, Spacing: 2 })) {
    await fill(editor, label, value);
  }
  await button(editor, 'Add a set').click();
  await editor.page.getByRole('menuitem', { name: '4×4 dual grid' }).click();
  await expect(editor.dialog).toContainText('Every slot has a tile.');

  await button(editor, 'Add a terrain').click();
  for (const [index, name] of ['Sea', 'Sand', 'Moss'].entries())
    await fill(editor, `Name of terrain ${index + 1}`, name);
  await editor.dialog.getByLabel('Outer terrain').selectOption({ label: 'Sand' });
  await expect(editor.dialog).toContainText('Missing: 15 slots.');
  await pickTile(editor, [4, 0], tiles);
  await expect(editor.dialog).toContainText('Every slot has a tile.');

  await test.step('an emptied slot is composed from quarters', async () => {
    await editor.dialog.getByRole('radio', { name: 'Moss at top left, bottom right;' }).click();
    await button(editor, 'Remove variant 1').click();
    await expect(editor.dialog).toContainText('Composed from quarters: 1 slot.');
    await editor.dialog.getByRole('button', { name: 'Undo' }).click();
    await expect(editor.dialog).toContainText('Every slot has a tile.');
    await editor.page.keyboard.press('Control+Shift+z');
    await expect(editor.dialog).toContainText('Composed from quarters: 1 slot.');
    await editor.page.keyboard.press('Control+z');
    await expect(editor.dialog).toContainText('Every slot has a tile.');
  });

  await editor.dialog.getByRole('radio', { name: 'Solid Moss' }).click();
  await pickTile(editor, [8, 0], tiles, ['Shift']);
  await fill(editor, 'Weight of variant 1', 0);
  await expectAccessible(editor);
  await editor.page.keyboard.press('Escape');
  await button(editor, 'Keep editing').click();
  await button(editor, 'Add tileset').click();

  await editor.tool('Fill');
  await editor.paint('Sea', [0, 0]);
  await editor.tool('Brush');
  await editor.paint('Moss', [4, 4]);
  await expectPixel(editor, [4, 4], RED);
  await expectPixel(editor, [3.25, 4], GREEN);
  await expectPixel(editor, [2.75, 4], YELLOW);
  await expectPixel(editor, [1.75, 4], BLUE);

  const { tilesets } = await editor.saveAs(join(folder, 'coast.tilepack'));
  expect(tilesets).toMatchObject([{ id: 'coast', tileWidth: 10, margin: 3, spacing: 2 }]);
});

test('a sheet becomes a skin, with a reassigned slot, a colour key and an A2 floor', async ({ app, folder }) => {
  const editor = await start(app, 'Match-3');
  await app.answerOpen(writeImage(join(folder, 'paving.png'), 32, 48, (_, y) => (y >= 40 ? BLUE : GREEN)));
  await app.menu('art.addTileset');
  await button(editor, 'Add tileset').click();

  const colors = { 1: RED, 15: YELLOW };
  await app.answerOpen(writeImage(join(folder, 'frame.png'), 128, 8, (x) => colors[Math.floor(x / 8)] ?? MAGENTA));
  await app.menu('art.addSkinFromSheet');
  await editor.dialog.getByRole('switch', { name: 'Make a colour transparent' }).click();
  await editor.dialog.getByRole('combobox', { name: 'Floor' }).selectOption({ label: 'paving: Floor' });
  await editor.dialog.getByRole('radio', { name: 'Sprite 5: edge bottom' }).click();
  await pickTile(editor, [15, 0], [16, 1]);
  await expectAccessible(editor);
  await button(editor, 'Add skin').click();

  await expectPixel(editor, ABOVE_BOARD, RED);
  await expectPixel(editor, [3, 7.6], YELLOW);
  expect((await editor.pixel([-0.6, 3]))[3]).toBeLessThan(64);
  await expectPixel(editor, [3.45, 3.45], GREEN);
  await expectPixel(editor, [3.45, 7.45], BLUE);
});

test('pictures are replaced and added, bad images are refused, and unused art goes', async ({ app, folder }) => {
  const editor = await start(app, 'Link');
  const square = (name: string, color: Color) => writeImage(join(folder, name), 20, 20, () => color);
  await app.answerOpen(square('spare.png', YELLOW));
  await app.menu('art.addTileset');
  await button(editor, 'Add tileset').click();

  await app.menu('art.show');
  await app.answerOpen(square('apple.png', RED));
  await editor.dialog.getByRole('button', { name: 'Apple', exact: true }).click();
  await editor.page.getByRole('menuitem', { name: 'Replace…' }).click();
  await expect(button(editor, 'Relink apple.png')).toBeVisible();

  const huge = pngOf(1, 1, () => RED);
  huge.writeUInt32BE(20_000, 16);
  writeFileSync(join(folder, 'huge.png'), huge);
  await app.answerOpen(square('a.png', GREEN), join(folder, 'huge.png'));
  await button(editor, 'Add pictures…').click();
  await expect(editor.page.getByText('huge.png: an image of 20000×1 is over the limit')).toBeVisible();
  await app.answerOpen(square('a.png', GREEN), square('b.png', BLUE));
  await button(editor, 'Add pictures…').click();
  await expect(editor.dialog.getByRole('button', { name: 'Picture 22' })).toBeVisible();
  await expectAccessible(editor);
  await button(editor, 'Remove unused art').click();
  await button(editor, 'Done').click();

  await editor.paint('Apple', [1, 1]);
  await editor.paint('Picture 22', [2, 1]);
  await expectPixel(editor, [1, 1], RED);
  await expectPixel(editor, [2, 1], BLUE);
  const { tilesets, images } = await editor.saveAs(join(folder, 'link.tilepack'));
  expect(tilesets).toEqual([]);
  expect(images.map(({ id }) => id)).toEqual(['link/1', 'link/21', 'link/22']);
});
