import { memoize } from '../../../memoize.ts';
import { sumOf } from '../../../sum.ts';
import { EXITS, FALLS, MATCHES, SOLID, SPECIAL, SWAPS, type PieceKind } from '../catalogue.ts';
import { colorNames } from '../colors.ts';
import type { BlastShape, Effect, Trigger } from '../definitions/effects.ts';
import type { Board } from '../engine/board.ts';
import { neighboursOf } from '../engine/cells.ts';
import type { Layout } from '../engine/layout.ts';
import { remaining } from '../engine/progress.ts';
import { goalKinds } from '../engine/targets.ts';
import { formOf } from '../piece.ts';

/**
 * What things are worth to the goals that are still open, where a plain gem is worth 1. It is worked out from what each
 * definition does, so a piece that no bot has seen before is valued like any other.
 */
export interface Aims {
  /** By colour number: what collecting a gem adds. */
  colors: number[];
  /** By kind: for one hit. */
  hit: number[];
  /** By kind: what clearing one is worth on its last move before the countdown ends. */
  danger: number[];
  /** By kind: for bringing one a cell nearer to an exit. */
  exitStep: number[];
  /** Whether any kind has such a step. */
  delivers: boolean;
  /** By kind: how many cells a special is expected to clear. */
  reach: number[];
  /** The kinds of piece that help an amount goal and need not be cleared. Having more of them does no harm. */
  supplies: PieceKind[];
}

export const GOAL = 10;
export const MOVE = 25;
const OBSTACLE = 3;
const LOSS = 400;
/** How far a chain of pieces that turn into each other is followed. */
const DEEPEST = 3;

// prettier-ignore
const usualCells: Record<BlastShape, number> = {
  cell: 1, plus: 3, bomb: 6, 'big-bomb': 14, row: 5, column: 5, cross: 10, 'wide-row': 14, 'wide-column': 14,
  'wide-cross': 24, diagonals: 8, color: 14, board: 50, drawn: 0,
};

const knownAims = memoize<Layout, Map<number, Aims>>(() => new Map());

export function aimsOf(board: Board): Aims {
  const { layout } = board;
  let open = 0;
  for (let goal = 0; goal < layout.targets.length; goal++)
    if (remaining(board, layout.targets[goal]) > 0) open |= 1 << goal;
  const known = knownAims(layout);
  let aims = known.get(open);
  if (!aims) known.set(open, (aims = workOutAims(layout, open)));
  return aims;
}

/** Roughly how many cells an effect clears. A flight is aimed, and counts for more. */
export function cellsClearedBy(effect: Effect): number {
  if (effect.type !== 'blast' && effect.type !== 'fly') return 0;
  const cells =
    effect.shape === 'drawn'
      ? (effect.cells ?? []).join('').replaceAll('.', '').length * 0.7
      : usualCells[effect.shape];
  return effect.type === 'fly' ? effect.count * (cells + 1) : cells;
}

