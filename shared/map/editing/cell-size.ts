import { builtInSheets } from '../../autotile/built-in-sheets.ts';
import { classicSheet } from '../../autotile/classic-sheet.ts';
import type { Sheet } from '../../autotile/sheet.ts';
import type { Point, Size } from '../../grid/grid.ts';
import type { Level } from '../../pack/model.ts';
import { isMap } from '../format.ts';
import { cellLayers } from '../layer-tree.ts';
import type { MapLayer } from '../layers.ts';
import { isIsometric } from '../object-space.ts';
import type { MapObject } from '../objects.ts';
import { isUntouched } from '../planes.ts';
import { defaultSettings, type Layer, type MapLevel, type MapSettings } from '../settings.ts';
import { moved } from './object-contents.ts';
import type { MapEdit } from './paint.ts';

function cellSizeOf(sheet: Sheet): Size {
  return sheet.id === classicSheet.id ? defaultSettings.cell : { width: sheet.tileWidth, height: sheet.tileHeight };
}

/** All that is measured in pixels grows with the cell, so objects stay on their cells. */
export function withCellSize(settings: MapSettings, cell: Size): MapSettings {
  const { grid } = settings;
  const [across, down] = [cell.width / settings.cell.width, cell.height / settings.cell.height];
  if (across === 1 && down === 1) return settings;
  const onScreen = ({ x, y }: Point): Point => ({ x: x * across, y: y * down });
  const onMap = isIsometric(settings) ? ({ x, y }: Point): Point => ({ x: x * down, y: y * down }) : onScreen;
  const scaled = (object: MapObject): MapObject => {
    const size = (object.shape === 'tile' ? onScreen : onMap)({ x: object.width, y: object.height });
    const outline = 'points' in object && { points: object.points.map(onMap) };
    return { ...moved(object, onMap), width: size.x, height: size.y, ...outline };
  };
  const layers = settings.layers.map((layer): MapLayer => ({
    ...layer,
    ...(layer.offset && { offset: onScreen(layer.offset) }),
    ...(layer.type === 'objects' && { objects: layer.objects.map(scaled) }),
  }));
  const sides = grid?.orientation === 'hexagonal' && {
    grid: { ...grid, sideLength: Math.round(grid.sideLength * (grid.staggerAxis === 'y' ? down : across)) },
  };
  return { ...settings, cell, layers, ...sides };
}

export function setCellSize(edit: MapEdit, cell: Size): void {
  const settings = withCellSize(edit.level.settings, cell);
  if (settings !== edit.level.settings) edit.update({ settings });
}

function isBuiltIn(tileset: string): boolean {
  return builtInSheets.some(({ id }) => id === tileset);
}

/**
 * Call this after `layer` has been given `sheet`. The cell size follows the lowest layer's sheet and, on a square map,
 * the designer's first own sheet. It does not change if the map would then overlap a neighbour, or another layer's
 * tiles would no longer join.
 */
export function followArt(edit: MapEdit, layer: Layer, sheet: Sheet): void {
  const { level } = edit;
  const { settings } = level;
  const others = cellLayers(settings).filter(({ id }) => id !== layer.id);
  const isFirst = !settings.grid && !isBuiltIn(sheet.id) && others.every(({ tileset }) => isBuiltIn(tileset));
  const leads = settings.layers[0].id === layer.id || isFirst;
  const isFixed = settings.place || others.some((other) => !other.stretch && !isUntouched(level, other));
  if (leads && layer.stretch && !isFixed) setCellSize(edit, cellSizeOf(sheet));
}

/** The maps whose cells had the size of a sheet's tiles, and should follow that size as the sheet changes. */
export function mapsToRefit(levels: readonly Level[], before: Sheet, after: Sheet): MapLevel[] {
  const { tileWidth: width, tileHeight: height } = before;
  if (after.tileWidth === width && after.tileHeight === height) return [];
  return levels.filter(isMap).filter(({ settings }) => {
    const isFitted = settings.cell.width === width && settings.cell.height === height;
    return isFitted && cellLayers(settings).some(({ tileset, stretch }) => tileset === after.id && stretch);
  });
}
