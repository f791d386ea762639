import { z } from 'zod';
import { isometricSheet, propSheet } from '../autotile/built-in-sheets.ts';
import { NO_TERRAIN, type AutoSet, type CornerSet, type Sheet } from '../autotile/sheet.ts';
import { EARTH } from '../autotile/terrain-set.ts';
import { isCollection } from '../autotile/tile-data.ts';
import { squareGeometries, type Geometry } from '../grid/geometry.ts';
import { isometricGeometry } from '../grid/isometric.ts';
import { staggeredGeometry } from '../grid/staggered.ts';
import { msg } from '../messages.ts';
import { MAX_LEGEND } from '../pack/legend.ts';
import { uidSchema, type Level } from '../pack/model.ts';
import { annotationFields } from '../properties.ts';
import { refusedWith } from '../schema-problems.ts';
import { colorWithAlphaSchema, pixelsSchema, pointSchema } from '../schemas.ts';
import { cellLayers, placedLayer } from './layer-tree.ts';
import { layerSchema, shownLayer, type CornerLayer, type Layer, type MapLayer } from './layers.ts';

export type { CornerLayer, Layer };

export const MAX_LAYERS = 1024;

const staggered = { staggerAxis: z.enum(['x', 'y']), staggerIndex: z.enum(['odd', 'even']) };

/** The names are Tiled's. */
const gridSchema = z.discriminatedUnion('orientation', [
  z.strictObject({ orientation: z.literal('isometric') }),
  z.strictObject({ orientation: z.literal('staggered'), ...staggered }),
  /** `sideLength` is that of a cell's two sides that run along the staggered axis, in exported pixels. */
  z.strictObject({ orientation: z.literal('hexagonal'), ...staggered, sideLength: pixelsSchema }),
]);

const placeSchema = z.strictObject({
  world: uidSchema,
  /** The top left of the map's picture, in pixels. */
  x: z.int(),
  y: z.int(),
  /** The floor, where maps lie over each other. 0 if absent. */
  depth: z.int().optional(),
});

export const settingsSchema = z.strictObject({
  /** The box around one cell, in exported pixels. */
  cell: z.strictObject({ width: pixelsSchema.min(1), height: pixelsSchema.min(1) }),
  /** Absent for rows and columns of rectangles. */
  grid: gridSchema.optional(),
  /** Which tiles are in front where they overlap. `right-down` if absent. */
  renderOrder: z.enum(['right-down', 'right-up', 'left-down', 'left-up']).optional(),
  background: colorWithAlphaSchema.optional(),
  /** When the view is centred on this point, parallax moves no layer. */
  parallaxOrigin: pointSchema.optional(),
  /**
   * Only on a map that is infinite in Tiled: the Tiled cell at the level's top left, and the size that its file states.
   */
  origin: z
    .strictObject({ x: z.int(), y: z.int(), size: z.strictObject({ width: z.int(), height: z.int() }) })
    .optional(),
  /** Only on a map that is part of a world. */
  place: placeSchema.optional(),
  class: annotationFields.class,
  /** Bottom first. See `layer-tree.ts` for groups. */
  layers: z
    .array(layerSchema)
    .min(1)
    .max(MAX_LAYERS)
    .refine(
      (layers) => new Set(layers.map(({ id }) => id)).size === layers.length,
      refusedWith(msg('two layers have the same id')),
    ),
  /** The sheets that the numbers in every layer's `sheetsPlane` stand for. */
  sheets: z.array(z.string()).max(MAX_LEGEND).optional(),
  /** Only on a map from Tiled: its tilesets in their order, used or not, with the numbers of their first tiles. One that only a template uses has none. */
  tiledSheets: z
    .array(z.strictObject({ tileset: z.string(), firstGid: z.int().min(1).optional(), link: z.string().optional() }))
    .optional(),
  tiled: annotationFields.tiled,
});

export type MapSettings = z.infer<typeof settingsSchema>;
export type MapGrid = z.infer<typeof gridSchema>;
export type Place = z.infer<typeof placeSchema>;
export type MapLevel = Level<MapSettings>;

export function geometryOf({ grid, cell, renderOrder = 'right-down' }: MapSettings): Geometry {
  if (!grid) return squareGeometries[renderOrder];
  if (grid.orientation === 'isometric') return isometricGeometry;
  const side = grid.orientation === 'hexagonal' ? grid.sideLength : undefined;
  return staggeredGeometry({ axis: grid.staggerAxis, index: grid.staggerIndex, side }, cell);
}

const classic = { tileset: 'classic', ...shownLayer, blocking: false, stretch: true };

export const groundLayer: CornerLayer = {
  type: 'corner',
  id: 'ground',
  name: 'Ground',
  ...classic,
  set: 'ground',
  empty: EARTH,
  costs: [null, 1, null, 1],
};

export const defaultSettings: MapSettings & { layers: Layer[] } = {
  cell: { width: 32, height: 32 },
  layers: [
    groundLayer,
    { type: 'auto', id: 'roads', name: 'Roads', ...classic, set: 'roads' },
    { type: 'auto', id: 'walls', name: 'Walls', ...classic, set: 'walls', blocking: true },
    { type: 'tiles', id: 'decor', name: 'Decor', ...classic },
  ],
};

/** An empty layer that paints with `set`, or with plain tiles if there is none. */
export function createLayer(id: string, name: string, sheet: Sheet, set?: AutoSet): Layer {
  const fields = { id, name, ...classic, tileset: sheet.id, stretch: sheet !== propSheet && !isCollection(sheet) };
  if (!set) return { type: 'tiles', ...fields };
  if (set.type !== 'corner') return { type: 'auto', ...fields, set: set.id };
  const isClassic = sheet.id === groundLayer.tileset || sheet === isometricSheet;
  return { type: 'corner', ...fields, set: set.id, empty: NO_TERRAIN, costs: isClassic ? groundLayer.costs : [] };
}

/** The lowest layer of corner terrain. A map made of plain tiles has none. */
export function groundOf(settings: MapSettings): CornerLayer | undefined {
  return cellLayers(settings).find((layer) => layer.type === 'corner');
}

/** Whether the ground hides all that is behind the map. */
export function hasSolidGround(settings: MapSettings): boolean {
  const ground = groundOf(settings);
  if (!ground || ground.empty === NO_TERRAIN) return false;
  const { visible, opacity } = placedLayer(settings, ground);
  return visible && opacity === 1;
}

/** The layer with this id. If there is none, as after switching levels, the lowest layer with cells of its own. */
export function activeLayer(settings: MapSettings, id: string | undefined): MapLayer {
  const { layers } = settings;
  return (
    layers.find((layer) => layer.id === id) ??
    cellLayers(settings).find((layer) => layer.type !== 'rules' || !layer.source) ??
    layers[0]
  );
}

export function isClassicGround({ tileset, set }: CornerLayer): boolean {
  return tileset === groundLayer.tileset && set === groundLayer.set;
}

/** Null for a terrain that cannot be walked on. */
export function costOf({ costs }: Pick<CornerLayer, 'costs'>, terrain: number, set?: CornerSet): number | null {
  const { cost = 1 } = terrain < costs.length ? { cost: costs[terrain] } : (set?.terrains.at(terrain) ?? {});
  return cost;
}
