import { isInside, type Point, type Size } from '../../grid/grid.ts';
import { packCorners, unpackCorners, type Pattern } from '../patterns.ts';
import { NO_TERRAIN, type AutoSet, type CornerSet, type NeighbourSet, type Sheet } from '../sheet.ts';
import { blobPatterns, edgePatterns } from './neighbours.ts';

// A slot is one pattern of a set, with the tiles that may be drawn for it.

export interface Variant {
  column: number;
  row: number;
  weight: number;
}

/** Two terrains of a corner set, or NO_TERRAIN. */
export interface Transition {
  inner: number;
  outer: number;
}

type SetTile = CornerSet['tiles'][number] | NeighbourSet['tiles'][number];

export const NOTHING_AT_ALL: Pattern = packCorners([NO_TERRAIN, NO_TERRAIN, NO_TERRAIN, NO_TERRAIN]);

/** `innerCorners` has a bit for each corner, clockwise from the top left. */
export function transitionPattern({ inner, outer }: Transition, innerCorners: number): Pattern {
  return packCorners([1, 2, 4, 8].map((bit) => (innerCorners & bit ? inner : outer)));
}

/** The patterns that a set needs; for a corner set, those of one transition. */
export function slotsOf(set: AutoSet, transition: Transition): readonly Pattern[] {
  if (set.type === 'a2') return [];
  if (set.type !== 'corner') return set.type === 'edge' ? edgePatterns : blobPatterns;
  const patterns = Array.from({ length: 16 }, (_, outer) => transitionPattern(transition, 15 - outer));
  return [...new Set(patterns)].filter((pattern) => pattern !== NOTHING_AT_ALL);
}

export function tilesOf(set: AutoSet): readonly SetTile[] {
  return set.type === 'a2' ? [] : set.tiles;
}

export function patternOf(tile: SetTile): Pattern {
  return 'corners' in tile ? packCorners(tile.corners) : tile.neighbours;
}

export function variantsOf(set: AutoSet, pattern: Pattern): Variant[] {
  return tilesOf(set)
    .filter((tile) => patternOf(tile) === pattern)
    .map(({ column, row, weight }) => ({ column, row, weight }));
}

export function filterTiles(set: AutoSet, keep: (tile: SetTile) => boolean): AutoSet {
  return set.type === 'a2' ? set : ({ ...set, tiles: tilesOf(set).filter(keep) } as AutoSet);
}

export function withVariants(set: AutoSet, pattern: Pattern, variants: readonly Variant[]): AutoSet {
  if (set.type === 'a2') return set;
  const shows = set.type === 'corner' ? { corners: unpackCorners(pattern) } : { neighbours: pattern };
  const others = tilesOf(set).filter((tile) => patternOf(tile) !== pattern);
  const tiles = variants.map(({ column, row, weight }) => ({ column, row, ...shows, weight }));
  return { ...set, tiles: [...others, ...tiles] } as AutoSet;
}

/** Makes a tile the slot's only one. */
export function assignTile(set: AutoSet, pattern: Pattern, { x, y }: Point): AutoSet {
  return withVariants(set, pattern, [{ column: x, row: y, weight: 1 }]);
}

/** The first slot after `pattern` that has no tile, going round to the start. */
export function nextEmptySlot(set: AutoSet, transition: Transition, pattern?: Pattern): Pattern | undefined {
  const slots = slotsOf(set, transition);
  const start = slots.findIndex((slot) => slot === pattern) + 1;
  return [...slots.slice(start), ...slots.slice(0, start)].find((slot) => variantsOf(set, slot).length === 0);
}

/** Adds a tile to the slot's variants, or takes it out if it is one. */
export function toggleVariant(set: AutoSet, pattern: Pattern, { x, y }: Point): AutoSet {
  const variants = variantsOf(set, pattern);
  const others = variants.filter(({ column, row }) => column !== x || row !== y);
  const added = others.length === variants.length ? [{ column: x, row: y, weight: 1 }] : [];
  return withVariants(set, pattern, [...others, ...added]);
}

/** How many of the tiles that a sheet's sets use lie beyond its `slots` columns and rows. */
export function countOutside({ sets }: Sheet, slots: Size): number {
  const used = sets.flatMap((set): readonly Omit<Variant, 'weight'>[] =>
    set.type === 'a2' ? [{ column: set.column + 1, row: set.row + 2 }] : set.tiles,
  );
  return used.filter(({ column, row }) => !isInside(slots, column, row)).length;
}

/** Empties the slots whose tiles lie beyond the image, so that they show as missing rather than as nothing. */
export function dropOutside(sheet: Sheet, slots: Size): Sheet {
  const sets = sheet.sets.map((set) => filterTiles(set, ({ column, row }) => isInside(slots, column, row)));
  return { ...sheet, sets };
}
