import type { Point } from '../../../shared/grid/grid.ts';
import { pointOf, spotOf, tilesOf, type Board } from '../../../shared/puzzles/link/board.ts';
import type { LinkEvent, LinkMove, LinkState } from '../../../shared/puzzles/link/state.ts';
import { ease, mix, progress } from '../../play/animation.ts';
import type { ShownTurn } from '../../play/game-controller.ts';

export type LinkTurn = ShownTurn<LinkState, LinkMove, LinkEvent>;

/** A tile as one frame shows it. */
export interface ShownTile extends Point {
  picture: number;
  scale: number;
}

/** Each part of a turn, as its start and its length in milliseconds. */
const timing = {
  trace: [0, 110],
  pop: [120, 170],
  sparks: [170, 270],
  fade: [200, 180],
  slide: [240, 220],
  shuffle: [0, 620],
} as const;

export function during(part: keyof typeof timing, time: number): number {
  const [start, length] = timing[part];
  return progress(time, start, length);
}

export function durationOf(turn: LinkTurn | null): number {
  const [start, length] = turn?.move === 'shuffle' ? timing.shuffle : timing.slide;
  return start + length;
}

export function restingTiles(board: Board): ShownTile[] {
  return tilesOf(board).map((spot) => ({ ...pointOf(board, spot), picture: board.cells[spot], scale: 1 }));
}

/** The tiles `time` into the turn that led to `board`. */
export function tilesDuring(board: Board, turn: LinkTurn, time: number): ShownTile[] {
  if (turn.move === 'shuffle') return shufflingTiles(turn.before.board, board, during('shuffle', time));
  const origins = new Map<number, Point>();
  const leaving: ShownTile[] = [];
  const pop = during('pop', time);
  for (const event of turn.events) {
    if (event.type === 'slide') origins.set(spotOf(board, event.to.x, event.to.y), event.from);
    if (event.type !== 'match') continue;
    const scale = 1.16 * (1 - ease.in(pop)) + 0.2 * ease.pulse(pop);
    for (const end of endsOf(event.path)) leaving.push({ ...end, picture: event.picture, scale });
  }
  const slid = ease.in(during('slide', time));
  const staying = restingTiles(board).map((tile) => {
    const from = origins.get(spotOf(board, tile.x, tile.y)) ?? tile;
    return { ...tile, x: mix(from.x, tile.x, slid), y: mix(from.y, tile.y, slid) };
  });
  return [...staying, ...leaving];
}

export function endsOf(path: readonly Point[]): Point[] {
  return [path[0], path[path.length - 1]];
}

/** A wave crosses the board, in which each tile shrinks away and comes back as its new picture. */
function shufflingTiles(before: Board, after: Board, share: number): ShownTile[] {
  return restingTiles(after).map((tile) => {
    const turned = progress(share, (0.5 * (tile.x + tile.y)) / (after.width + after.height), 0.5);
    const picture = turned < 0.5 ? before.cells[spotOf(before, tile.x, tile.y)] : tile.picture;
    return { ...tile, picture, scale: 1 - ease.pulse(turned) };
  });
}
