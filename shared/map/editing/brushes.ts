import { unpackCorners } from '../../autotile/patterns.ts';
import type { SetTiles } from '../../autotile/sets.ts';
import type { CornerSet } from '../../autotile/sheet.ts';
import { nameLabel } from '../../default-names.ts';
import { colorTile, spriteTile } from '../../draw/scene.ts';
import { cellAt, type Rect } from '../../grid/grid.ts';
import { contains } from '../../grid/rect.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { Brush, BrushContext } from '../../pack/brush.ts';
import { optionalPlane } from '../../pack/plane.ts';
import { layerTiles, patternReader, solidPattern } from '../layer-art.ts';
import { placedLayer } from '../layer-tree.ts';
import { isCellLayer, type MapLayer, type RuleLayer } from '../layers.ts';
import { markerImage, markerLabels, markerTypes, newMarker, typeOf, type MarkerType } from '../markers.ts';
import { paintedOf, placedTiles, sheetsPlane, stampPlane } from '../planes.ts';
import { valueLayerOf } from '../rules/rule-sets.ts';
import { activeLayer, type CornerLayer, type Layer, type MapLevel, type MapSettings } from '../settings.ts';
import { stampPicture } from '../stamps.ts';
import { eraseStamps, LayerPainter, paintStamp, type MapEdit } from './paint.ts';
import { valueBrushes } from './value-brushes.ts';

type MapBrush = Brush<MapSettings>;

export const STAMP_BRUSH = 'stamp';

const CROSSING = 0b01010101;

/** The brushes of the active layer, then the markers. */
export function mapBrushes(level: MapLevel, context: BrushContext): MapBrush[] {
  const layer = activeLayer(level.settings, context.layer);
  if (!isCellLayer(layer)) return markerTypes.map(markerBrush);
  const tiles = layerTiles(layer, context.art.tilesets);
  const painting =
    layer.type === 'rules' ? ruleBrushes(level, layer, context) : tiles ? setBrushes(layer, tiles, context) : [];
  const brushes = [...painting, stampBrush(layer, context)];
  const disabled = obstacleOn(level.settings, layer);
  return [...brushes.map((brush) => (disabled ? { ...brush, disabled } : brush)), ...markerTypes.map(markerBrush)];
}

/** Why a layer cannot be changed now: it, or a group around it, is locked or hidden. */
export function obstacleOn(settings: MapSettings, layer: MapLayer): Localizable | undefined {
  return obstacleTo({ ...placedLayer(settings, layer), name: layer.name });
}

function obstacleTo({ name, locked, visible }: Pick<Layer, 'name' | 'locked' | 'visible'>): Localizable | undefined {
  if (locked) return msg('The layer "{name}" is locked', { name: nameLabel(name) });
  return visible ? undefined : msg('The layer "{name}" is hidden', { name: nameLabel(name) });
}

/** The layer that holds the values may be hidden, as its tiles are not the only ones that show them. */
function ruleBrushes(level: MapLevel, layer: RuleLayer, { art }: BrushContext): MapBrush[] {
  const holder = valueLayerOf(level.settings, layer);
  const disabled = obstacleTo({ ...placedLayer(level.settings, holder), name: holder.name, visible: true });
  return valueBrushes(level, layer, art).map((brush) => (disabled ? { ...brush, disabled } : brush));
}

function setBrushes(layer: Layer, tiles: SetTiles, context: BrushContext): MapBrush[] {
  const { set } = tiles;
  return layer.type === 'corner' && set.type === 'corner'
    ? set.terrains.map((entry, terrain) => cornerBrush(layer, tiles, terrain, entry, context))
    : [neighbourBrush(layer, tiles, context)];
}

