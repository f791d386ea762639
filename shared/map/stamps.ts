import { findSheet, sheetTile } from '../autotile/sheet-tiles.ts';
import { columnOf, rowOf, turnTile, type TileRef } from '../autotile/tile-ref.ts';
import type { Tile } from '../draw/scene.ts';
import { InputError } from '../errors.ts';
import { pointAt, type Point } from '../grid/grid.ts';
import { turnRect, type Orientation } from '../grid/orientation.ts';
import { cellRect, forEachCell, unionOf } from '../grid/rect.ts';
import { spansOf, type Region } from '../grid/region.ts';
import { msg } from '../messages.ts';
import type { Stamp } from '../pack/brush.ts';
import type { PackContext } from '../pack/context.ts';
import { layerKeys } from './scene.ts';
import type { Layer, MapLevel } from './settings.ts';

export const MAX_STAMP_SIDE = 256;

const PICTURE_SIDE = 128;

/** One tile of a stamp, at a position on a sheet, on a map or in the stamp. */
export interface StampTile extends Point {
  tileset: string;
  tile: TileRef;
  weight?: number;
}

/** Names a sheet as the source of a stamp. */
export function sheetSource(tileset: string): string {
  return `sheet ${tileset}`;
}

/** The smallest stamp that holds these tiles, if there are any. Their positions are in `source`, where that is given. */
export function stampFrom(tiles: readonly StampTile[], source?: string): Stamp | undefined {
  if (tiles.length === 0) return undefined;
  const { x, y, width, height } = unionOf(tiles.map(cellRect));
  requireStampSize(width, height);
  const [{ tileset }] = tiles;
  const cells = new Uint32Array(width * height);
  const tilesets = Array.from(cells, () => tileset);
  const weights = Array.from(cells, () => 1);
  for (const each of tiles) {
    const index = (each.y - y) * width + each.x - x;
    [cells[index], tilesets[index], weights[index]] = [each.tile, each.tileset, each.weight ?? 1];
  }
  return {
    width,
    height,
    cells,
    tileset,
    ...(tilesets.some((id) => id !== tileset) && { tilesets }),
    ...(weights.some((weight) => weight !== 1) && { weights }),
    ...(source !== undefined && { origin: { source, x, y } }),
  };
}

function requireStampSize(width: number, height: number): void {
  if (Math.max(width, height) <= MAX_STAMP_SIDE) return;
  throw new InputError(msg('A stamp is at most {limit} cells wide and high.', { limit: MAX_STAMP_SIDE }));
}

/** `ownTileset` is the layer's, for a stamp that names none. */
export function tilesOfStamp(stamp: Stamp, ownTileset = ''): StampTile[] {
  const { cells, tileset = ownTileset, tilesets, weights, origin = { x: 0, y: 0 } } = stamp;
  return [...cells].flatMap((tile, index) => {
    const { x, y } = pointAt(stamp, index);
    const from = { tileset: tilesets?.[index] ?? tileset, weight: weights?.[index] };
    return tile ? [{ x: origin.x + x, y: origin.y + y, tile, ...from }] : [];
  });
}

/** Tiles that were picked on a sheet, each at its slot. */
export function stampOfSheet(tileset: string, tiles: Iterable<TileRef>): Stamp | undefined {
  const placed = [...tiles].map((tile) => ({ x: columnOf(tile), y: rowOf(tile), tile, tileset }));
  return stampFrom(placed, sheetSource(tileset));
}

/**
 * Adds the tiles of `added`, or takes them out if the stamp has them all. Tiles from the stamp's own source keep their
 * relative positions. Others are added on its right.
 */
export function toggleTiles(stamp: Stamp | undefined, added: Stamp): Stamp | undefined {
  if (!stamp) return added;
  const [own, others] = [tilesOfStamp(stamp), tilesOfStamp(added)];
  const source = stamp.origin?.source === added.origin?.source ? stamp.origin?.source : undefined;
  const keyOf = ({ x, y, tileset, tile }: StampTile): string => (source ? `${x},${y}` : `${tile} ${tileset}`);
  const [ownKeys, otherKeys] = [own, others].map((tiles) => new Set(tiles.map(keyOf)));
  const fresh = others.filter((tile) => !ownKeys.has(keyOf(tile)));
  if (fresh.length === 0) {
    return stampFrom(
      own.filter((tile) => !otherKeys.has(keyOf(tile))),
      stamp.origin?.source,
    );
  }
  if (source) return stampFrom([...own, ...fresh], source);
  const [left, right] = [own, fresh].map((tiles) => unionOf(tiles.map(cellRect)));
  const beside = fresh.map((tile) => ({
    ...tile,
    x: tile.x - right.x + left.x + left.width,
    y: tile.y - right.y + left.y,
  }));
  return stampFrom([...own, ...beside]);
}

/** `ofTiles` is how the pictures turn, which on an isometric map is not as the cells do. */
export function turnStamp(stamp: Stamp, orientation: Orientation, ofTiles: Orientation): Stamp {
  const tiles = tilesOfStamp({ ...stamp, origin: undefined }).map((each) => {
    const { x, y } = turnRect(cellRect(each), stamp, orientation);
    return { ...each, x, y, tile: turnTile(each.tile, ofTiles) };
  });
  return { ...(stampFrom(tiles) ?? stamp), tileset: stamp.tileset };
}

export interface Capture {
  stamp?: Stamp;
  /** Cells that show a tile which is composed from parts of others, and so is on no sheet. */
  composed: number;
}

/** The tiles that a layer shows in a region. */
export function captureStamp(level: MapLevel, layer: Layer, region: Region, context: PackContext): Capture {
  requireStampSize(region.width, region.height);
  const keys = layerKeys(level, layer, context);
  const tiles: StampTile[] = [];
  let composed = 0;
  for (const span of spansOf(region)) {
    forEachCell(span, (x, y) => {
      const key = keys.keyAt(x, y);
      const found = keys.tileOf(key);
      if (found) tiles.push({ x, y, tile: found.tile, tileset: found.sheet?.id ?? layer.tileset });
      else if (key) composed++;
    });
  }
  return { stamp: stampFrom(tiles, `map ${level.uid}`), composed };
}

/** The whole stamp as one square picture. */
export function stampPicture(whole: Stamp, { tilesets }: PackContext, ownTileset?: string): Tile {
  const all = tilesOfStamp(whole, ownTileset);
  const columns = Math.ceil(Math.sqrt(all.length));
  // Tiles that lie far apart would be too small to see, so they are shown side by side.
  const packed = all.map((tile, index) => ({ ...tile, x: index % columns, y: Math.floor(index / columns) }));
  const stamp = (all.length * 2 < whole.cells.length && stampFrom(packed)) || whole;
  const longest = Math.max(stamp.width, stamp.height);
  const slot = Math.max(1, Math.floor(PICTURE_SIDE / longest));
  const [left, top] = [stamp.width, stamp.height].map((cells) => Math.floor(((longest - cells) * slot) / 2));
  const tiles = tilesOfStamp({ ...stamp, origin: undefined }, ownTileset).flatMap(({ x, y, tile, tileset }) => {
    const sheet = findSheet(tilesets, tileset);
    const target = { x: left + x * slot, y: top + y * slot, width: slot, height: slot };
    return sheet ? [{ ...sheetTile(sheet, tile), target }] : [];
  });
  return {
    name: `${longest}:${tiles.map(({ name, target }) => `${name}@${target.x},${target.y}`).join('+')}`,
    width: slot * longest,
    height: slot * longest,
    parts: tiles.flatMap(({ parts, target }) => parts.map((part) => ({ ...part, target }))),
  };
}
