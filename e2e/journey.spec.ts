import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solveBorders } from '../shared/autotile/borders.ts';
import { expect, test } from './app.ts';
import { Editor, type Cell } from './editor.ts';
import { PlayScreen } from './play.ts';
import { maskRows } from './support/packs.ts';

test('paint, undo, play, save, restart, reopen and export', async ({ app, folder }) => {
  const editor = new Editor(app);
  const path = join(folder, '关卡 уровни.tilepack');
  const shape = ['.####', '###.#', '#####'];
  const isPainted = (cell: Cell) => async () => (await editor.pixel(cell))[3] > 240;
  const isWater = (cell: Cell) => async () => {
    const [red, , blue] = await editor.pixel(cell);
    return blue > red + 60;
  };

  await test.step('the border follows the brush', async () => {
    await editor.newLevel('Minesweeper', { name: 'Озеро 湖', width: 5, height: 3 });
    await expect.poll(isPainted([0, -0.58])).toBe(true);
    await editor.click([0, 0], { button: 'right' });
    await editor.click([3, 1], { button: 'right' });
    await editor.leave();
    await expect.poll(isPainted([0, -0.58])).toBe(false);
    await expect.poll(isPainted([0, 0])).toBe(false);
    await expect.poll(isPainted([0, 0.42])).toBe(true);
  });

  await test.step('a stroke is one undo step', async () => {
    await editor.drag(
      [
        [0, 2],
        [4, 2],
      ],
      { button: 'right' },
    );
    await editor.leave();
    await expect.poll(isPainted([2, 2])).toBe(false);
    await app.page.keyboard.press('Control+z');
    await expect.poll(isPainted([2, 2])).toBe(true);
    await expect.poll(isPainted([3, 1])).toBe(false);
  });

  await test.step('the level is played to a win', async () => {
    await editor.paint('Mine', [4, 0]);
    await editor.play();
    const play = new PlayScreen(app.page);
    await play.click(0, 2);
    await play.click(4, 1);
    await expect(play.result).toContainText('Every safe cell is open.');
    await app.page.keyboard.press('Escape');
  });

  await test.step('terrain is painted, and the pack saved', async () => {
    await editor.newLevel('Terrain', { name: 'Coast', width: 16, height: 12 });
    await editor.brush('Water');
    await editor.drag([
      [2, 2],
      [13, 2],
    ]);
    await editor.leave();
    await expect.poll(isWater([7, 2])).toBe(true);
    const { levels } = await editor.saveAs(path);
    expect(maskRows(levels[0])).toEqual(shape);
  });

  await test.step('after a restart it reopens from the recent packs', async () => {
    await app.restart();
    await app.page
      .getByRole('button', { name: /关卡 уровни/ })
      .first()
      .click();
    await expect.poll(isPainted([0, 0.42])).toBe(true);
    await editor.level('Coast').click();
    await expect.poll(isWater([7, 2])).toBe(true);
    await expect.poll(isWater([7, 6])).toBe(false);
  });

  await test.step('it exports', async () => {
    const out = join(folder, 'вывод');
    mkdirSync(out);
    await editor.export(/JSON/, out);
    const [mines, coast] = JSON.parse(readFileSync(join(out, 'pack.json'), 'utf8')).levels;
    expect(mines.name).toBe('Озеро 湖');
    expect(mines.borders).toEqual(solveBorders({ width: 5, height: 3, cells: Uint8Array.from(mines.mask.flat()) }));
    expect(mines.values[0]).toEqual([0, 0, 0, 1, -1]);
    expect(coast.tiles[2].slice(0, 4)).toEqual([15, 9, 0, 0]);
    await editor.export(/PNG/, out);
    await expect
      .poll(() => readdirSync(out).sort())
      .toEqual(['001.png', '002.png', 'atlas.json', 'atlas.png', 'pack.json']);
  });
});
