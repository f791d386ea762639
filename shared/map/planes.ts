import { MAX_VALUE } from '../autotile/rules/model.ts';
import { NO_TERRAIN } from '../autotile/sheet.ts';
import type { ReadonlyGrid } from '../grid/grid.ts';
import { MAX_LEGEND } from '../pack/legend.ts';
import { NUMBER_SYMBOLS, optionalPlane, type PlaneSpec } from '../pack/plane.ts';
import { cellLayers, isEditable } from './layer-tree.ts';
import { groundOf, type Layer, type MapLevel, type MapSettings } from './settings.ts';

const TERRAIN_SYMBOLS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Tiles that the designer fixed on an auto-tiled layer. A pin is removed only when its own cell is painted. */
export function pinsPlane(layer: Layer): string {
  return `${layer.id}.pins`;
}

/**
 * The tiles of an imported layer. A tile is removed when its cell is painted, or when it no longer fits the terrain
 * around it.
 */
export function importedPlane(layer: Layer): string {
  return `${layer.id}.imported`;
}

/** The plane that stamps write to: a plain layer's tiles, or an auto-tiled layer's pins. */
export function stampPlane(layer: Layer): string {
  return layer.type === 'tiles' ? layer.id : pinsPlane(layer);
}

/** The sheet of each tile in the `stampPlane`: 0 for the layer's own, and n for the nth of the settings' `sheets`. */
export function sheetsPlane(layer: Layer): string {
  return `${layer.id}.sheets`;
}

export const SHEETS_LEGEND = 'sheets';

/** The plane that is named by a layer's id holds its corners, its filled cells, its values or its tiles. */
export function layerPlanes(layer: Layer, isGround = false, locked = layer.locked || !layer.visible): PlaneSpec[] {
  const { id: name, tileset } = layer;
  const tiles: PlaneSpec = { name, values: 'tiles', optional: true, locked, vocabulary: tileset };
  const sheets: PlaneSpec = {
    ...tiles,
    name: sheetsPlane(layer),
    values: { symbols: NUMBER_SYMBOLS, max: MAX_LEGEND },
    legend: SHEETS_LEGEND,
  };
  if (layer.type === 'tiles') return [tiles, sheets];
  const placed = [{ ...tiles, name: importedPlane(layer) }, { ...tiles, name: pinsPlane(layer) }, sheets];
  if (layer.type === 'rules')
    return [{ ...tiles, values: { symbols: NUMBER_SYMBOLS, max: MAX_VALUE }, vocabulary: layer.rules }, ...placed];
  const painted: PlaneSpec =
    layer.type === 'auto'
      ? { name, values: { symbols: '.#' }, optional: true, locked }
      : {
          name,
          values: { symbols: TERRAIN_SYMBOLS, max: NO_TERRAIN },
          onVertices: true,
          empty: layer.empty,
          optional: !isGround,
          locked,
          vocabulary: `${tileset}/${layer.set}`,
        };
  return [painted, ...placed];
}

export function mapPlanes(settings: MapSettings): PlaneSpec[] {
  const ground = groundOf(settings);
  return cellLayers(settings).flatMap((layer) =>
    layerPlanes(layer, layer === ground, !isEditable(settings, layer)).map((spec) => ({ ...spec, layer: layer.id })),
  );
}

/** Whether a layer has no planes yet. It is then empty, and its cells need not be read. */
export function isUntouched(level: MapLevel, layer: Layer): boolean {
  // Rules may also put tiles on empty cells.
  if (layer.type === 'rules' || (layer.type === 'corner' && layer.empty !== NO_TERRAIN)) return false;
  return !layerPlanes(layer).some(({ name }) => optionalPlane(level, name));
}

/** An auto-tiled layer's corners, filled cells or values, once it has been painted on. */
export function paintedOf(level: MapLevel, layer: Layer): ReadonlyGrid | undefined {
  return optionalPlane(level, layer.id) as ReadonlyGrid | undefined;
}

/** The tile that was put on a cell by hand or by an import, which may be `BLANK_TILE`; otherwise 0. */
export function placedTiles(level: MapLevel, layer: Layer): (index: number) => number {
  const names = layer.type === 'tiles' ? [layer.id] : [pinsPlane(layer), importedPlane(layer)];
  const planes = names.flatMap((name) => optionalPlane(level, name) ?? []);
  const upper = planes.at(0)?.cells;
  const lower = planes.at(1)?.cells;
  if (!upper) return () => 0;
  return lower ? (index) => upper[index] || lower[index] : (index) => upper[index];
}

/** The id of the sheet that a cell's tile is from. */
export function sheetReader(level: MapLevel, layer: Layer): (index: number) => string {
  const cells = optionalPlane(level, sheetsPlane(layer))?.cells;
  const ids = [layer.tileset, ...(level.settings.sheets ?? [])];
  return cells ? (index) => ids[cells[index]] ?? layer.tileset : () => layer.tileset;
}
