import { join } from 'node:path';
import { classicTerrain, solveTerrain } from '../shared/autotile/terrain.ts';
import { tileRef } from '../shared/autotile/tile-ref.ts';
import { cellAt, gridToRows } from '../shared/grid/grid.ts';
import type { MapLevel } from '../shared/map/settings.ts';
import { bytePlane } from '../shared/pack/plane.ts';
import { AnalysisPanel } from './analysis.ts';
import { expect, test } from './app.ts';
import { Editor, type Cell } from './editor.ts';
import { PlayScreen } from './play.ts';

async function expectGround(editor: Editor, cell: Cell, terrain: 'water' | 'grass' | 'earth') {
  await editor.leave();
  const look = async () => {
    const [red, green, blue] = await editor.pixel(cell);
    return blue > green ? 'water' : green > red ? 'grass' : 'earth';
  };
  await expect.poll(look).toBe(terrain);
}

const button = (editor: Editor, name: string | RegExp) => editor.page.getByRole('button', { name, exact: true });

async function pickTiles(editor: Editor, from: Cell, to = from) {
  const sheet = editor.page.getByRole('application', { name: 'Tiles of Classic' }).locator('canvas');
  const slot = (await sheet.boundingBox())!.width / 16;
  const at = ([column, row]: Cell) => ({ x: (column + 0.5) * slot, y: (row + 0.5) * slot });
  await sheet.dragTo(sheet, { sourcePosition: at(from), targetPosition: at(to) });
}

test('shores follow the brush, and are saved as corners', async ({ app, folder }) => {
  const editor = new Editor(app);
  await editor.newLevel('Terrain', { width: 7, height: 5 });
  await editor.paint('Water', [2, 2]);
  await expectGround(editor, [2, 2], 'water');
  await editor.paint('Grass', [3, 2]);
  await expectGround(editor, [3, 2], 'grass');
  await expectGround(editor, [1.7, 2], 'earth');

  const { levels } = await editor.saveAs(join(folder, 'map.tilepack'));
  expect(gridToRows(solveTerrain(bytePlane(levels[0], 'ground'), classicTerrain)).slice(1, 4)).toEqual([
    [15, 15, 27, 19, 23, 15, 15],
    [15, 15, 25, 16, 22, 15, 15],
    [15, 15, 29, 28, 30, 15, 15],
  ]);
  await app.page.keyboard.press('Control+z');
  await expectGround(editor, [2, 2], 'water');

  await button(editor, /half/i).click();
  await editor.paint('Water', [5.5, 0.5]);
  await expectGround(editor, [5.5, 0.5], 'water');
  const corners = bytePlane((await editor.save(join(folder, 'map.tilepack'))).levels[0], 'ground');
  expect(gridToRows(corners).map((row) => row.slice(5).join(''))).toEqual(['333', '303', '333', '333', '333', '333']);
});

test('layers take stamps and pins, and can be hidden, locked, renamed and reordered', async ({ app, folder }) => {
  const editor = new Editor(app);
  await editor.newLevel('Terrain', { width: 10, height: 8 });
  await editor.brush('Pin tile');
  await pickTiles(editor, [4, 0]);
  await editor.click([7, 5]);
  await editor.paint('Water', [8, 5]);
  await expectGround(editor, [7, 4.9], 'grass');

  await button(editor, 'Layer Decor').click();
  await pickTiles(editor, [2, 0], [3, 0]);
  await app.page.keyboard.press('Shift+ArrowDown');
  await editor.click([1, 1]);
  await expectGround(editor, [1.5, 1.2], 'grass');
  await button(editor, 'Hide Decor').click();
  await expectGround(editor, [1.5, 1.2], 'earth');
  await button(editor, 'Show Decor').click();
  await button(editor, 'Lock Decor').click();
  await editor.click([4, 1]);

  await button(editor, 'Add Layer').click();
  await app.page.getByRole('menuitem', { name: 'Classic: Roads' }).click();
  await editor.drag([
    [0, 7],
    [4, 7],
  ]);
  await button(editor, 'Layer Roads 2').dblclick();
  await app.page.getByLabel('New name of the layer').fill('Тропы');
  await app.page.keyboard.press('Enter');
  await button(editor, 'Move Layer Down').click();
  await button(editor, 'Layer Тропы').dragTo(button(editor, 'Layer Roads'));
  await button(editor, 'Layer Walls').click();
  await button(editor, 'Delete Layer').click();

  const { settings, planes } = (await editor.saveAs(join(folder, 'map.tilepack'))).levels[0] as MapLevel;
  expect(settings.layers.map(({ name }) => name)).toEqual(['Ground', 'Тропы', 'Roads', 'Decor']);
  expect(cellAt(planes['ground.pins'], 7, 5)).toBe(tileRef(4, 0));
  expect([...planes.decor.cells].filter(Boolean)).toEqual([tileRef(2, 0), tileRef(3, 0), tileRef(2, 1), tileRef(3, 1)]);
  expect(gridToRows(planes['roads-2'])[7].join('')).toBe('1111100000');
});

