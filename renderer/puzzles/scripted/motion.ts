import type { Point } from '../../../shared/grid/grid.ts';
import type { ScriptMove, ShownPiece } from '../../../shared/sandbox/script-types.ts';
import { ease, mix } from '../../play/animation.ts';

/** A piece through one move. Without `from` it appears, and without `to` it goes. */
export interface Motion {
  piece: string;
  from?: Point;
  to?: Point;
}

export interface Pose extends Point {
  piece: string;
  scale: number;
  opacity: number;
}

const STEP_MS = 110;
const CHANGE_MS = 200;

/** Past this, pairing pieces by distance would be slow and would not help the player. */
const MOST_PAIRED = 64;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Says which piece of one view is which in the next, bottom first. */
export function motionsOf(before: readonly ShownPiece[], after: readonly ShownPiece[], move: ScriptMove): Motion[] {
  const keyOf = ({ id, piece, x, y }: ShownPiece): string => (id === undefined ? `${x} ${y} ${piece}` : `#${id}`);
  const left = new Map(before.map((piece) => [keyOf(piece), piece]));
  const motions: Motion[] = after.map((to) => {
    const from = left.get(keyOf(to));
    left.delete(keyOf(to));
    return { piece: to.piece, from, to };
  });

  // A pushed or dragged piece glides without an id too, as ids would make more states for the solver.
  const gone = new Set(left.values());
  for (const motion of gone.size > MOST_PAIRED ? [] : motions) {
    const { piece, from, to } = motion;
    if (from || !to) continue;
    const [source] = [...gone]
      .filter((other) => other.piece === piece && other.id === undefined && isMovedBy(move, other, to))
      .sort((a, b) => distance(a, to) - distance(b, to));
    motion.from = source;
    gone.delete(source);
  }

  // Pieces that disappear are drawn over the still pieces and under the moving ones.
  const firstMoving = motions.findIndex(({ from, to }) => !from || !to || distance(from, to) > 0);
  const leaving = [...gone].map((from) => ({ piece: from.piece, from }));
  return motions.toSpliced(firstMoving < 0 ? motions.length : firstMoving, 0, ...leaving);
}

function isMovedBy(move: ScriptMove, from: Point, to: Point): boolean {
  if (typeof move === 'string') return move === 'up' || move === 'down' ? from.x === to.x : from.y === to.y;
  const ends = [
    [from.x, from.y, to.x, to.y],
    [to.x, to.y, from.x, from.y],
  ];
  return ends.some((each) => String(each) === String(move));
}

export function durationOf(motions: readonly Motion[]): number {
  return motions.reduce(
    (most, { from, to }) => Math.max(most, from && to ? STEP_MS * Math.sqrt(distance(from, to)) : CHANGE_MS),
    0,
  );
}

/** `share` runs from 0 to 1. */
export function poseAt({ piece, from, to }: Motion, share: number): Pose {
  if (from && to)
    return {
      piece,
      x: mix(from.x, to.x, ease.inOut(share)),
      y: mix(from.y, to.y, ease.inOut(share)),
      scale: 1,
      opacity: 1,
    };
  const { x, y } = to ?? from ?? { x: 0, y: 0 };
  const presence = to ? ease.out(share) : 1 - ease.in(share);
  return { piece, x, y, scale: mix(0.6, 1, presence), opacity: presence };
}
