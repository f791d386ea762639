import { cellAt, type Point } from '../../grid/grid.ts';
import { maskOf } from '../board/mask.ts';
import { paintedAt, WALL_CELL, type Gravity, type LinkLevel } from './level.ts';

interface Pull {
  axis: 'x' | 'y';
  /** For the whole line, or for each half of it: whether tiles go toward its lower coordinates. */
  towardStart: boolean[];
}

const pulls: Record<Gravity, Pull> = {
  none: { axis: 'x', towardStart: [] },
  down: { axis: 'y', towardStart: [false] },
  up: { axis: 'y', towardStart: [true] },
  left: { axis: 'x', towardStart: [true] },
  right: { axis: 'x', towardStart: [false] },
  'to-middle-row': { axis: 'y', towardStart: [false, true] },
  'from-middle-row': { axis: 'y', towardStart: [true, false] },
  'to-middle-column': { axis: 'x', towardStart: [false, true] },
  'from-middle-column': { axis: 'x', towardStart: [true, false] },
};

/**
 * The runs of land that tiles slide along, each from the end where they come to rest. Tiles pass over blank cells and
 * stop at walls. An odd middle row or column belongs to the top or left half.
 */
export function lanesOf(level: LinkLevel): Point[][] {
  const { axis, towardStart } = pulls[level.settings.gravity];
  const [length, lines] = axis === 'x' ? [level.width, level.height] : [level.height, level.width];
  const partLength = Math.ceil(length / towardStart.length);
  return towardStart.flatMap((forward, part) =>
    Array.from({ length: lines }, (_, line) => {
      const cells = Array.from({ length }, (_, at) => (axis === 'x' ? { x: at, y: line } : { x: line, y: at }));
      const stretch = cells.slice(part * partLength, (part + 1) * partLength);
      return splitAtWalls(level, forward ? stretch : stretch.reverse());
    }).flat(),
  );
}

function splitAtWalls(level: LinkLevel, cells: readonly Point[]): Point[][] {
  const lanes: Point[][] = [[]];
  for (const cell of cells) {
    if (paintedAt(level, cell.x, cell.y) === WALL_CELL) lanes.push([]);
    else if (cellAt(maskOf(level), cell.x, cell.y)) lanes[lanes.length - 1].push(cell);
  }
  return lanes.filter((lane) => lane.length > 1);
}
