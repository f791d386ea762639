import { expect, it } from 'vitest';
import { kindNamed } from '../puzzles/registry.ts';
import { Random } from '../random.ts';
import { documentOf } from '../testing/packs.ts';
import { CellSnapshot } from './cell-snapshot.ts';
import { createLevel } from './level.ts';
import { createPack } from './model.ts';

it('copies cells as they were, whatever is painted or undone between its steps', async () => {
  const random = Random.seeded(1);
  const document = documentOf(
    createPack('', [createLevel(kindNamed('terrain'), { id: 'a', width: 900, height: 900 })]),
  );
  const paint = () => {
    const area = { x: random.below(800), y: random.below(800), width: 90, height: 90 };
    document.transact('Paint', (edit) => edit.level('a', (level) => level.fill('decor', area, 1 + random.below(9))));
  };
  for (let stroke = 0; stroke < 8; stroke++) paint();
  const { cells } = document.pack.levels[0].planes.decor;
  const expected = Buffer.from(cells.slice().buffer);

  const copy = await CellSnapshot.during(async (snapshot) => {
    const steps = snapshot.copy(cells);
    for (let count = 0; ; count++) {
      if (count < 5) document.undo();
      else paint();
      const step = steps.next();
      if (step.done) return step.value;
    }
  });
  expect([expected.equals(Buffer.from(copy.buffer)), expected.equals(Buffer.from(cells.buffer))]).toEqual([
    true,
    false,
  ]);
});
