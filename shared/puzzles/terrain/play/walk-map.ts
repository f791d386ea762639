import { NO_TERRAIN } from '../../../autotile/sheet.ts';
import { tileDataOf } from '../../../autotile/tile-data.ts';
import { isBlank } from '../../../autotile/tile-ref.ts';
import type { Grid, Point } from '../../../grid/grid.ts';
import { cornerSetOf } from '../../../map/layer-art.ts';
import { cellLayers } from '../../../map/layer-tree.ts';
import type { RuleLayer } from '../../../map/layers.ts';
import { isUntouched, paintedOf, placedTiles } from '../../../map/planes.ts';
import { Blocks } from '../../../map/rules/blocks.ts';
import { valuesOf } from '../../../map/rules/rule-sets.ts';
import { layerKeys } from '../../../map/scene.ts';
import { costOf, type CornerLayer, type Layer, type MapLevel } from '../../../map/settings.ts';
import { emptyContext, type PackContext } from '../../../pack/context.ts';
import { CLOSED, obstaclesOf, usesTileField } from './obstacles.ts';
import { findRegions, type Regions } from './regions.ts';
import { staggerOf, type Joins } from './steps.ts';

/** Cell costs are stored as whole numbers: the real cost multiplied by this. */
export const COST_UNIT = 100;

/** What it costs to enter each cell, in `COST_UNIT`s; 0 where a unit cannot go. */
export interface WalkCosts extends Grid<Uint16Array>, Joins {}

export interface WalkMap extends WalkCosts {
  cheapest: number;
  regions: Regions;
}

/** The cost that a layer gives a cell, or undefined if it does not affect the cell. */
type Cover = (x: number, y: number) => number | undefined;

export function walkCostsOf(level: MapLevel, context: PackContext): WalkCosts {
  const { width, height } = level;
  const cells = new Uint16Array(width * height);
  const readRow = rowReader(level, context);
  for (let y = 0; y < height; y++) readRow(y, 0, cells.subarray(y * width, (y + 1) * width));
  const marks = obstaclesOf(level, context, bridgeReader(level));
  marks?.forEach((bits, index) => {
    if (bits & CLOSED) cells[index] = marks[index] = 0;
  });
  const stagger = staggerOf(level.settings);
  return { width, height, cells, ...(stagger && { stagger }), ...(marks?.some(Boolean) && { fences: marks }) };
}

/** The `closed` cells are left out of its paths and regions. */
export function walkMapOf(
  level: MapLevel,
  context: PackContext = emptyContext,
  closed: readonly Point[] = [],
): WalkMap {
  const costs = walkCostsOf(level, context);
  for (const { x, y } of closed) costs.cells[y * level.width + x] = 0;
  const layers = cellLayers(level.settings);
  const hasTileCosts = layers.some((layer) => layer.type === 'rules' || usesTileField(level, layer, context, 'cost'));
  const least = (known: number, units: number): number => (units > 0 && units < known ? units : known);
  const cheapest = layers
    .flatMap((layer) => (layer.type === 'corner' ? [...unitsByTerrain(layer, context)] : (coverUnits(layer) ?? [])))
    .reduce(least, hasTileCosts ? costs.cells.reduce(least, COST_UNIT) : COST_UNIT);
  return { ...costs, cheapest, regions: findRegions(costs) };
}

/** Asks about single cells. On a map without solids, that saves the work of a whole map. */
export function walkableReader(level: MapLevel, context: PackContext): (x: number, y: number) => boolean {
  const readRow = rowReader(level, context);
  const marks = obstaclesOf(level, context, bridgeReader(level));
  const cost = new Uint16Array(1);
  return (x, y) => {
    readRow(y, x, cost);
    return cost[0] > 0 && !(marks && marks[y * level.width + x] & CLOSED);
  };
}

function cornerLayers({ settings }: MapLevel): CornerLayer[] {
  return cellLayers(settings).filter((layer) => layer.type === 'corner');
}

function unitsByTerrain(layer: CornerLayer, { tilesets }: PackContext): Uint16Array {
  const set = cornerSetOf(layer, tilesets);
  return Uint16Array.from({ length: NO_TERRAIN }, (_, terrain) =>
    layer.blocking ? 0 : Math.round((costOf(layer, terrain, set) ?? 0) * COST_UNIT),
  );
}

