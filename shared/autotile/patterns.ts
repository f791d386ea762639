import { clamp } from '../clamp.ts';
import { cellAt, isInside, type ReadonlyGrid, type Point, type Rect, type Size } from '../grid/grid.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Orientation } from '../grid/orientation.ts';

/**
 * What a cell's tile has to show, as one number. For a corner set it is a byte for each corner, with the top left
 * lowest. For the other sets it is a bit for each filled neighbour.
 */
export type Pattern = number;

/** From a cell to its vertices, clockwise from the top left. */
export const CORNERS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** From a cell to its neighbours, clockwise from the top, which is the order of their bits. */
export const NEIGHBOURS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

const SIDES = 0b01010101;

export function cellsOf(corners: Size): Rect {
  return { x: 0, y: 0, width: corners.width - 1, height: corners.height - 1 };
}

export function verticesOf(cells: Rect): Rect {
  return { ...cells, width: cells.width + 1, height: cells.height + 1 };
}

export function cellsTouching(vertices: Rect): Rect {
  return { x: vertices.x - 1, y: vertices.y - 1, width: vertices.width + 1, height: vertices.height + 1 };
}

export function packCorners([topLeft, topRight, bottomRight, bottomLeft]: readonly number[]): Pattern {
  return topLeft | (topRight << 8) | (bottomRight << 16) | (bottomLeft << 24);
}

export function unpackCorners(pattern: Pattern): number[] {
  return [pattern & 255, (pattern >> 8) & 255, (pattern >> 16) & 255, pattern >>> 24];
}

/** The cell must be inside the map. */
export function cornerPatternAt({ width, cells }: ReadonlyGrid, x: number, y: number): Pattern {
  const top = y * width + x;
  return cells[top] | (cells[top + 1] << 8) | (cells[top + width + 1] << 16) | (cells[top + width] << 24);
}

export function neighboursAt(filled: ReadonlyGrid, x: number, y: number): Pattern {
  let pattern = 0;
  for (let bit = 0; bit < 8; bit++) {
    if (cellAt(filled, x + NEIGHBOURS[bit].x, y + NEIGHBOURS[bit].y)) pattern |= 1 << bit;
  }
  return pattern;
}

/** The neighbour bits of an area that continues past the grid: each cell outside counts as the nearest one inside. */
export function continuedAreaAt(filled: ReadonlyGrid, x: number, y: number): Pattern {
  const within = (value: number, count: number): number => clamp(value, 0, count - 1);
  return NEIGHBOURS.reduce((pattern, offset, bit) => {
    const isFilled = cellAt(filled, within(x + offset.x, filled.width), within(y + offset.y, filled.height));
    return isFilled ? pattern | (1 << bit) : pattern;
  }, 0);
}

/**
 * The neighbour bits of a line. A line that heads for the edge continues. One that runs along the edge does not branch
 * outwards.
 */
export function continuedLineAt(filled: ReadonlyGrid, x: number, y: number): Pattern {
  const inside = edgePattern(neighboursAt(filled, x, y));
  return NEIGHBOURS.reduce((pattern, offset, bit) => {
    const behind = 1 << ((bit + 4) % 8);
    return inside === behind && !isInside(filled, x + offset.x, y + offset.y) ? pattern | (1 << bit) : pattern;
  }, inside);
}

export function edgePattern(neighbours: Pattern): Pattern {
  return neighbours & SIDES;
}

/** A diagonal neighbour counts only if both sides next to it are filled. That leaves 47 patterns. */
export function blobPattern(neighbours: Pattern): Pattern {
  const sides = neighbours & SIDES;
  return sides | (neighbours & (sides << 1) & ((sides >> 1) | (sides << 7)));
}

/** Reorders the values at a tile's `CORNERS` or `NEIGHBOURS` to match a flip or rotation of the tile. */
export function turnAround(values: readonly number[], places: readonly Point[], orientation: Orientation): number[] {
  const across = places === CORNERS ? 1 : 0;
  const turned = [...values];
  places.forEach((place, index) => {
    let { x, y } = orientation & FLIP_DIAGONAL ? { x: place.y, y: place.x } : place;
    if (orientation & FLIP_X) x = across - x;
    if (orientation & FLIP_Y) y = across - y;
    turned[places.findIndex((other) => other.x === x && other.y === y)] = values[index];
  });
  return turned;
}
