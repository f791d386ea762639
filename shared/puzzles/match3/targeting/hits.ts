import { msg } from '../../../messages.ts';
import type { PackContext } from '../../../pack/context.ts';
import { LevelEdit } from '../../../pack/level-edit.ts';
import { sumOf } from '../../../sum.ts';
import { stopsIn, type Knob } from '../../targeting.ts';
import { MAX_HITS } from '../definitions/piece.ts';
import { placedValues } from '../definitions/traits.ts';
import { match3Editing } from '../editing.ts';
import { match3Format } from '../format.ts';
import { placementsOf, type Placement } from '../placed.ts';
import { setValues } from '../placing.ts';
import type { Match3Level, Match3Settings } from '../settings.ts';

const editable = { ...match3Format, label: match3Format.name, editing: match3Editing };

/**
 * Adds hits to obstacles or takes some away, but never the last, nor more than a piece's definition has. At 0.5, the
 * inner half of them have one more. Null if no obstacle can change.
 */
export function hitsKnob(level: Match3Level, context: PackContext): Knob<Match3Settings> | null {
  const obstacles = obstaclesOf(level, context);
  if (obstacles.length === 0) return null;
  const hitsAt = (change: number): Map<Placement, number> => {
    const [whole, sign] = [Math.trunc(change), Math.sign(change)];
    const hitsOf = (obstacle: Placement, added: number): number =>
      Math.min(mostHits(obstacle), Math.max(1, hitsToday(obstacle) + added));
    const free = obstacles.filter((obstacle) => hitsOf(obstacle, whole + sign) !== hitsOf(obstacle, whole));
    const rings = [...new Set(free.map((obstacle) => ringOf(obstacle, level)))].sort((a, b) => sign * (a - b));
    const chosen = new Set(rings.slice(0, Math.round(Math.abs(change - whole) * rings.length)));
    return new Map(obstacles.map((one) => [one, hitsOf(one, chosen.has(ringOf(one, level)) ? whole + sign : whole)]));
  };
  return {
    name: 'hits',
    label: msg('Hit points added to each obstacle'),
    limits: [1 - MAX_HITS, MAX_HITS - 1],
    usual: [-1, 1],
    byDefault: false,
    harder: 'higher',
    value: 0,
    stops(range) {
      // Of the changes that give the same board, the smallest is set last.
      const largestFirst = stopsIn(range, 0.05).sort((a, b) => Math.abs(b) - Math.abs(a));
      return [...new Map(largestFirst.map((change) => [[...hitsAt(change).values()].join(), change])).values()];
    },
    turn(turned, change) {
      const edit = new LevelEdit(editable, { ...turned, planes: structuredClone(turned.planes) });
      for (const [obstacle, hits] of hitsAt(change))
        if (hits !== hitsToday(obstacle)) setValues(edit, context, obstacle, { hits });
      return edit.level;
    },
    describe: (turned) =>
      msg('{n, plural, one {# hit point} other {# hit points}}', {
        n: sumOf(placementsOf(turned, context).filter(isObstacle), hitsToday),
      }),
  };
}

function obstaclesOf(level: Match3Level, context: PackContext): Placement[] {
  return placementsOf(level, context).filter((placement) => isObstacle(placement) && mostHits(placement) > 1);
}

function isObstacle({ definition: { data } }: Placement): boolean {
  return placedValues(data).includes('hits') && data.points !== 'gem' && !data.special;
}

function hitsToday({ placed, definition }: Placement): number {
  return placed.hits ?? definition.data.hits;
}

function mostHits(placement: Placement): number {
  return Math.max(hitsToday(placement), placement.definition.data.hits);
}

/** Pieces that are equally far from the middle change together, which keeps the board symmetric. */
function ringOf({ area, layer }: Placement, { width, height }: Match3Level): number {
  const x = 2 * area.x + area.width + Number(layer === 'right') - width;
  const y = 2 * area.y + area.height + Number(layer === 'bottom') - height;
  return x * x + y * y;
}
