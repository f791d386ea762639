import { contextOf } from '../../../pack/context.ts';
import { LevelEdit } from '../../../pack/level-edit.ts';
import { Random } from '../../../random.ts';
import { colorNames } from '../colors.ts';
import { usualSpecials } from '../definitions/built-in.ts';
import { defineDropTable } from '../definitions/drop-table.ts';
import { blastShapes, triggerTimes } from '../definitions/effects.ts';
import { builtInIds } from '../definitions/ids.ts';
import { definePiece } from '../definitions/piece.ts';
import { match3 } from '../index.ts';
import { sketchLevel } from '../sketch.ts';
import { square } from './boards.ts';

const ids = ['a', 'b', 'c', 'd', 'e'];
const patterns = [['##', '##'], ['###'], ['#.', '##'], ['###', '.#.'], ['###', '###'], ['#.#']];

/** Five pieces with any traits, triggers and effects, and a board that is painted with any brushes. */
export function randomDesign(seed) {
  const random = Random.seeded(seed);
  const chance = (share) => random.fraction() < share;
  const some = (most, make) => Array.from({ length: random.below(most + 1) }, make);
  const piece = () => random.pick(chance(0.7) ? ids : builtInIds);
  const area = () => ({ shape: random.pick(blastShapes), cells: random.pick(patterns) });
  const count = () => 1 + random.below(3);
  const effect = () =>
    random.pick([
      () => ({ type: 'become', piece: chance(0.85) ? piece() : null }),
      () => ({ type: 'blast', ...area() }),
      () => ({ type: 'fly', to: random.pick(['goal', 'obstacle', 'gem']), count: count(), ...area() }),
      () => ({ type: 'give', piece: piece(), count: count() }),
      () => ({ type: 'spawn', piece: piece(), count: count(), where: random.pick(['beside', 'anywhere']) }),
      () => ({ type: 'convert', pieces: some(2, piece) }),
      () => ({ type: 'moves', amount: random.below(4) - 2 }),
      () => ({ type: chance(0.2) ? 'lose' : 'spread' }),
      () => (chance(0.3) ? { type: 'points', amount: 10 } : { type: random.pick(['heal', 'recolor']) }),
    ])();
  const effects = () => [effect(), ...some(1, effect)];
  const pair = () => ({
    with: [random.pick([piece(), 'any-gem', 'any-special'])],
    keepsPartner: chance(0.5),
    effects: effects(),
  });
  const flags = (share, ...names) => Object.fromEntries(names.map((name) => [name, chance(share)]));
  const pieces = ids.map((id) =>
    definePiece(id, id, {
      place: random.pick(['cell', 'cell', 'cell', 'cell', 'under', 'over', 'side', 'collectable']),
      ...(chance(0.25) && { width: count(), height: count() }),
      ...flags(0.6, 'falls', 'swaps', 'matches', 'holds', 'stopsGems'),
      ...flags(0.2, 'stopsBlasts', 'countsHits'),
      hitBy: {
        ...flags(0.65, 'match', 'beside', 'blast'),
        color: random.pick(['any', 'any', 'own', 'each']),
        colors: some(3, () => random.pick(colorNames.slice(0, 4))),
      },
      hits: random.below(4),
      countdown: count(),
      triggers: some(2, () => ({
        when: random.pick(triggerTimes),
        every: count(),
        who: random.pick(['each', 'one']),
        effects: effects(),
      })),
      special: chance(0.3)
        ? { patterns: some(1, () => random.pick(patterns)), group: 2 + count(), tap: chance(0.5), pairs: some(2, pair) }
        : null,
    }),
  );
  const drop = () => ({
    piece: piece(),
    weight: random.below(3),
    least: random.below(2),
    most: chance(0.7) ? count() : null,
    total: chance(0.3) ? count() : null,
  });
  const table = defineDropTable('table', 'table', [{ piece: 'gem', weight: 6 }, ...some(2, drop)]);
  const palette = {
    uid: 'palette',
    type: 'match3-palette',
    name: '',
    data: { parts: ['fall', 'conveyor', 'exit', 'jelly', 'lock', 'crate', 'spawner'] },
  };
  const context = contextOf({ tilesets: [], definitions: [...pieces, table, palette] });

  const side = 5 + random.below(3);
  const goals = [
    { type: 'score', amount: 99_999_999 },
    { type: 'piece', piece: random.pick(ids), amount: chance(0.5) ? 'all' : 2 },
  ];
  const settings = {
    goals,
    moveLimit: 10,
    play: chance(0.2) ? 'tap' : 'swap',
    specials: [...usualSpecials, ...ids],
    solidBlanks: chance(0.3),
  };
  const edit = new LevelEdit(match3, sketchLevel({ pieces: square(side) }, settings));
  const brushes = match3.editing.brushes(edit.level, { art: context });
  const own = brushes.filter(({ id }) => id === 'table' || ids.includes(id.split('-')[0]));
  for (let stroke = 0; stroke < 16; stroke++) {
    const brush = random.pick(chance(0.55) ? own : brushes.filter(({ id }) => !id.endsWith('-gem')));
    const [x, y] = [random.below(side), random.below(side)];
    const width = /^(fall|conveyors|exit|table)/.test(brush.id) ? 1 + random.below(side - x) : 1;
    brush.paint(edit, { x, y, width, height: 1 }, { origin: { x, y }, mirror: 0 });
  }
  return { level: edit.level, context };
}
