import { z } from 'zod';
import { NO_TERRAIN, type AutoSet, type Sheet } from '../autotile/sheet.ts';
import { EARTH } from '../autotile/terrain-set.ts';
import { squareGeometry, type Geometry } from '../grid/geometry.ts';
import type { Level } from '../pack/model.ts';
import { pixelsSchema } from '../schemas.ts';

export const MAX_LAYERS = 256;
export const MIN_COST = 0.1;
export const MAX_COST = 500;

/** Every map has square cells. */
export const mapGeometry: Geometry = squareGeometry;

const common = {
  /** Names the layer's planes. */
  id: z.string().regex(/^[a-z][a-z0-9-]*$/),
  name: z.string(),
  tileset: z.string(),
  visible: z.boolean(),
  locked: z.boolean(),
  opacity: z.number().min(0).max(1),
  /** Units cannot enter the cells that it covers. */
  blocking: z.boolean(),
  /** Scales tiles to the cell. Otherwise they keep their pixel size, and stand on the cell's bottom left. */
  stretch: z.boolean(),
};

const cost = z.number().min(MIN_COST).max(MAX_COST);

/** Makes the cells that the layer covers walkable at this cost, whatever the terrain, as a bridge does. */
const walkway = cost.optional();

const layerSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('corner'),
    ...common,
    set: z.string(),
    /** The terrain of new and erased corners. */
    empty: z.int().min(0).max(NO_TERRAIN),
    /** By terrain. Null is impassable, and a terrain that is not listed costs 1. */
    costs: z.array(cost.nullable()).max(NO_TERRAIN),
  }),
  z.strictObject({ type: z.literal('auto'), ...common, set: z.string(), walkway }),
  z.strictObject({ type: z.literal('tiles'), ...common, walkway }),
]);

export const settingsSchema = z.strictObject({
  /** In exported pixels. */
  cell: z.strictObject({ width: pixelsSchema.min(1), height: pixelsSchema.min(1) }),
  /** Bottom first. */
  layers: z
    .array(layerSchema)
    .min(1)
    .max(MAX_LAYERS)
    .refine((layers) => new Set(layers.map(({ id }) => id)).size === layers.length, 'two layers have the same id'),
});

export type MapSettings = z.infer<typeof settingsSchema>;
export type MapLevel = Level<MapSettings>;
export type Layer = z.infer<typeof layerSchema>;
export type CornerLayer = Extract<Layer, { type: 'corner' }>;

const classic = { tileset: 'classic', visible: true, locked: false, opacity: 1, blocking: false, stretch: true };

export const groundLayer: CornerLayer = {
  type: 'corner',
  id: 'ground',
  name: 'Ground',
  ...classic,
  set: 'ground',
  empty: EARTH,
  costs: [null, 1, null, 1],
};

export const defaultSettings: MapSettings = {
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
  const fields = { id, name, ...classic, tileset: sheet.id };
  if (!set) return { type: 'tiles', ...fields };
  if (set.type !== 'corner') return { type: 'auto', ...fields, set: set.id };
  const isClassic = sheet.id === groundLayer.tileset;
  return { type: 'corner', ...fields, set: set.id, empty: NO_TERRAIN, costs: isClassic ? groundLayer.costs : [] };
}

/** The lowest layer of corner terrain. A map made of plain tiles has none. */
export function groundOf({ layers }: MapSettings): CornerLayer | undefined {
  return layers.find((layer) => layer.type === 'corner');
}

/** The layer with this id or, as when the designer comes from another level, the lowest. */
export function activeLayer({ layers }: MapSettings, id: string | undefined): Layer {
  return layers.find((layer) => layer.id === id) ?? layers[0];
}

export function isClassicGround({ tileset, set }: CornerLayer): boolean {
  return tileset === groundLayer.tileset && set === groundLayer.set;
}

/** Null for a terrain that cannot be walked on. */
export function costOf({ costs }: CornerLayer, terrain: number): number | null {
  return terrain < costs.length ? costs[terrain] : 1;
}
