import { pointAt, type Point } from '../../../shared/grid/grid.ts';
import { minesArt, numberArt } from '../../../shared/puzzles/mines/art.ts';
import { coverAt, FLAGGED, OPEN } from '../../../shared/puzzles/mines/covers.ts';
import { outcomeOf, type MinesState } from '../../../shared/puzzles/mines/game.ts';

/** What a cell shows: an open number or mine, or a cover with perhaps a flag or the start mark on it. */
export interface Face {
  ground?: string;
  covered?: boolean;
  mark?: string;
}

/** A loss shows the mines and the wrong flags. A win flags the mines that are left. */
export function faceReader(state: MinesState): (cell: number) => Face {
  const { covers, layout, start, exploded } = state;
  const result = outcomeOf(state)?.result;
  return (cell) => {
    const cover = coverAt(covers, cell);
    const isMine = layout?.mines[cell] === 1;
    if (cover === OPEN) return layout?.numbers[cell] ? { ground: numberArt(layout.numbers[cell]) } : {};
    if (result === 'won') return { covered: true, mark: minesArt.flag };
    if (cover === FLAGGED)
      return { covered: true, mark: result === 'lost' && !isMine ? minesArt.wrongFlag : minesArt.flag };
    if (result === 'lost' && isMine) return { ground: exploded.includes(cell) ? minesArt.blast : minesArt.mine };
    return { covered: true, mark: cell === start ? minesArt.start : undefined };
  };
}

/** For screen readers. */
export function describeCell(state: MinesState, { x, y }: Point): string {
  const cell = y * state.field.width + x;
  if (!state.field.mask[cell]) return 'Blank';
  const cover = coverAt(state.covers, cell);
  if (cover === OPEN) return `Open, ${state.layout?.numbers[cell]}`;
  if (cover === FLAGGED) return 'Flagged';
  return cell === state.start ? 'Start cell' : 'Covered';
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
