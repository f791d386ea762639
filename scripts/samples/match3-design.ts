import { contextOf, type PackContext } from '../../shared/pack/context.ts';
import type { ColorName } from '../../shared/puzzles/match3/colors.ts';
import { defineDropTable } from '../../shared/puzzles/match3/definitions/drop-table.ts';
import { readyMade } from '../../shared/puzzles/match3/definitions/ready-made.ts';
import type { Match3Level, Match3Settings } from '../../shared/puzzles/match3/settings.ts';
import { sketchLevel, withSketchedPieces, type Sketch, type SketchKey } from '../../shared/puzzles/match3/sketch.ts';

export interface Design extends Partial<Omit<Match3Settings, 'weights'>> {
  name: string;
  notes: string;
  tags: string[];
  /** Evenly weighted, but a colour that is named twice spawns twice as often. */
  colors: ColorName[];
  sketch: Sketch;
  /** Drawings of the pack's own pieces, in the letters of `key`. */
  own?: string[][];
}

const key: SketchKey = {
  C: { piece: 'ready-cabinet' },
  F: { piece: 'ready-flyer' },
  M: { piece: 'ready-mailbox' },
  i: { piece: 'ready-ice', hits: 1 },
  I: { piece: 'ready-ice', hits: 2 },
  r: { piece: 'ready-color-box', color: 'red' },
  y: { piece: 'ready-color-box', color: 'yellow' },
  g: { piece: 'ready-color-box', color: 'green' },
  b: { piece: 'ready-color-box', color: 'blue' },
  t: { piece: 'ready-timed-bomb', countdown: 9 },
  T: { piece: 'ready-timed-bomb', countdown: 14 },
  '|': { piece: 'ready-wall', side: 'right' },
  _: { piece: 'ready-wall', side: 'down' },
};

const acorns = defineDropTable('sample-acorns', 'Six acorns', [
  { piece: 'gem', weight: 8 },
  { piece: 'ingredient', weight: 1, least: 1, most: 3, total: 6 },
]);

export const context: PackContext = contextOf({
  tilesets: [],
  definitions: [
    ...readyMade.map(({ definition }) => definition).filter(({ uid }) => uid !== 'ready-ingredient-drops'),
    acorns,
  ],
});

export function levelFrom(
  { name, notes, tags, colors, sketch, own = [], ...settings }: Design,
  index: number,
): Match3Level {
  const weights = { red: 0, yellow: 0, green: 0, blue: 0, purple: 0, orange: 0, cyan: 0, white: 0 };
  for (const color of colors) weights[color] += 10;
  const id = `match3-${String(index + 1).padStart(2, '0')}`;
  const level = sketchLevel(sketch, { ...settings, weights }, { id, name, notes, tags, seed: index + 1 });
  return own.reduce((painted, rows) => withSketchedPieces(painted, rows, key, context), level);
}
