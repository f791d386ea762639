import { NO_TERRAIN } from '../../autotile/sheet.ts';
import { nameLabel } from '../../default-names.ts';
import { createGrid, pointAt, type Grid } from '../../grid/grid.ts';
import { msg, type Message } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Plane } from '../../pack/model.ts';
import { optionalPlane } from '../../pack/plane.ts';
import { cornerSetOf, hasSameArt, layerTiles } from '../layer-art.ts';
import type { MapLayer } from '../layers.ts';
import { layerPlanes, paintedOf, pinsPlane, placedTiles, sheetReader, sheetsPlane, stampPlane } from '../planes.ts';
import { layerKeys } from '../scene.ts';
import type { CornerLayer, Layer, MapLevel } from '../settings.ts';
import { terrainNamed } from './layers.ts';

export interface Conversion {
  /** The map that holds the layer. */
  source: MapLevel;
  context: PackContext;
  /** The sheets that the new `sheetsPlane` numbers stand for. The list starts as the source's, and grows. */
  sheets: string[];
}

type Planes = Record<string, Plane>;

/**
 * Converts a layer's content to the planes of another layer. A plain tile layer accepts any content. Filled cells stay
 * filled, and terrains are matched by name. Undefined if `to` cannot hold all of it.
 */
export function convertLayer(from: Layer, to: Layer, conversion: Conversion): Planes | undefined {
  const { source } = conversion;
  const isAlike = hasSameArt(from, to);
  if (!isAlike && to.type === 'tiles') return shownTiles(from, to, conversion);
  if (from.type !== to.type) return undefined;
  // A value has a meaning only in its own rule set, and shows only on a layer that draws its own values.
  if (from.type === 'rules' && to.type === 'rules' && (from.rules !== to.rules || (to.source && !from.source)))
    return undefined;
  const painted =
    from.type === 'corner' && to.type === 'corner' ? cornersFor(from, to, conversion) : optionalPlane(source, from.id);
  if (!painted && from.type === 'corner') return undefined;
  const rest = isAlike ? renamedPlanes(source, from, to) : pinsFor(from, to, conversion);
  return { ...rest, ...(painted && { [to.id]: painted }) };
}

/** For two layers that `convertLayer` has refused. */
export function whyNotHeld(from: MapLayer, to: MapLayer): Message {
  const names = { from: nameLabel(from.name), to: nameLabel(to.name) };
  if (to.type === 'tiles')
    return msg('"{from}" shows tiles that are composed from several, which "{to}" cannot hold.', names);
  if (from.type === to.type) return msg('"{to}" lacks terrains or values that are painted on "{from}".', names);
  return msg('"{to}" chooses its own tiles, so it cannot hold those of "{from}". A layer of plain tiles can.', names);
}

/** Marks the cells in which a layer has something. */
export function filledCells(level: MapLevel, layer: Layer): Grid {
  const filled = createGrid(level.width, level.height);
  const placedAt = placedTiles(level, layer);
  const painted = layer.type === 'tiles' ? undefined : paintedOf(level, layer)?.cells;
  const { width, height, cells } = filled;
  const hasTerrain = (vertex: number): boolean =>
    layer.type === 'corner' && (painted?.[vertex] ?? layer.empty) !== NO_TERRAIN;
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const top = index + y;
      const isPainted =
        layer.type === 'corner'
          ? hasTerrain(top) || hasTerrain(top + 1) || hasTerrain(top + width + 1) || hasTerrain(top + width + 2)
          : painted?.[index];
      if (isPainted || placedAt(index)) cells[index] = 1;
    }
  }
  return filled;
}

function renamedPlanes(source: MapLevel, from: Layer, to: Layer): Planes {
  const names = layerPlanes(to).map(({ name }) => name);
  return Object.fromEntries(
    layerPlanes(from).flatMap(({ name }, index) => {
      const plane = optionalPlane(source, name);
      return plane ? [[names[index], plane] as const] : [];
    }),
  );
}

/** Undefined if `to` lacks a terrain that is used. */
function cornersFor(
  from: CornerLayer,
  to: CornerLayer,
  { source, context: { tilesets } }: Conversion,
): Plane | undefined {
  const corners = paintedOf(source, from) ?? createGrid(source.width + 1, source.height + 1, from.empty);
  const [fromSet, toSet] = [cornerSetOf(from, tilesets), cornerSetOf(to, tilesets)];
  const matches = Array.from({ length: NO_TERRAIN + 1 }, (_, terrain) => {
    if (terrain === NO_TERRAIN) return from.empty === NO_TERRAIN ? to.empty : NO_TERRAIN;
    const name = fromSet?.terrains.at(terrain)?.name;
    return hasSameArt(from, to) ? terrain : name === undefined ? -1 : terrainNamed(toSet, name);
  });
  if (corners.cells.some((terrain) => matches[terrain] < 0)) return undefined;
  return { ...corners, cells: corners.cells.map((terrain) => matches[terrain]) };
}

/** Undefined if the layer shows a composed tile, which is on no sheet. */
function shownTiles(from: Layer, to: Layer, conversion: Conversion): Planes | undefined {
  const { source, context } = conversion;
  const keys = layerKeys(source, from, context);
  const sheetAt = sheetReader(source, from);
  const tiles = new Uint32Array(source.width * source.height);
  for (let index = 0; index < tiles.length; index++) {
    const { x, y } = pointAt(source, index);
    const key = keys.keyAt(x, y);
    const tile = key && keys.tileOf(key)?.tile;
    if (tile === undefined) return undefined;
    tiles[index] = tile;
  }
  return stampedPlanes(to, tiles, sheetAt, conversion);
}

/** Pins stay. So do imported tiles that are no part of the set, since painting would not bring them back. */
function pinsFor(from: Layer, to: Layer, conversion: Conversion): Planes {
  const { source, context } = conversion;
  const [placedAt, set] = [placedTiles(source, from), layerTiles(from, context.tilesets)];
  const pins = optionalPlane(source, pinsPlane(from))?.cells;
  const tiles = Uint32Array.from({ length: source.width * source.height }, (_, index) => {
    const tile = placedAt(index);
    return !tile || pins?.[index] || set?.patternOf(tile) === undefined ? tile : 0;
  });
  return stampedPlanes(to, tiles, sheetReader(source, from), conversion);
}

function stampedPlanes(
  to: Layer,
  tiles: Uint32Array,
  sheetAt: (index: number) => string,
  { source: { width, height }, sheets }: Conversion,
): Planes {
  const numbers = Uint8Array.from(tiles, (tile, index) => {
    const id = tile ? sheetAt(index) : to.tileset;
    return id === to.tileset ? 0 : sheets.indexOf(id) + 1 || sheets.push(id);
  });
  return {
    ...(tiles.some(Boolean) && { [stampPlane(to)]: { width, height, cells: tiles } }),
    ...(numbers.some(Boolean) && { [sheetsPlane(to)]: { width, height, cells: numbers } }),
  };
}
