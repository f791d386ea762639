import { createGrid } from '../shared/grid/grid.ts';
import { createLevel } from '../shared/pack/level.ts';
import { markedCells, MINES } from '../shared/puzzles/mines/level.ts';
import { kindNamed } from '../shared/puzzles/registry.ts';
import { formatFen, OPENING_FEN, parseFen } from '../shared/puzzles/xiangqi/fen.ts';
import { setupOf } from '../shared/puzzles/xiangqi/level.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { packFile } from './support/packs.ts';

function level(name: string, id: string, changes: object) {
  const kind = kindNamed(name);
  const settings = { ...(kind.defaultSettings as object), ...changes };
  const board = name === 'xiangqi' ? {} : { width: 6, height: 6, planes: { mask: createGrid(6, 6, 1) } };
  return createLevel(kind, { id, name: id, settings, ...board });
}

test('link, mines and xiangqi inspectors act on every selected level, and show mixed values', async ({
  launch,
  folder,
}) => {
  const pack = packFile(
    folder,
    level('link', 'l1', { deal: 'shuffled', fillPictures: 3, hints: 1, timeLimit: 60 }),
    level('link', 'l2', { deal: 'shuffled', fillPictures: 5, hints: 2, timeLimit: 90 }),
    level('mines', 'm1', { layout: 'random', mineCount: 4 }),
    level('mines', 'm2', { layout: 'random', mineCount: 7 }),
    level('mines', 'm3', { layout: 'painted' }),
    level('xiangqi', 'x1', { sideToMove: 'red' }),
    level('xiangqi', 'x2', { sideToMove: 'black' }),
  );
  const editor = new Editor(await launch({ pack }));
  const select = async (first: string, last: string) => {
    await editor.level(first).click();
    await editor.level(last).click({ modifiers: ['Shift'] });
  };
  const expectMixed = (label: string) =>
    expect(editor.inspector.getByLabel(label, { exact: true })).toHaveAttribute('placeholder', 'Mixed');
  const paintDeals = async () => {
    const button = editor.inspector.getByRole('button', { name: 'Make 2 deals editable' });
    await button.click();
    await expect(button).toBeHidden();
  };

  await select('l1', 'l2');
  await expectMixed('Hints');
  await editor.setField('Hints', 5);
  await paintDeals();
  await select('m1', 'm3');
  await expectMixed('Mines');
  await paintDeals();
  await select('x1', 'x2');
  await expectMixed('FEN');
  await editor.inspector.getByRole('button', { name: 'Opening' }).click();

  const { levels } = await editor.save(pack);
  expect(levels.slice(0, 2).map(({ settings }) => settings)).toMatchObject([
    { deal: 'fixed', hints: 5, timeLimit: 60 },
    { deal: 'fixed', hints: 5, timeLimit: 90 },
  ]);
  expect(levels.slice(0, 2).map(({ planes }) => new Set(planes.pictures.cells).size)).toEqual([3, 5]);
  expect(levels.slice(2, 5).map((mines) => markedCells(mines, MINES).length)).toEqual([4, 7, 0]);
  for (const position of levels.slice(5))
    expect(formatFen(setupOf(position as Parameters<typeof setupOf>[0]))).toBe(formatFen(parseFen(OPENING_FEN)));
});
