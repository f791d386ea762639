import { join } from 'node:path';
import type { Sheet } from '../shared/autotile/sheet.ts';
import type { MapLevel } from '../shared/map/settings.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { PlayScreen } from './play.ts';

const art = (name: string) => join(import.meta.dirname, '../assets/art', `${name}.png`);
const button = (editor: Editor, name: string) => editor.page.getByRole('button', { name, exact: true });

async function addLayer(editor: Editor, label: string) {
  await button(editor, 'Add Layer').click();
  await editor.page.getByRole('menuitem', { name: label, exact: true }).click();
}

async function newMap(editor: Editor, command: string, grid: string) {
  await editor.app.menu(command);
  await editor.dialog.getByRole('radio', { name: 'Terrain', exact: true }).check();
  await editor.dialog.getByLabel('Grid').selectOption({ label: grid });
  for (const side of ['Width', 'Height']) await editor.dialog.getByLabel(side, { exact: true }).fill('12');
  await button(editor, 'Create').click();
  await expect(editor.dialog).toBeHidden();
}

test('isometric and hexagonal maps are made, painted and walked', async ({ app, folder }) => {
  const editor = new Editor(app);
  const play = new PlayScreen(app.page);
  const stroke = async (...points: [across: number, down: number][]) => {
    const { x, y, width, height } = (await editor.canvas.boundingBox())!;
    for (const [index, [across, down]] of points.entries()) {
      await app.page.mouse.move(x + width * (0.5 + across), y + height / 2 + width * down);
      if (index === 0) await app.page.mouse.down();
    }
    await app.page.mouse.up();
  };
  await newMap(editor, 'file.new', 'Isometric');
  await editor.brush('Grass');
  await stroke([-0.3, 0], [0, -0.15], [0, -0.08], [-0.2, 0.02]);
  await editor.brush('Water');
  await stroke([0, 0.15], [0.1, 0.1], [-0.08, 0.12]);
  await editor.brush('Rock');
  await stroke([0.3, 0], [0.22, -0.02]);
  await button(editor, 'Layer Walls').click();
  await stroke([-0.16, -0.04], [0, -0.12], [0.12, -0.06]);
  await editor.play();
  await app.page.keyboard.press('ArrowLeft');
  await expect(play.counter('Cost')).toHaveText('1.4');
  await app.page.keyboard.press('Escape');

  await newMap(editor, 'level.new', 'Hexagonal');
  const sheet = app.page.getByRole('application', { name: 'Tiles of Hexagons' }).locator('canvas');
  const { width, height } = (await sheet.boundingBox())!;
  const pick = (column: number, row: number) =>
    sheet.click({ position: { x: ((column + 0.5) * width) / 4, y: ((row + 0.5) * height) / 2 } });
  await pick(2, 0);
  await editor.tool('Fill');
  await stroke([0, 0]);
  await pick(3, 1);
  await editor.tool('Line');
  await stroke([-0.15, -0.12], [0.15, -0.12]);
  await editor.inspector.getByRole('switch', { name: 'Show what is blocked' }).click();
  const { levels } = await editor.saveAs(join(folder, 'grids.tilepack'));
  expect(levels[1].planes.ground.cells.every(Boolean)).toBe(true);
  await editor.play();
  await app.page.keyboard.press('ArrowDown');
  // One step, into a forest.
  await expect(play.counter('Cost')).toHaveText('2');
});

test('a collection gets shapes and an animation, which runs on a layer in a group', async ({ app, folder }) => {
  const editor = new Editor(app);
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  await editor.newLevel('Terrain', { width: 7, height: 5 });
  await app.answerOpen(art('markers/start'), art('markers/goal'), art('markers/custom'));
  await addLayer(editor, 'From Separate Images…');
  const board = (await editor.dialog.getByRole('img', { name: '0 collision shapes' }).boundingBox())!;
  await app.page.mouse.move(board.x + board.width / 4, board.y + board.height / 4);
  await app.page.mouse.down();
  await app.page.mouse.move(board.x + board.width + 9, board.y + board.height + 9);
  await app.page.mouse.up();
  await app.page.mouse.click(board.x + board.width / 2, board.y + board.height / 2);
  await app.page.mouse.move(board.x + board.width / 4, board.y + board.height / 4);
  await app.page.mouse.down();
  await app.page.mouse.move(board.x + board.width / 2, board.y + board.height / 8);
  await app.page.mouse.up();
  const steps = ['Add frames', 'Tile 1', 'Tile 3', 'Tile 2', 'Stop adding frames', 'Tile 3', 'Remove from the tileset'];
  for (const name of steps) await button(editor, name).click();
  await button(editor, 'Add tileset').click();
  await editor.inspector.getByRole('switch', { name: 'Fit tiles to cells' }).click();
  await button(editor, 'Tile 1').click();
  await editor.click([2, 2]);
  await editor.leave();
  const colors = new Set<string>();
  await expect
    .poll(async () => colors.add(String(await editor.pixel([2, 1.85]))).size, { intervals: [70] })
    .toBeGreaterThan(1);

  await addLayer(editor, 'Group');
  await button(editor, 'Layer Tiles').dragTo(button(editor, 'Layer Group'));
  await editor.inspector.getByText('More layer options').click();
  await editor.setField('Offset across', 32);
  await editor.inspector.getByRole('switch', { name: 'Over the unit' }).click();
  await editor.inspector.getByRole('switch', { name: 'Show what is blocked' }).click();
  // The pointer follows the offset of one cell.
  await button(editor, 'Layer Tiles').click();
  await button(editor, 'Tile 2').click();
  await editor.click([5, 0]);
  const { levels, tilesets, images } = await editor.saveAs(join(folder, 'tiles.tilepack'));
  expect([images.length, levels[0].planes.tiles.cells.findIndex(Boolean)]).toEqual([2, 4]);
  const { layers } = (levels[0] as MapLevel).settings;
  expect(layers.find(({ id }) => id === 'tiles')).toMatchObject({ group: 'group' });
  expect(layers.find(({ id }) => id === 'group')).toMatchObject({ offset: { x: 32, y: 0 }, overUnit: true });
  expect((tilesets[0] as Sheet).tiles!['0,0']).toMatchObject({
    collision: [{ shape: 'rectangle', x: 64, y: 16, width: 64, height: 112 }],
    animation: [{ column: 0 }, { column: 1 }],
  });
});
