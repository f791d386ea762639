/** The bits of a `NeighbourSet` tile. */
export const TOP = 1;
export const TOP_RIGHT = 2;
export const RIGHT = 4;
export const BOTTOM_RIGHT = 8;
export const BOTTOM = 16;
export const BOTTOM_LEFT = 32;
export const LEFT = 64;
export const TOP_LEFT = 128;

const diagonals = [
  [TOP_RIGHT, TOP | RIGHT],
  [BOTTOM_RIGHT, BOTTOM | RIGHT],
  [BOTTOM_LEFT, BOTTOM | LEFT],
  [TOP_LEFT, TOP | LEFT],
];

const everyPattern = Array.from({ length: 256 }, (_, neighbours) => neighbours);

/** The 16 patterns of an edge set, in rising order. */
export const edgePatterns: readonly number[] = everyPattern.filter((neighbours) =>
  diagonals.every(([corner]) => !(neighbours & corner)),
);

/** The 47 patterns of a blob, in rising order. A diagonal neighbour counts only with both sides next to it. */
export const blobPatterns: readonly number[] = everyPattern.filter((neighbours) =>
  diagonals.every(([corner, sides]) => !(neighbours & corner) || (neighbours & sides) === sides),
);
