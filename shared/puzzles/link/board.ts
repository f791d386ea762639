import { isInside, type Point, type Size } from '../../grid/grid.ts';
import { boundsOf, forEachCell, grow } from '../../grid/rect.ts';
import { lanesOf } from './gravity.ts';
import { linkFormat, paintedAt, WALL_CELL, type LinkLevel } from './level.ts';

/** Above every picture, so that one byte holds a cell. */
export const WALL = 255;
/** A ring for the margin and a ring of wall around that, so that no path needs a bounds check. */
const PADDING = 2;
export const MOST_SPOTS = (linkFormat.size.max.width + 2 * PADDING) * (linkFormat.size.max.height + 2 * PADDING);

/** Tiles on a level's ground. A "spot" is an index into `cells`. */
export interface Board extends Size {
  readonly stride: number;
  /** 0 where a path may pass, WALL, or a picture. */
  readonly cells: Uint8Array;
  /** For each spot, the lane that it slides in, listed from the end where tiles stop. Empty where nothing can slide. */
  readonly lanes: ReadonlyMap<number, readonly number[]>;
}

export type Pair = readonly [number, number];
/** Called for each tile that gravity moves. */
export type SlideListener = (from: number, to: number) => void;

export function spotOf({ stride }: Pick<Board, 'stride'>, x: number, y: number): number {
  return (y + PADDING) * stride + x + PADDING;
}

export function pointOf({ stride }: Board, spot: number): Point {
  return { x: (spot % stride) - PADDING, y: Math.floor(spot / stride) - PADDING };
}

/** A picture, 0 or WALL_CELL, as other programs know a cell. */
export function valueAt(board: Board, x: number, y: number): number {
  const value = isInside(board, x, y) ? board.cells[spotOf(board, x, y)] : 0;
  return value === WALL ? WALL_CELL : value;
}

export function isTile(value: number): boolean {
  return value > 0 && value < WALL;
}

/** The board as painted, before any deal or fall. */
export function paintedBoard(level: LinkLevel): Board {
  const { width, height } = level;
  const stride = width + 2 * PADDING;
  const cells = new Uint8Array(stride * (height + 2 * PADDING)).fill(WALL);
  forEachCell(grow(boundsOf(level), level.settings.margin ? 1 : 0), (x, y) => {
    const painted = paintedAt(level, x, y);
    cells[spotOf({ stride }, x, y)] = painted === WALL_CELL ? WALL : painted;
  });
  const lanes = new Map<number, number[]>();
  for (const points of lanesOf(level)) {
    const lane = points.map(({ x, y }) => spotOf({ stride }, x, y));
    for (const spot of lane) lanes.set(spot, lane);
  }
  return { width, height, stride, cells, lanes };
}

export function copyBoard(board: Board): Board {
  return { ...board, cells: board.cells.slice() };
}

export function tilesOf({ cells }: Board): number[] {
  const spots: number[] = [];
  for (let spot = 0; spot < cells.length; spot++) if (isTile(cells[spot])) spots.push(spot);
  return spots;
}

/** The spots of each picture on the board. */
export function tilesByPicture(board: Board): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (const spot of tilesOf(board)) {
    const group = groups.get(board.cells[spot]);
    if (group) group.push(spot);
    else groups.set(board.cells[spot], [spot]);
  }
  return groups;
}

/** Takes two tiles off in place, and lets the others slide. */
export function removePair(board: Board, [a, b]: Pair, onSlide?: SlideListener): void {
  board.cells[a] = board.cells[b] = 0;
  closeGaps(board, board.lanes.get(a), onSlide);
  closeGaps(board, board.lanes.get(b), onSlide);
}

/** Lets every tile come to rest, in place. */
export function settle(board: Board, onSlide?: SlideListener): void {
  for (const lane of new Set(board.lanes.values())) closeGaps(board, lane, onSlide);
}

function closeGaps({ cells }: Board, lane: readonly number[] = [], onSlide?: SlideListener): void {
  let resting = 0;
  for (const from of lane) {
    if (cells[from] === 0) continue;
    const to = lane[resting++];
    if (to === from) continue;
    cells[to] = cells[from];
    cells[from] = 0;
    onSlide?.(from, to);
  }
}