function workOutAims(layout: Layout, open: number): Aims {
  const { catalogue, targets, scoring } = layout;
  const isOpen = (goal: number): boolean => (open & (1 << goal)) !== 0;
  const openTargets = targets.filter((_, goal) => isOpen(goal));
  const helpers = goalKinds(layout).filter((_, goal) => isOpen(goal));
  const isGoal = ({ index }: PieceKind, counts?: string): boolean =>
    openTargets.some(
      (target) =>
        (target.of === index || target.makers.some((maker) => maker.index === index)) &&
        (counts ? target.counts === counts : target.counts === 'left' || target.counts === 'gathered'),
    );
  const pointWorth = openTargets.some(({ counts }) => counts === 'score') ? 1 / Math.max(1, scoring.gem) : 0;
  const effectsIn = (triggers: readonly Trigger[]): Effect[] => triggers.flatMap(({ effects }) => effects);

  /** What it is worth to have one more of a kind on the board. */
  const arrivalWorth = (id: string | null, depth: number): number => {
    const kind = catalogue.byId.get(id ?? '');
    if (!kind || depth >= DEEPEST) return 0;
    if (helpers.some((helper) => helper[kind.index]) && !isGoal(kind, 'left')) return hitWorth(kind, depth + 1) / 2;
    if (kind.traits & SPECIAL) return sumOf(effectsIn(kind.triggers.destroyed), cellsClearedBy);
    return kind.traits & MATCHES ? 0 : -1;
  };
  const effectWorth = (effect: Effect, depth: number): number => {
    switch (effect.type) {
      case 'give':
        return openTargets.some(
          ({ counts, of }) => counts === 'gathered' && of === catalogue.byId.get(effect.piece)?.index,
        )
          ? GOAL * effect.count
          : 0;
      case 'become':
        return arrivalWorth(effect.piece, depth);
      case 'spawn':
        return effect.count * arrivalWorth(effect.piece, depth);
      case 'convert':
        return usualCells.color * arrivalWorth(effect.pieces.at(0) ?? null, depth);
      case 'moves':
        return MOVE * effect.amount;
      case 'points':
        return effect.amount * pointWorth;
      case 'lose':
        return -LOSS;
      case 'spread':
      case 'heal':
        return -1;
      // Blasts are valued elsewhere, by the cells that they hit.
      default:
        return 0;
    }
  };
  const worthOf = (triggers: readonly Trigger[], depth = 0): number =>
    sumOf(effectsIn(triggers), (effect) => effectWorth(effect, depth));

  const hitWorth = (kind: PieceKind, depth = 0): number => {
    const { traits, triggers, data, hits } = kind;
    const isInTheWay = !(traits & (MATCHES | SPECIAL)) && data.place !== 'under';
    const wears = hits > 0 || data.countsHits;
    const own = !wears ? 0 : isGoal(kind) ? GOAL : isInTheWay ? OBSTACLE : 1;
    // A piece that does harm between moves is worth getting rid of, and one that waits to be hit is worth any hit.
    const harm = Math.max(0, -worthOf(hits > 0 ? [...triggers.moves, ...triggers.unhit] : triggers.unhit, depth));
    const points = typeof data.points === 'number' ? data.points * pointWorth : 0;
    const lastHit = hits > 0 ? worthOf(triggers.destroyed, depth) / hits : 0;
    return own + (harm > 0 ? Math.max(own, harm) : 0) + points + worthOf(triggers.hit, depth) + lastHit;
  };

  const { kinds } = catalogue;
  const colors = [0, ...colorNames.map(() => 0)];
  for (const { counts, of } of openTargets) if (counts === 'color') colors[of] = GOAL / 2 - 1;
  const helps = ({ index }: PieceKind, counts: string): boolean =>
    openTargets.some((target, goal) => target.counts === counts && helpers[goal][index]);
  const isWantedAtExit = (kind: PieceKind): boolean =>
    (kind.traits & EXITS) !== 0 && (isGoal(kind) || worthOf(kind.triggers.exit) > 0);
  return {
    colors,
    hit: kinds.map((kind) => hitWorth(kind)),
    danger: kinds.map((kind) => Math.max(0, -worthOf(kind.triggers.countdown))),
    exitStep: kinds.map((kind) => (isWantedAtExit(kind) ? GOAL : 0)),
    delivers: layout.inPlay.some(isWantedAtExit) && layout.exits.includes(1),
    reach: kinds.map((kind) => (kind.traits & SPECIAL ? sumOf(effectsIn(kind.triggers.destroyed), cellsClearedBy) : 0)),
    supplies: kinds.filter((kind) => helps(kind, 'gathered') && !helps(kind, 'left')),
  };
}

const SWAP_COST = 4;
const FAR = 255;

/** How far each cell is from an exit. A swap is harder to get than a fall or a belt step, so it counts for more. */
export const exitDistances = memoize((layout: Layout): Uint8Array => {
  const { catalogue, painted, lanes, laneAt, belts } = layout;
  const distances = layout.exits.map((exit) => (exit ? 0 : FAR));
  const pending = new Set(layout.cells.filter((cell) => layout.exits[cell]));
  const canSwap = !layout.isTapped && layout.inPlay.some(({ traits }) => traits & EXITS && traits & SWAPS);
  const canFall = layout.inPlay.some(({ traits }) => traits & EXITS && traits & FALLS);
  const ridesFrom = new Map(belts.flatMap((belt) => belt.map((cell, place) => [cell, belt.at(place - 1) ?? cell])));
  const offer = (cell: number, distance: number): void => {
    if (catalogue.traits[formOf(painted[cell])] & SOLID || distance >= distances[cell]) return;
    distances[cell] = distance;
    pending.add(cell);
  };
  for (const cell of pending) {
    pending.delete(cell);
    const lane = lanes[laneAt[cell]];
    if (canFall && lane[0] !== cell) offer(lane[lane.indexOf(cell) - 1], distances[cell] + 1);
    offer(ridesFrom.get(cell) ?? cell, distances[cell] + 1);
    if (canSwap) for (const beside of neighboursOf(layout, cell)) offer(beside, distances[cell] + SWAP_COST);
  }
  return distances;
});
