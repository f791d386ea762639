import { NO_TERRAIN } from '../../../autotile/sheet.ts';
import { isBlank } from '../../../autotile/tile-ref.ts';
import type { Grid } from '../../../grid/grid.ts';
import { cellLayers } from '../../../map/layer-tree.ts';
import { isUntouched, paintedOf, placedTiles } from '../../../map/planes.ts';
import { costOf, type CornerLayer, type Layer, type MapLevel } from '../../../map/settings.ts';
import { findRegions, type Regions } from './regions.ts';

/** Cell costs are whole numbers of this part of a cost. */
export const COST_UNIT = 100;

/** What it costs to enter each cell, in `COST_UNIT`s; 0 where a unit cannot go. */
export interface WalkMap extends Grid<Uint16Array> {
  cheapest: number;
  regions: Regions;
}

interface Cover {
  units: number;
  isCovered: (index: number) => boolean;
}

export function walkMapOf(level: MapLevel): WalkMap {
  const { width, height } = level;
  const cells = new Uint16Array(width * height);
  const readRow = rowReader(level);
  for (let y = 0; y < height; y++) readRow(y, 0, cells.subarray(y * width, (y + 1) * width));
  const cheapest = cellLayers(level.settings)
    .flatMap((layer) => (layer.type === 'corner' ? [...unitsByTerrain(layer)] : (coverUnits(layer) ?? [])))
    .reduce((least, units) => (units > 0 && units < least ? units : least), COST_UNIT);
  return { width, height, cells, cheapest, regions: findRegions({ width, height, cells }) };
}

/** Asks about single cells, without the work of a whole map. */
export function walkableReader(level: MapLevel): (x: number, y: number) => boolean {
  const readRow = rowReader(level);
  const cost = new Uint16Array(1);
  return (x, y) => {
    readRow(y, x, cost);
    return cost[0] > 0;
  };
}

function cornerLayers({ settings }: MapLevel): CornerLayer[] {
  return cellLayers(settings).filter((layer) => layer.type === 'corner');
}

function unitsByTerrain(layer: CornerLayer): Uint16Array {
  return Uint16Array.from({ length: NO_TERRAIN }, (_, terrain) =>
    layer.blocking ? 0 : Math.round((costOf(layer, terrain) ?? 0) * COST_UNIT),
  );
}

/** Fills `costs` with a stretch of a row. A cell costs the mean of its walkable corners, of which it needs three. */
function rowReader(level: MapLevel): (y: number, left: number, costs: Uint16Array) => void {
  const readCorners = cornerReader(level);
  const covers = coversOf(level);
  const top = new Uint16Array(level.width + 1);
  const bottom = new Uint16Array(level.width + 1);
  return (y, left, costs) => {
    readCorners(y, left, top.subarray(0, costs.length + 1));
    readCorners(y + 1, left, bottom.subarray(0, costs.length + 1));
    for (let x = 0; x < costs.length; x++) {
      const open = (top[x] ? 1 : 0) + (top[x + 1] ? 1 : 0) + (bottom[x] ? 1 : 0) + (bottom[x + 1] ? 1 : 0);
      const sum = top[x] + top[x + 1] + bottom[x] + bottom[x + 1];
      costs[x] = open === 4 ? (sum + 2) >> 2 : open === 3 ? Math.round(sum / 3) : 0;
    }
    const start = y * level.width + left;
    for (const { isCovered, units } of covers) {
      for (let x = 0; x < costs.length; x++) if (isCovered(start + x)) costs[x] = units;
    }
  };
}

/** A vertex costs what the top layer with a terrain on it says, and 1 where no layer has any. */
function cornerReader(level: MapLevel): (y: number, left: number, costs: Uint16Array) => void {
  const layers = cornerLayers(level).map((layer) => ({
    corners: paintedOf(level, layer)?.cells,
    units: unitsByTerrain(layer),
    empty: layer.empty,
  }));
  return (y, left, costs) => {
    const start = y * (level.width + 1) + left;
    costs.fill(COST_UNIT);
    for (const { corners, units, empty } of layers) {
      for (let x = 0; x < costs.length; x++) {
        const terrain = corners ? corners[start + x] : empty;
        if (terrain !== NO_TERRAIN) costs[x] = units[terrain];
      }
    }
  };
}

/** What the cells under an edge, blob or tile layer cost, if it has any say. */
function coverUnits(layer: Layer): number | undefined {
  if (layer.type === 'corner') return undefined;
  return layer.blocking ? 0 : layer.walkway && Math.round(layer.walkway * COST_UNIT);
}

/** The painted layers that have a say, with those that block last, since nothing overrules them. */
function coversOf(level: MapLevel): Cover[] {
  const covers = cellLayers(level.settings).flatMap((layer): Cover[] => {
    const units = coverUnits(layer);
    if (units === undefined || isUntouched(level, layer)) return [];
    const placedAt = placedTiles(level, layer);
    const filled = layer.type === 'auto' ? paintedOf(level, layer)?.cells : undefined;
    const isCovered = (index: number): boolean => {
      const placed = placedAt(index);
      return placed ? !isBlank(placed) : Boolean(filled?.[index]);
    };
    return [{ units, isCovered }];
  });
  return covers.sort((a, b) => Math.sign(b.units) - Math.sign(a.units));
}