function cornerBrush(
  layer: CornerLayer,
  tiles: SetTiles,
  terrain: number,
  { name, color }: CornerSet['terrains'][number],
  { art }: BrushContext,
): MapBrush {
  const painter = (edit: MapEdit): LayerPainter => new LayerPainter(edit, layer, art.tilesets);
  // Painting a cell sets all its corners, so a fill that also took in half-covered cells would grow the shape.
  const reader = (level: MapLevel): ((x: number, y: number) => number) => {
    const patternAt = patternReader(layer, paintedOf(level, layer), tiles);
    return (x, y) => patternAt(x, y) ?? 0;
  };
  return {
    id: `terrain-${terrain}`,
    label: nameLabel(name),
    group: nameLabel(layer.name),
    icon: tiles.sample(solidPattern(terrain)) ?? colorTile(color),
    paint: (edit, area) => painter(edit).paintCells(area, terrain),
    erase: (edit, area) => painter(edit).paintCells(area, layer.empty),
    onVertices: {
      paint: (edit, area) => painter(edit).paintVertices(area, terrain),
      erase: (edit, area) => painter(edit).paintVertices(area, layer.empty),
    },
    reader,
    matches: (level, x, y) => mainTerrain(reader(level)(x, y), layer.empty) === terrain,
  };
}

/** The terrain on most of a cell's corners. The background loses ties. */
function mainTerrain(pattern: number, background: number): number {
  const corners = unpackCorners(pattern);
  const share = (terrain: number): number =>
    corners.filter((corner) => corner === terrain).length - (terrain === background ? 0.5 : 0);
  return corners.reduce((best, terrain) => (share(terrain) > share(best) ? terrain : best));
}

function neighbourBrush(layer: Layer, tiles: SetTiles, { art }: BrushContext): MapBrush {
  const reader = (level: MapLevel): ((x: number, y: number) => number) => {
    const filled = paintedOf(level, layer);
    return (x, y) => (filled ? cellAt(filled, x, y) : 0);
  };
  return {
    id: 'auto',
    label: nameLabel(tiles.set.name),
    group: nameLabel(layer.name),
    icon: tiles.sample(tiles.set.type === 'edge' ? CROSSING : 0),
    paint: (edit, area) => new LayerPainter(edit, layer, art.tilesets).paintCells(area, 1),
    erase: (edit, area) => new LayerPainter(edit, layer, art.tilesets).paintCells(area, 0),
    reader,
    matches: (level, x, y) => reader(level)(x, y) === 1,
  };
}

/** Places the tiles that were picked from the sheet. On an auto-tiled layer they are pins. */
function stampBrush(layer: Layer, { art, stamp, scatter }: BrushContext): MapBrush {
  const isPin = layer.type !== 'tiles';
  const plane = stampPlane(layer);
  const tileAt = (level: MapLevel, x: number, y: number): number =>
    optionalPlane(level, plane)?.cells[y * level.width + x] ?? 0;
  return {
    id: STAMP_BRUSH,
    label: isPin ? msg('Pin tile') : msg('Stamp'),
    group: nameLabel(layer.name),
    icon:
      isPin || !stamp ? spriteTile(isPin ? 'brushes/pin' : 'brushes/stamp') : stampPicture(stamp, art, layer.tileset),
    footprint: stamp && !scatter && stamp.cells.length > 1 ? { width: stamp.width, height: stamp.height } : undefined,
    paint: (edit, area, stroke) => stamp && paintStamp(edit, layer, area, stamp, stroke, scatter),
    erase: (edit, area) =>
      isPin ? new LayerPainter(edit, layer, art.tilesets).unpin(area) : eraseStamps(edit, layer, area),
    reader(level) {
      const placedAt = placedTiles(level, layer);
      const sheets = optionalPlane(level, sheetsPlane(layer));
      return (x, y) => placedAt(y * level.width + x) + (sheets ? cellAt(sheets, x, y) * 2 ** 32 : 0);
    },
    matches: (level, x, y) => tileAt(level, x, y) !== 0,
  };
}

function markerBrush(type: MarkerType): MapBrush {
  const matches = (level: MapLevel, x: number, y: number): boolean =>
    level.markers.some((marker) => marker.x === x && marker.y === y && typeOf(marker) === type);
  const erase = (edit: MapEdit, area: Rect): void => {
    const markers = edit.level.markers.filter(({ x, y }) => !contains(area, x, y));
    if (markers.length < edit.level.markers.length) edit.update({ markers });
  };
  return {
    id: type,
    label: markerLabels[type],
    group: msg('Markers'),
    icon: spriteTile(markerImage(type)),
    single: true,
    paint(edit, area) {
      if (matches(edit.level, area.x, area.y)) return;
      edit.update({ markers: [...edit.level.markers, newMarker(type, area, edit.level.markers)] });
    },
    erase,
    reader: (level) => (x, y) => Number(matches(level, x, y)),
    matches,
  };
}
