import { CORNERS, cornerPatternAt, unpackCorners } from '../autotile/patterns.ts';
import { findSheet, sheetTile } from '../autotile/sheet-tiles.ts';
import { NO_TERRAIN } from '../autotile/sheet.ts';
import { isBlank, isTileRef } from '../autotile/tile-ref.ts';
import type { Tileset } from '../autotile/tileset.ts';
import { colorTile, type Look, type Scene, type Tile, type TileLayer } from '../draw/scene.ts';
import { isInside, type Size } from '../grid/grid.ts';
import { FLIP_DIAGONAL } from '../grid/orientation.ts';
import { boundsOf } from '../grid/rect.ts';
import type { PackContext } from '../pack/context.ts';
import { cornerSetOf, layerTiles, patternReader, solidPattern } from './layer-art.ts';
import { markerLayer } from './markers.ts';
import { isUntouched, paintedOf, placedTiles } from './planes.ts';
import { mapGeometry, type Layer, type MapLevel } from './settings.ts';

type Drawing = Pick<TileLayer, 'keyAt' | 'tile' | 'span'>;

const MISSING: Tile = { name: 'missing', width: 32, height: 32, parts: [{ missing: true }] };
const NOTHING: Drawing = { keyAt: () => 0, tile: () => MISSING };
const RAW_BLOCKING = '#3b3f4d';
const RAW_OPEN = '#f2e3bd';
const RAW_UNKNOWN = '#ff00ff';

/** One scene layer for each of the level's, in the same order, and then the markers. */
export function mapScene(level: MapLevel, { tilesets }: Pick<PackContext, 'tilesets'>, look: Look): Scene {
  const layers = level.settings.layers.map((layer): TileLayer => ({
    name: layer.name,
    role: 'backdrop',
    opacity: layer.opacity,
    hidden: !layer.visible,
    ...(look === 'raw' && layer.type !== 'tiles' ? rawDrawing : finishedDrawing)(level, layer, tilesets),
  }));
  return {
    bounds: boundsOf(level),
    geometry: mapGeometry,
    cell: level.settings.cell,
    layers: [...layers, markerLayer(level.markers)],
  };
}

function finishedDrawing(level: MapLevel, layer: Layer, tilesets: readonly Tileset[]): Drawing {
  if (isUntouched(level, layer)) return NOTHING;
  const { width, seed, settings } = level;
  const sheet = findSheet(tilesets, layer.tileset);
  const tiles = layerTiles(layer, tilesets);
  const placedAt = placedTiles(level, layer);
  const patternAt = tiles && patternReader(layer, paintedOf(level, layer), tiles);
  // Without its set, a layer shows the placeholder wherever it has something.
  const lostAt = tiles || layer.type === 'tiles' ? undefined : rawDrawing(level, layer, tilesets).keyAt;
  const keyAt = (x: number, y: number): number => {
    if (!isInside(level, x, y)) return 0;
    const placed = placedAt(y * width + x);
    if (placed) return isBlank(placed) ? 0 : placed;
    if (!patternAt) return lostAt?.(x, y) ? 1 : 0;
    const pattern = patternAt(x, y);
    return pattern === null ? 0 : tiles.keyAt(pattern, seed, x, y);
  };
  const tile = (key: number): Tile => (sheet && isTileRef(key) ? sheetTile(sheet, key) : (tiles?.tile(key) ?? MISSING));
  const { cell } = settings;
  if (layer.stretch || !sheet || (sheet.tileWidth === cell.width && sheet.tileHeight === cell.height)) {
    return { keyAt, tile };
  }
  // A tile may lie on its side, so the span has room for its longer side both ways.
  const side = Math.max(sheet.tileWidth, sheet.tileHeight);
  const span = { width: Math.ceil(side / cell.width), height: Math.ceil(side / cell.height) };
  const frame = { width: span.width * cell.width, height: span.height * cell.height };
  return { keyAt, span, tile: (key) => standIn(frame, tile(key)) };
}

/** Puts a tile, unscaled, on the bottom left of a larger one. */
function standIn(frame: Size, tile: Tile): Tile {
  const onItsSide = tile.parts.some((part) => 'image' in part && (part.orientation ?? 0) & FLIP_DIAGONAL);
  const whole = boundsOf(onItsSide ? { width: tile.height, height: tile.width } : tile);
  const parts = tile.parts.map(({ target = whole, ...part }) => ({
    ...part,
    target: { ...target, y: target.y + frame.height - whole.height },
  }));
  return { name: `${tile.name}@${frame.width}x${frame.height}`, ...frame, parts };
}

function rawDrawing(level: MapLevel, layer: Layer, tilesets: readonly Tileset[]): Drawing {
  const painted = paintedOf(level, layer);
  if (layer.type !== 'corner') {
    return {
      keyAt: (x, y) => (painted && isInside(level, x, y) ? painted.cells[y * level.width + x] : 0),
      tile: () => colorTile(layer.blocking ? RAW_BLOCKING : RAW_OPEN),
    };
  }
  const terrains = cornerSetOf(layer, tilesets)?.terrains ?? [];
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
