import type { Point, Rect } from '../../grid/grid.ts';
import { cellRect, unionOf } from '../../grid/rect.ts';
import { blobPattern, CORNERS, NEIGHBOURS } from '../patterns.ts';
import type { AutoSet, CornerSet, CornerTile, NeighbourSet } from '../sheet.ts';
import { a2Block } from './layouts.ts';
import { filterTiles, tilesOf } from './slots.ts';

// Edits that start from a tile of the sheet. Those in `slots.ts` start from a pattern.

type Placed = Pick<CornerTile, 'column' | 'row'>;

export function isAt({ column, row }: Placed, { x, y }: Point): boolean {
  return column === x && row === y;
}

export function pointOf({ column, row }: Placed): Point {
  return { x: column, y: row };
}

export function withoutTile(set: AutoSet, tile: Point): AutoSet {
  return filterTiles(set, (other) => !isAt(other, tile));
}

/** A tile that is marked again keeps its place in the list, and so among its variants. */
function withTile<Tile extends Placed>(tiles: readonly Tile[], tile: Tile): Tile[] {
  const isSame = (other: Tile): boolean => isAt(other, pointOf(tile));
  const index = tiles.findIndex(isSame);
  return tiles.filter((other) => !isSame(other)).toSpliced(index < 0 ? tiles.length : index, 0, tile);
}

/**
 * Gives a terrain to one quarter of a tile, or to all four. A tile that is not in the set yet starts as `fresh`.
 * `quarter` is 0 or 1 each way.
 */
export function markCorner(set: CornerSet, fresh: CornerTile, quarter: Point | 'all', terrain: number): CornerSet {
  const tile = set.tiles.find((other) => isAt(other, pointOf(fresh))) ?? fresh;
  const corners = tile.corners.map((old, corner) =>
    quarter === 'all' || (CORNERS[corner].x === quarter.x && CORNERS[corner].y === quarter.y) ? terrain : old,
  );
  return { ...set, tiles: withTile(set.tiles, { ...tile, corners: corners as CornerTile['corners'] }) };
}

/** The bit of the neighbour that a ninth of a tile faces, or 0 for one that the set does not use. */
function bitOf(set: NeighbourSet, ninth: Point): number {
  const bit = NEIGHBOURS.findIndex(({ x, y }) => x === ninth.x - 1 && y === ninth.y - 1);
  return bit < 0 || (set.type === 'edge' && bit % 2 === 1) ? 0 : 1 << bit;
}

export function isJoined(set: NeighbourSet, tile: Point, ninth: Point): boolean {
  return set.tiles.some((other) => isAt(other, tile) && other.neighbours & bitOf(set, ninth));
}

/**
 * Connects a tile to a neighbour, or disconnects it. `ninth` picks the neighbour in a 3×3 grid, and its middle only
 * adds the tile to the set. In a blob, adding a corner adds both its sides, and removing a side removes its corners.
 */
export function markJoin(set: NeighbourSet, tile: Point, ninth: Point, joins: boolean): NeighbourSet {
  const old = set.tiles.find((other) => isAt(other, tile));
  if (!old && !joins) return set;
  const bit = bitOf(set, ninth);
  const sides = set.type === 'blob' ? bitOf(set, { x: ninth.x, y: 1 }) | bitOf(set, { x: 1, y: ninth.y }) : 0;
  const before = old?.neighbours ?? 0;
  const neighbours = blobPattern(joins ? before | bit | sides : before & ~bit);
  return { ...set, tiles: withTile(set.tiles, { column: tile.x, row: tile.y, neighbours, weight: old?.weight ?? 1 }) };
}

/** The columns and rows that a set's tiles span. */
export function extentOf(set: AutoSet): Rect {
  if (set.type === 'a2') return { ...pointOf(set), width: a2Block.width, height: a2Block.height };
  return unionOf(tilesOf(set).map((tile) => cellRect(pointOf(tile))));
}

/** The same set on other tiles, with the top left of its extent at `origin`. */
export function movedTo(set: AutoSet, origin: Point): AutoSet {
  const { x, y } = extentOf(set);
  const move = <Tile extends Placed>(tile: Tile): Tile => ({
    ...tile,
    column: tile.column - x + origin.x,
    row: tile.row - y + origin.y,
  });
  return set.type === 'a2' ? move(set) : ({ ...set, tiles: tilesOf(set).map(move) } as AutoSet);
}