/** Fills `costs` with a stretch of a row. A cell costs the mean of its walkable corners, of which it needs three. */
function rowReader(level: MapLevel, context: PackContext): (y: number, left: number, costs: Uint16Array) => void {
  const readCorners = cornerReader(level, context);
  const covers = coversOf(level, context);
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
    for (const unitsAt of covers) {
      for (let x = 0; x < costs.length; x++) costs[x] = unitsAt(left + x, y) ?? costs[x];
    }
  };
}

/** A vertex costs what the top layer with a terrain on it says, and 1 where no layer has any. */
function cornerReader(level: MapLevel, context: PackContext): (y: number, left: number, costs: Uint16Array) => void {
  const layers = cornerLayers(level).map((layer) => ({
    corners: paintedOf(level, layer)?.cells,
    units: unitsByTerrain(layer, context),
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

/** The cost of the cells that an edge, blob or tile layer covers, or undefined if it does not affect costs. */
function coverUnits(layer: Layer): number | undefined {
  if (layer.type === 'corner') return undefined;
  return layer.blocking ? 0 : layer.walkway && Math.round(layer.walkway * COST_UNIT);
}

/** The painted layers that affect costs, bottom first. Blocking layers come last, since nothing overrides them. */
function coversOf(level: MapLevel, context: PackContext): Cover[] {
  const layers = cellLayers(level.settings).toSorted((a, b) => Number(a.blocking) - Number(b.blocking));
  return layers.flatMap((layer) => {
    const hasTileCosts = !layer.blocking && usesTileField(level, layer, context, 'cost');
    const ofValues = layer.type === 'rules' && !layer.blocking ? valueCover(level, layer, context) : undefined;
    return [
      layerCover(level, layer) ?? [],
      hasTileCosts ? tileCover(level, layer, context) : [],
      ofValues ?? [],
    ].flat();
  });
}

function layerCover(level: MapLevel, layer: Layer): Cover | undefined {
  const units = coverUnits(layer);
  if (units === undefined || isUntouched(level, layer)) return undefined;
  const placedAt = placedTiles(level, layer);
  const filled = layer.type === 'auto' ? paintedOf(level, layer)?.cells : undefined;
  const blocks = layer.type === 'rules' ? new Blocks(level, layer) : undefined;
  return (x, y) => {
    const index = y * level.width + x;
    const placed = placedAt(index);
    return (placed ? !isBlank(placed) : (blocks?.valueOfCell(x, y) ?? filled?.[index])) ? units : undefined;
  };
}

/** Values count on the layer that holds them, and not again on those that draw them too. */
function valueCover(level: MapLevel, layer: RuleLayer, context: PackContext): Cover | undefined {
  const units: (number | undefined)[] = [];
  for (const { value, cost } of layer.source ? [] : valuesOf(level.settings, layer, context)) {
    if (cost !== undefined) units[value] = Math.round((cost ?? 0) * COST_UNIT);
  }
  const blocks = new Blocks(level, layer);
  return units.length > 0 ? (x, y) => units[blocks.valueOfCell(x, y)] : undefined;
}

function tileCover(level: MapLevel, layer: Layer, context: PackContext): Cover {
  const keys = layerKeys(level, layer, context);
  const known = new Map<number, number | undefined>();
  return (x, y) => {
    const key = keys.keyAt(x, y);
    if (!known.has(key)) {
      const costs = keys.stackOf(key).map(({ sheet, tile }) => sheet && tileDataOf(sheet, tile)?.cost);
      const cost = costs.findLast((each) => each !== undefined);
      known.set(key, cost === undefined ? undefined : Math.round((cost ?? 0) * COST_UNIT));
    }
    return known.get(key);
  };
}

/** Whether a walkway lies over a layer's tile. */
function bridgeReader(level: MapLevel): (layer: Layer, x: number, y: number) => boolean {
  const layers = cellLayers(level.settings);
  const walkways = layers.map((layer) => (layer.blocking ? undefined : layerCover(level, layer)));
  const above = new Map(
    layers.map((layer, index) => [layer, walkways.slice(index + 1).flatMap((cover) => cover ?? [])]),
  );
  return (layer, x, y) => above.get(layer)?.some((unitsAt) => unitsAt(x, y) !== undefined) ?? false;
}
