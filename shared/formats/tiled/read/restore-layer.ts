import { CORNERS, unpackCorners, type Pattern } from '../../../autotile/patterns.ts';
import { sheetTile } from '../../../autotile/sheet-tiles.ts';
import {
  BLANK_TILE,
  columnOf,
  HEX_TURN,
  isTileRef,
  orientationOf,
  rowOf,
  tileRef,
} from '../../../autotile/tile-ref.ts';
import type { TileRef } from '../../../autotile/tile-ref.ts';
import { InputError } from '../../../errors.ts';
import type { Grid, Size } from '../../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../../grid/rect.ts';
import { mapFormat } from '../../../map/format.ts';
import { layerTiles } from '../../../map/layer-art.ts';
import { importedPlane, layerPlanes, pinsPlane, sheetsPlane } from '../../../map/planes.ts';
import { layerKeys } from '../../../map/scene.ts';
import type { Layer } from '../../../map/settings.ts';
import { MISSING_TILE } from '../../../map/tile-look.ts';
import { msg } from '../../../messages.ts';
import { createLevel } from '../../../pack/level.ts';
import type { WritablePlane } from '../../../pack/model.ts';
import { createPlane, type PlaneSpec } from '../../../pack/plane.ts';
import { highestValue } from '../../../pack/rows.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { bytesOf, decodeBase64 } from '../base64.ts';
import type { ExtraTile } from '../own-data.ts';
import type { ImportedSheet } from './tilesets.ts';

/** The tiles that a layer takes from its own sheet. */
export interface OwnTiles {
  imported: ImportedSheet;
  tiles: Grid<Uint32Array>;
  /** Not 0 where a cell holds a tile of another sheet. */
  fromOtherSheets: Grid | undefined;
}

type Planes = Record<string, WritablePlane>;

/** The planes that an export stored with a layer, in the order of `layerPlanes`. */
export function decodePlanes(
  layer: Layer,
  stored: readonly (string | null)[],
  size: Size,
  { inflate }: ImportSource,
): Planes {
  const planes: Planes = {};
  layerPlanes(layer).forEach((spec, index) => {
    const text = stored.at(index);
    if (!text) return;
    const plane = createPlane(spec, size);
    const bytes = inflate(decodeBase64(text), plane.cells.byteLength);
    bytesOf(plane.cells).set(bytes);
    if (bytes.length !== plane.cells.byteLength || !plane.cells.every(allowedBy(spec))) {
      throw new InputError(msg('the terrain that is stored with it is damaged'));
    }
    planes[spec.name] = plane;
  });
  return planes;
}

function allowedBy(spec: PlaneSpec): (value: number) => boolean {
  const highest = highestValue(spec);
  if (spec.values !== 'tiles') return (value) => value <= highest;
  return (tile) => tile === 0 || (tile & ~HEX_TURN) === tileRef(columnOf(tile), rowOf(tile), orientationOf(tile));
}

/** Updates a layer's stored planes wherever the map's tiles no longer match them. */
export function mergeEdits(layer: Layer, planes: Planes, seed: number, part: OwnTiles): void {
  const { tiles, imported } = part;
  const edited = differingCells(layer, planes, seed, part);
  if (edited.length === 0) return;
  for (const spec of layerPlanes(layer)) {
    if (spec.name !== sheetsPlane(layer)) planes[spec.name] ??= createPlane(spec, tiles);
  }
  const painted = planes[layer.id];
  if (layer.type === 'tiles') {
    for (const at of edited) painted.cells[at] = tiles.cells[at];
    return;
  }

  const setTiles = layerTiles(layer, [imported.sheet]);
  const patternOf = (tile: TileRef): Pattern | undefined => {
    const extra = extraTile(part, tile);
    return extra && 'set' in layer && extra.set === layer.set ? extra.pattern : setTiles?.patternOf(tile);
  };
  const pins = planes[pinsPlane(layer)].cells;
  const kept = planes[importedPlane(layer)].cells;
  for (const at of edited) {
    pins[at] = kept[at] = 0;
    const pattern = tiles.cells[at] ? patternOf(tiles.cells[at]) : undefined;
    if (layer.type === 'auto') painted.cells[at] = Number(pattern !== undefined);
    else if (pattern !== undefined) setCorners(painted, at, pattern);
  }
  // The new terrain may call for other tiles than Tiled chose, also on the cells around it.
  for (const at of differingCells(layer, planes, seed, part)) kept[at] = tiles.cells[at] || BLANK_TILE;
}

function setCorners({ width, cells }: WritablePlane, cell: number, pattern: Pattern): void {
  const topLeft = cell + Math.floor(cell / (width - 1));
  unpackCorners(pattern).forEach((terrain, corner) => {
    cells[topLeft + CORNERS[corner].y * width + CORNERS[corner].x] = terrain;
  });
}

function differingCells(layer: Layer, planes: Planes, seed: number, part: OwnTiles): number[] {
  const { width, height, cells } = part.tiles;
  const settings = { ...mapFormat.defaultSettings, layers: [layer] };
  const level = createLevel(mapFormat, { width, height, seed, settings, planes });
  const drawing = layerKeys(level, layer, { tilesets: [part.imported.sheet], definitions: [] });
  const setTiles = layerTiles(layer, [part.imported.sheet]);
  // A tile's name begins with its sheet's id, which an import may have had to change.
  const shows = (key: number, extra?: ExtraTile): boolean =>
    extra !== undefined &&
    (isTileRef(key) ? sheetTile(part.imported.sheet, key) : (setTiles?.tile(key) ?? MISSING_TILE)).name
      .split('/')
      .at(-1) === extra.name;
  const differing: number[] = [];
  forEachCell(boundsOf(level), (x, y) => {
    if (part.fromOtherSheets?.cells[y * width + x]) return;
    const key = drawing.keyAt(x, y);
    const tile = cells[y * width + x];
    if (key !== tile && !(key && shows(key, extraTile(part, tile)))) differing.push(y * width + x);
  });
  return differing;
}

function extraTile({ imported: { own, slots } }: OwnTiles, tile: TileRef): ExtraTile | undefined {
  if (!own || !isTileRef(tile) || orientationOf(tile)) return undefined;
  return own.extras[rowOf(tile) * slots.width + columnOf(tile) - own.firstExtra];
}
