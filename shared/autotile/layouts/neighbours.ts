import { blobPattern, edgePattern } from '../patterns.ts';

/** The bits of a `NeighbourSet` tile. */
export const TOP = 1;
export const TOP_RIGHT = 2;
export const RIGHT = 4;
export const BOTTOM_RIGHT = 8;
export const BOTTOM = 16;
export const BOTTOM_LEFT = 32;
export const LEFT = 64;
export const TOP_LEFT = 128;

const everyPattern = Array.from({ length: 256 }, (_, neighbours) => neighbours);

/** The 16 patterns of an edge set, in rising order. */
export const edgePatterns: readonly number[] = everyPattern.filter((pattern) => edgePattern(pattern) === pattern);

/** The 47 patterns of a blob, in rising order. */
export const blobPatterns: readonly number[] = everyPattern.filter((pattern) => blobPattern(pattern) === pattern);
