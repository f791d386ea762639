import type { ReadonlyGrid } from '../../../grid/grid.ts';
import { sumOf } from '../../../sum.ts';
import { clampTo, introducedAt, type Introduced } from '../../pacing.ts';
import type { Range } from '../../recipe.ts';
import type { ScriptedBrief } from './recipe.ts';
import { countOf, type Sketch } from './sketch.ts';
import type { Study } from './study.ts';
import { wallingOf } from './walls.ts';

const MOST_WALL_SHARE = 0.3;

/** How many of each piece one level of a series may have. */
export class Quotas {
  /** The pieces that have a quota: all but the wall and those that are on every cell. */
  readonly pieces: string[];
  /** Undefined where this level may have none. */
  readonly wall: string | undefined;
  private readonly introduced: Introduced<string>;

  /** `room` is the outline of a new level. The walls that make it do not count. */
  constructor(
    private readonly study: Study,
    private readonly brief: ScriptedBrief,
    private readonly room?: ReadonlyGrid,
  ) {
    this.introduced = introducedAt(brief.recipe.pieces, brief.place);
    this.pieces = [...study.fewest.keys()];
    this.wall = this.introduced.known.find((piece) => piece === study.wall);
  }

  rangeOf(piece: string): Range {
    const [least, most] = this.brief.recipe[`count.${piece}`];
    const fresh = Number(this.introduced.fresh.includes(piece));
    return this.introduced.known.includes(piece) ? [Math.max(least, fresh), Math.max(most, fresh)] : [0, 0];
  }

  /** The groups of pieces that must or may be added to a sketch, or taken from it. */
  groupsFor(sketch: Sketch): Record<'lacking' | 'surplus' | 'growing' | 'shrinking', string[][]> {
    const { groups, fewest } = this.study;
    const above = (piece: string): number => countOf(sketch, piece) - this.rangeOf(piece)[0];
    const below = (piece: string): number => this.rangeOf(piece)[1] - countOf(sketch, piece);
    const isSpare = (piece: string): boolean => above(piece) > 0 && countOf(sketch, piece) > (fewest.get(piece) ?? 0);
    return {
      lacking: groups.filter((group) => group.some((piece) => above(piece) < 0)),
      surplus: groups.filter((group) => group.some((piece) => below(piece) < 0)),
      growing: groups.filter((group) => group.every((piece) => below(piece) > 0)),
      shrinking: groups.filter((group) => group.every(isSpare)),
    };
  }

  /** How many pieces a sketch has too few or too many. */
  wrongIn(sketch: Sketch): number {
    const { wall, room } = this;
    const outside = (count: number, range: Range): number => Math.abs(count - clampTo(range, count));
    const wrong = sumOf(this.pieces, (piece) => outside(countOf(sketch, piece), this.rangeOf(piece)));
    if (wall === undefined) return wrong;
    const [least, most] = this.rangeOf(wall);
    const inner = wallingOf(sketch, wall).inner.filter((cell) => !room || room.cells[cell]).length;
    const crowded = room ? Math.max(least, Math.floor(MOST_WALL_SHARE * sumOf(room.cells, (cell) => cell))) : most;
    return wrong + outside(inner, [least, Math.min(most, crowded)]);
  }
}
