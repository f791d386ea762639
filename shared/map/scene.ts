import { CORNERS, cornerPatternAt, unpackCorners } from '../autotile/patterns.ts';
import { findSheet } from '../autotile/sheet-tiles.ts';
import { NO_TERRAIN, type Sheet } from '../autotile/sheet.ts';
import { isBlank, isTileRef, tileRef, type TileRef } from '../autotile/tile-ref.ts';
import { colorTile, type Art, type Look, type Scene, type Tile, type TileLayer } from '../draw/scene.ts';
import { isInside, type Point, type Rect, type Size } from '../grid/grid.ts';
import { boundsOf, unionOf } from '../grid/rect.ts';
import type { PackContext } from '../pack/context.ts';
import { optionalPlane } from '../pack/plane.ts';
import { cornerSetOf, layerTiles, patternReader, solidPattern } from './layer-art.ts';
import { placedLayers, type PlacedLayer } from './layer-tree.ts';
import { markerLayer } from './markers.ts';
import { screenOrigin } from './object-space.ts';
import { isUntouched, paintedOf, placedTiles, sheetsPlane } from './planes.ts';
import { ruleKeys, valueKeys } from './rules/keys.ts';
import { geometryOf, type Layer, type MapLevel } from './settings.ts';
import { imageSprites, objectSprites } from './sprites.ts';
import { animatedTile, MISSING_TILE, TilePlacer } from './tile-look.ts';

type Drawing = Pick<TileLayer, 'keyAt' | 'reads' | 'tile' | 'placement' | 'sprites' | 'withoutTiles' | 'isEmptyIn'>;

/** Without the pictures, image layers are empty. */
type SceneArt = PackContext & Partial<Art>;

const NOTHING: Drawing = { keyAt: () => 0, tile: () => MISSING_TILE, isEmptyIn: () => true };
const RAW_BLOCKING = '#3b3f4d';
const RAW_OPEN = '#f2e3bd';
const RAW_UNKNOWN = '#ff00ff';

/** Keys from here on stand for tiles of other sheets than the layer's own. */
const FIRST_OTHER_SHEET_KEY = 1 << 29;

/** One scene layer for each of the level's that is no group, in drawing order, and then the markers. */
export function mapScene(level: MapLevel, art: SceneArt, look: Look): Scene {
  const { settings } = level;
  const placed = placedLayers(settings).filter(({ layer }) => layer.type !== 'group');
  const layers = placed.map(({ layer, opacity, visible, offset, parallax, tint, overUnit }): TileLayer => {
    const common = {
      id: layer.id,
      name: layer.name,
      role: 'backdrop' as const,
      opacity,
      hidden: !visible,
      ...((offset.x !== 0 || offset.y !== 0) && { offset }),
      ...((parallax.x !== 1 || parallax.y !== 1) && { parallax }),
      ...(tint && { tint }),
      ...(overUnit && { overUnit }),
    };
    if ('tileset' in layer) {
      const drawing = look === 'raw' && layer.type !== 'tiles' ? rawDrawing : finishedDrawing;
      return { ...common, ...drawing(level, layer, art) };
    }
    const sprites =
      layer.type === 'objects'
        ? objectSprites(settings, layer, art)
        : layer.type === 'image'
          ? imageSprites(level, layer, art)
          : [];
    return { ...common, ...NOTHING, withoutTiles: true, sprites };
  });
  return {
    bounds: boundsOf(level),
    geometry: geometryOf(settings),
    cell: settings.cell,
    background: settings.background,
    parallaxOrigin: parallaxOriginOf(level),
    frame: frameOf(level, placed),
    layers: [
      ...layers,
      { ...markerLayer(level.markers), ...(settings.grid && { placement: squareIn(settings.cell) }) },
    ],
  };
}

/** Keeps a marker's picture square on a cell that is not. */
function squareIn(cell: Size): TileLayer['placement'] {
  const side = Math.min(cell.width, cell.height);
  const square = { x: (cell.width - side) / 2, y: (cell.height - side) / 2, width: side, height: side };
  return { reach: square, of: () => square };
}

function parallaxOriginOf(level: MapLevel): Point {
  const [corner, { x, y } = { x: 0, y: 0 }] = [screenOrigin(level), level.settings.parallaxOrigin];
  return { x: corner.x + x, y: corner.y + y };
}

/** As `tmxrasterizer` frames a map: its cells, with room for every layer's offset. */
function frameOf(level: MapLevel, layers: readonly PlacedLayer[]): Rect | undefined {
  const box = geometryOf(level.settings).boxOf(boundsOf(level), level.settings.cell);
  const outwards = (pixels: number): number => Math.sign(pixels) * Math.ceil(Math.abs(pixels));
  const shifted = layers
    .filter(({ offset }) => offset.x !== 0 || offset.y !== 0)
    .map(({ offset }) => ({ ...box, x: box.x + outwards(offset.x), y: box.y + outwards(offset.y) }));
  return shifted.length > 0 ? unionOf([box, ...shifted]) : undefined;
}

/** A tile that a key stands for. The sheet is undefined where the pack has lost it. */
export interface KeyedTile {
  sheet: Sheet | undefined;
  tile: TileRef;
}

export interface LayerKeys extends Pick<TileLayer, 'keyAt' | 'reads'> {
  /** Undefined for a key that the layer's set or rules put together. */
  tileOf(key: number): KeyedTile | undefined;
  /** The picture of such a key. */
  composedTile(key: number): Tile;
  /** The whole tiles on a cell with this key, bottom first. Only rules put several on one. */
  stackOf(key: number): KeyedTile[];
}

