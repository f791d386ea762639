import { expect, it } from 'vitest';
import { changesBetween, withChanges } from '../../ipc/file-changes.ts';
import { tileRef } from '../../shared/autotile/tile-ref.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { createPack } from '../../shared/pack/model.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';
import { kindNamed } from '../../shared/puzzles/registry.ts';
import { Random } from '../../shared/random.ts';
import { runSteps } from '../../shared/steps.ts';
import { sumOf } from '../../shared/sum.ts';
import { documentOf } from '../../shared/testing/packs.ts';
import { board } from '../session/testing/session.ts';
import { editorTasks } from '../workers/editor-tasks.ts';
import { withOwnArrays } from '../workers/moved-cells.ts';
import { createSerializer } from './serializer.ts';

const SIDE = 1100;

function start() {
  const map = createLevel(kindNamed('terrain'), { id: 'map', width: SIDE, height: SIDE });
  const document = documentOf(createPack('Pack', [board('a', ['#.#']), map, board('b', ['###'])]));
  const serialize = createSerializer({
    async run(name, input, { snapshot } = {}) {
      await new Promise((resolve) => setTimeout(resolve));
      return editorTasks[name](structuredClone(snapshot ? runSteps(withOwnArrays(input, snapshot)) : input));
    },
  });
  const fill = (plane, area, value) =>
    document.transact('Paint', (edit) => edit.level('map', (level) => level.fill(plane, area, value)));
  return { document, serialize, fill };
}

const isSameFile = (parts, bytes) => Buffer.concat(parts).equals(bytes);

it('writes a large map as it was at each call, whatever is painted, undone or written meanwhile', async () => {
  const { document, serialize, fill } = start();
  const random = Random.seeded(1);
  const area = () => ({ x: random.below(SIDE - 9), y: random.below(SIDE - 300), width: 9, height: random.below(300) });
  const edits = [
    () => fill('decor', area(), tileRef(random.below(12), 1)),
    () => fill('decor', { x: 0, y: 0, width: SIDE, height: 600 }, 0),
    () => fill('roads', area(), random.below(2)),
    () => document.transact('Rename', (edit) => edit.level('map', (level) => level.update({ name: `${area().x}` }))),
    () => document.undo(),
    () => document.redo(),
  ];
  const writes = [];
  for (let step = 0; step < 30; step++) {
    random.pick(edits)();
    const expected = writePack(document.pack);
    writes.push(serialize(document.pack, {}).then((parts) => isSameFile(parts, expected)));
    if (random.below(3) === 0) await Promise.all(writes);
  }
  expect(await Promise.all(writes)).toEqual(Array(30).fill(true));
});

it('sends only the rows around a stroke, and the main process makes the whole file of them', async () => {
  const { document, serialize, fill } = start();
  fill('roads', { x: 5, y: 0, width: 1, height: SIDE }, 1);
  const before = await serialize(document.pack, {});
  fill('roads', { x: 9, y: 600, width: 2, height: 2 }, 1);
  const { added, kept } = changesBetween(before, await serialize(document.pack, {}));

  const file = writePack(document.pack);
  expect(isSameFile(withChanges(Buffer.concat(before), Buffer.concat(added), kept), file)).toBe(true);
  expect(sumOf(added, ({ length }) => length)).toBeLessThan(file.length / 4);
});