test('a map with markers is checked, analysed, and played to a win and a loss', async ({ app, folder }) => {
  const editor = new Editor(app);
  const play = new PlayScreen(app.page);
  const analysis = new AnalysisPanel(app.page);
  await editor.newLevel('Terrain', { width: 7, height: 4 });
  await editor.paint('Goal', [6, 0]);
  await expect(editor.problems).toContainText(['no start']);
  await editor.paint('Start', [0, 0]);
  await expectGround(editor, [-0.2, 0], 'water');
  await button(editor, 'Select Goal 1').click();
  await editor.setField('Object name', '城堡');
  await app.page.keyboard.press('Escape');
  await editor.setField('Cost of Earth', 2);
  const { levels } = await editor.saveAs(join(folder, 'map.tilepack'));
  expect(levels[0].markers).toMatchObject([{ type: 'goal', name: '城堡', x: 6, y: 0 }, { type: 'start' }]);

  await button(editor, 'Layer Walls').click();
  await editor.drag([
    [3, 0],
    [3, 2],
  ]);
  await analysis.open();
  await expect(analysis.verdict).toContainText('Winnable');
  await expect(analysis.report.getByRole('row', { name: /城堡/ })).toContainText('19.3');

  await editor.play();
  await play.board.press('ArrowDown');
  await expect(play.counter('Cost')).toHaveText('2');
  await app.page.keyboard.press('Enter');
  expect(await play.hint()).toContain('城堡 is the cheapest');
  await expect(play.counter('Steps')).toHaveText('1');
  await app.page.keyboard.press('Enter');
  await expect(play.result).toContainText('You reached the goal');
  await app.page.keyboard.press('u');
  await play.click(6, 0);
  await expect(play.result).toContainText('You reached the goal');
  await app.page.keyboard.press('Escape');
  await play.host.waitFor({ state: 'hidden' });
  await analysis.button('Watch the win').click();
  await expect(play.result).toContainText('at a cost of 19.3');
  await app.page.keyboard.press('Escape');

  await editor.paint('Walls', [1, 0], [0, 1]);
  await expect(analysis.verdict).toContainText('Unwinnable');
  await expect(analysis.stat('Regions')).toHaveText('2');
  await editor.play();
  await expect(play.result).toContainText('nowhere to walk');
});

test('the camera follows the unit on a map that does not fit', async ({ app }) => {
  const editor = new Editor(app);
  const play = new PlayScreen(app.page);
  await editor.newLevel('Terrain', { width: 200, height: 200 });
  await editor.play();
  const middle = await play.pointOf(100, 100);
  await play.click(104, 97);
  await expect(play.counter('Steps')).toHaveText('4');
  await expect.poll(() => play.pointOf(104, 97)).toEqual(middle);
  await app.page.keyboard.down('ArrowLeft');
  await expect(play.counter('Steps')).toHaveText('5');
  await play.board.press('ArrowDown');
  await app.page.keyboard.up('ArrowLeft');
  await expect.poll(() => play.pointOf(102, 98)).toEqual(middle);
});