/** Which tile each cell of a layer shows. */
export function layerKeys(level: MapLevel, layer: Layer, context: PackContext): LayerKeys {
  const { tilesets } = context;
  const { width, seed, settings } = level;
  const sheet = findSheet(tilesets, layer.tileset);
  const tiles = layerTiles(layer, tilesets);
  const placedAt = placedTiles(level, layer);
  const patternAt = tiles && patternReader(layer, paintedOf(level, layer), tiles);
  const rules = layer.type === 'rules' ? ruleKeys(level, layer, context) : undefined;
  // Without its set, a layer shows the placeholder wherever it has something.
  const lostAt = tiles || !('set' in layer) ? undefined : rawDrawing(level, layer, context).keyAt;
  const sheets = optionalPlane(level, sheetsPlane(layer))?.cells;
  const others: KeyedTile[] = [];
  const otherSheetKeys: Map<TileRef, number>[] = [];
  const otherSheetKey = (number: number, tile: TileRef): number => {
    const keys = (otherSheetKeys[number] ??= new Map());
    let key = keys.get(tile);
    if (key === undefined) {
      keys.set(tile, (key = FIRST_OTHER_SHEET_KEY + others.length));
      others.push({ sheet: findSheet(tilesets, settings.sheets?.[number - 1] ?? layer.tileset), tile });
    }
    return key;
  };
  const tileOf = (key: number): KeyedTile | undefined =>
    key >= FIRST_OTHER_SHEET_KEY
      ? others[key - FIRST_OTHER_SHEET_KEY]
      : isTileRef(key)
        ? { sheet, tile: key }
        : undefined;
  return {
    reads: rules?.reads,
    keyAt(x, y) {
      if (!isInside(level, x, y)) return 0;
      const index = y * width + x;
      const placed = placedAt(index);
      if (placed) return isBlank(placed) ? 0 : sheets?.[index] ? otherSheetKey(sheets[index], placed) : placed;
      if (rules) return rules.keyAt(x, y);
      if (!patternAt) return lostAt?.(x, y) ? 1 : 0;
      const pattern = patternAt(x, y);
      return pattern === null ? 0 : tiles.keyAt(pattern, seed, x, y);
    },
    tileOf,
    composedTile: (key) => (rules ?? tiles)?.tile(key) ?? MISSING_TILE,
    stackOf(key) {
      const found = tileOf(key);
      return found ? [found] : (rules?.stackOf(key).map((tile) => ({ sheet, tile })) ?? []);
    },
  };
}

function finishedDrawing(level: MapLevel, layer: Layer, context: PackContext): Drawing {
  const { tilesets } = context;
  if (isUntouched(level, layer)) return NOTHING;
  const { cell, grid, sheets: others = [] } = level.settings;
  const keys = layerKeys(level, layer, context);
  const placer = new TilePlacer(cell, layer.stretch, grid?.orientation === 'hexagonal');
  const drawing: Drawing = {
    keyAt: keys.keyAt,
    ...(keys.reads !== undefined && { reads: keys.reads }),
    tile(key) {
      const found = keys.tileOf(key);
      if (!found) return keys.composedTile(key);
      return found.sheet ? animatedTile(found.sheet, placer.unturned(found.tile)) : MISSING_TILE;
    },
  };
  const ids = [layer.tileset, ...(optionalPlane(level, sheetsPlane(layer)) ? others : [])];
  const sheets = ids.flatMap((id) => findSheet(tilesets, id) ?? []);
  if (sheets.every((sheet) => placer.fillsCells(sheet))) return drawing;
  // On a square grid, rules cut their tiles to the cells.
  const isCut = layer.type === 'rules' && !grid;
  const composed = { sheet: isCut ? undefined : findSheet(tilesets, layer.tileset), tile: tileRef(0, 0) };
  return {
    ...drawing,
    placement: {
      reach: unionOf([boundsOf(cell), ...sheets.map((sheet) => placer.reach(sheet))]),
      of(key) {
        const { sheet, tile } = keys.tileOf(key) ?? composed;
        return sheet ? placer.place(sheet, tile) : boundsOf(cell);
      },
    },
  };
}

function rawDrawing(level: MapLevel, layer: Layer, context: PackContext): Drawing {
  if (layer.type === 'rules') {
    const { keyAt, tile, reads } = valueKeys(level, layer, context);
    return { keyAt, tile, reads };
  }
  const painted = paintedOf(level, layer);
  if (layer.type !== 'corner') {
    return {
      keyAt: (x, y) => (painted && isInside(level, x, y) ? painted.cells[y * level.width + x] : 0),
      tile: () => colorTile(layer.blocking ? RAW_BLOCKING : RAW_OPEN),
    };
  }
  const terrains = cornerSetOf(layer, context.tilesets)?.terrains ?? [];
  const everywhere = solidPattern(layer.empty);
  return {
    // Inverted, so that a cell with no terrain at all has the key 0.
    keyAt: (x, y) => (isInside(level, x, y) ? ~(painted ? cornerPatternAt(painted, x, y) : everywhere) >>> 0 : 0),
    tile(key) {
      const colors = unpackCorners(~key).map((terrain) =>
        terrain === NO_TERRAIN ? '#00000000' : (terrains.at(terrain)?.color ?? RAW_UNKNOWN),
      );
      // Large enough to keep its edges sharp when it is scaled up.
      const parts = CORNERS.map(({ x, y }, corner) => ({
        color: colors[corner],
        target: { x: x * 64, y: y * 64, width: 64, height: 64 },
      }));
      return { name: colors.join(''), width: 128, height: 128, parts };
    },
  };
}
