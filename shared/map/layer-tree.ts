import type { Point } from '../grid/grid.ts';
import { memoize } from '../memoize.ts';
import { isCellLayer, type Layer, type MapLayer, type ObjectLayer } from './layers.ts';

// Layers are stored as one list, in which each names its group. Members of one group lie in the order of that list.

interface Layered {
  layers: readonly MapLayer[];
}

/** A layer with the settings of its enclosing groups applied. */
export interface PlacedLayer<Type extends MapLayer = MapLayer> {
  layer: Type;
  /** How many groups it is in. */
  depth: number;
  visible: boolean;
  locked: boolean;
  opacity: number;
  offset: Point;
  parallax: Point;
  tint: string | undefined;
  overUnit: boolean;
}

const TOP: Omit<PlacedLayer, 'layer'> = {
  depth: -1,
  visible: true,
  locked: false,
  opacity: 1,
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  tint: undefined,
  overUnit: false,
};

const membersByGroup = memoize((layers: readonly MapLayer[]) => {
  const groups = new Map(layers.filter(({ type }) => type === 'group').map((group) => [group.id, group]));
  // A merge can leave a layer in a group that is gone, or two groups in each other. Such layers go to the top level.
  const groupOf = (layer: MapLayer): string | undefined => {
    const seen = new Set<MapLayer>();
    for (let outer = groups.get(layer.group ?? ''); outer && !seen.has(outer); outer = groups.get(outer.group ?? '')) {
      seen.add(outer);
    }
    return seen.size === 0 || seen.has(layer) ? undefined : layer.group;
  };
  const members = new Map<string | undefined, MapLayer[]>();
  for (const layer of layers) members.set(groupOf(layer), [...(members.get(groupOf(layer)) ?? []), layer]);
  return members;
});

/** The layers directly in a group, or the top-level layers if no id is given. Bottom first. */
export function membersOf({ layers }: Layered, group?: string): readonly MapLayer[] {
  return membersByGroup(layers).get(group) ?? [];
}

const placeAll = memoize((layers: readonly MapLayer[]) => {
  const place = (outer: Omit<PlacedLayer, 'layer'>, group?: string): PlacedLayer[] =>
    membersOf({ layers }, group).flatMap((layer) => {
      const { offset = TOP.offset, parallax = TOP.parallax } = layer;
      const placed = {
        layer,
        depth: outer.depth + 1,
        visible: outer.visible && layer.visible,
        locked: outer.locked || layer.locked,
        opacity: outer.opacity * layer.opacity,
        offset: { x: outer.offset.x + offset.x, y: outer.offset.y + offset.y },
        parallax: { x: outer.parallax.x * parallax.x, y: outer.parallax.y * parallax.y },
        tint: outer.tint && layer.tint ? multiply(outer.tint, layer.tint) : (outer.tint ?? layer.tint),
        overUnit: outer.overUnit || (layer.overUnit ?? false),
      };
      return layer.type === 'group' ? [...place(placed, layer.id), placed] : [placed];
    });
  const all = place(TOP);
  return {
    all,
    byId: new Map(all.map((placed) => [placed.layer.id, placed])),
    cells: all.map(({ layer }) => layer).filter(isCellLayer),
    objects: all.map(({ layer }) => layer).filter((layer) => layer.type === 'objects'),
  };
});

/** Every layer in drawing order, bottom first. A group follows its members, so a list from the top shows it first. */
export function placedLayers({ layers }: Layered): readonly PlacedLayer[] {
  return placeAll(layers).all;
}

/** A layer that is not in the list, such as that of the markers, is in no group. */
export function placedLayer<Type extends MapLayer>({ layers }: Layered, layer: Type): PlacedLayer<Type> {
  return { ...(placeAll(layers).byId.get(layer.id) ?? placeAll([layer]).all[0]), layer };
}

/** In drawing order. */
export function cellLayers({ layers }: Layered): readonly Layer[] {
  return placeAll(layers).cells;
}

/** In drawing order. */
export function objectLayers({ layers }: Layered): readonly ObjectLayer[] {
  return placeAll(layers).objects;
}

/** Brushes and selections leave a locked or hidden layer alone. */
export function isEditable(settings: Layered, layer: MapLayer): boolean {
  const { visible, locked } = placedLayer(settings, layer);
  return visible && !locked;
}

/** A layer and, if it is a group, all that is inside it. */
export function withMembers(settings: Layered, layer: MapLayer): MapLayer[] {
  return [...membersOf(settings, layer.id).flatMap((member) => withMembers(settings, member)), layer];
}

function multiply(first: string, second: string): string {
  const channel = (color: string, at: number): number => parseInt(color.slice(at, at + 2) || 'ff', 16);
  const products = [1, 3, 5, 7].map((at) => Math.round((channel(first, at) * channel(second, at)) / 255));
  return `#${products.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
