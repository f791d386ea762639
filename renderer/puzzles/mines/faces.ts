import { pointAt, type Point } from '../../../shared/grid/grid.ts';
import { msg, type Message } from '../../../shared/messages.ts';
import { minesArt, numberArt } from '../../../shared/puzzles/mines/art.ts';
import { coverAt, FLAGGED, OPEN } from '../../../shared/puzzles/mines/covers.ts';
import { outcomeOf, type MinesState } from '../../../shared/puzzles/mines/game.ts';

/** What a cell shows: an open number or mine, or a cover with perhaps a flag or the start mark on it. */
export interface Face {
  ground?: string;
  covered?: boolean;
  mark?: string;
}

/**
 * A win flags the mines that are left. A loss shows the mines and the wrong flags, unless it must keep them secret,
 * because the next game will have the same ones.
 */
export function faceReader(state: MinesState, keepsSecret: boolean): (cell: number) => Face {
  const { covers, layout, start, exploded } = state;
  const result = outcomeOf(state)?.result;
  const showsAll = result === 'lost' && !keepsSecret;
  return (cell) => {
    const cover = coverAt(covers, cell);
    const isMine = layout?.mines[cell] === 1;
    if (cover === OPEN) return layout?.numbers[cell] ? { ground: numberArt(layout.numbers[cell]) } : {};
    if (result === 'won') return { covered: true, mark: minesArt.flag };
    if (cover === FLAGGED) return { covered: true, mark: showsAll && !isMine ? minesArt.wrongFlag : minesArt.flag };
    if (exploded.includes(cell)) return { ground: minesArt.blast };
    if (showsAll && isMine) return { ground: minesArt.mine };
    return { covered: true, mark: cell === start ? minesArt.start : undefined };
  };
}

/** For screen readers. */
export function describeCell(state: MinesState, { x, y }: Point): Message {
  const cell = y * state.field.width + x;
  if (!state.field.mask[cell]) return msg('Blank');
  const cover = coverAt(state.covers, cell);
  if (cover === OPEN) return msg('Open, {number}', { number: state.layout?.numbers[cell] ?? 0 });
  if (cover === FLAGGED) return msg('Flagged');
  return cell === state.start ? msg('Start cell') : msg('Covered');
}

/** How many cells the farthest of these lies from `origin`. */
export function reachFrom(state: MinesState, origin: Point, cells: Iterable<number>): number {
  let reach = 0;
  for (const cell of cells) {
    const { x, y } = pointAt(state.field, cell);
    reach = Math.max(reach, Math.hypot(x - origin.x, y - origin.y));
  }
  return reach;
}
