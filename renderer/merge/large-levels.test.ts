import { expect, it, vi } from 'vitest';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { terrain } from '../../shared/puzzles/terrain/index.ts';
import { testSession } from '../session/testing/session.ts';
import { paste } from '../tools/clipboard.ts';
import { importLevels } from './import-levels.tsx';

function map(...roads) {
  const edit = new LevelEdit(terrain, createLevel(terrain, { id: 'map', width: 400, height: 400 }));
  for (const x of roads) edit.set('roads', x, 0, 1);
  return edit.level;
}

it('compares large levels in a worker, and updates the one that the designer chooses', async () => {
  const { session } = testSession([map(1)]);
  const run = vi.spyOn(session.workers, 'run');
  const theirs = map(1, 5);
  const origins = { [theirs.uid]: { path: '/other.tilepack', id: 'map', packName: session.pack.name } };
  const incoming = { levels: [theirs], tilesets: [], definitions: [], images: [], origins };
  const choose = (render) => new Map(render().props.comparisons.map(({ key }) => [key, 'update']));
  const outcome = await session.work.run({ label: 'Import', failure: 'Failed' }, (task) =>
    importLevels(session, { ...task, askInDialog: async (render) => choose(render) }, incoming),
  );
  expect([run.mock.calls[0][0], outcome.updated]).toEqual(['planImport', ['map']]);
  expect([...session.level.planes.roads.cells.subarray(0, 6)]).toEqual([0, 1, 0, 0, 0, 1]);

  const { planes, cells } = await session.workers.run('levelDifferences', { levels: [map(1), theirs] });
  expect([planes.filter(({ count }) => count), cells]).toEqual([[{ name: 'roads', count: 1 }], 1]);
});

it('reads a long pasted text in a worker', async () => {
  const { session } = testSession([map()]);
  const before = session.level;
  const text = `${Array(150).fill(0).join('\t')}\n`.repeat(150);
  paste(session, before, { getData: (type) => (type === 'text/plain' ? text : '') });
  expect(session.level).toBe(before);
  const corners = () => [0, 150, 160].map((at) => session.level.planes.ground?.cells[at * 401 + at]);
  await expect.poll(() => session.level, { timeout: 20_000 }).not.toBe(before);
  const [first, last, outside] = corners();
  expect([first === last, first === outside]).toEqual([true, false]);
});
