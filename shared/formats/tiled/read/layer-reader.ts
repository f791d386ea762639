import { freeId } from '../../../free-id.ts';
import { layerIdFor, shownLayer, type MapLayer } from '../../../map/layers.ts';
import { msg } from '../../../messages.ts';
import type { Plane } from '../../../pack/model.ts';
import { parse } from '../../../paths.ts';
import { readColor, readOpaqueColor } from '../colors.ts';
import type { TiledLayer } from '../model.ts';
import { ownLayer, ownRules } from '../own-data.ts';
import { readProperties } from '../properties.ts';
import { defined, kept, without, type Notes } from '../rest.ts';
import type { CellLayerReader } from './cell-layer.ts';
import { imagePath } from './files.ts';
import { coversExactly, type ListedLayer } from './layers.ts';
import type { MapSource } from './map.ts';
import type { ObjectReader } from './objects.ts';

const LAYER_KEYS = [
  'type',
  'id',
  'name',
  'class',
  'x',
  'y',
  'visible',
  'locked',
  'opacity',
  'offsetx',
  'offsety',
  'parallaxx',
  'parallaxy',
  'properties',
  'layers',
  'objects',
];
const CELL_KEYS = ['width', 'height', 'startx', 'starty', 'data', 'chunks'];

/** A layer's own fields, the keys of the file that they come from, and notes. */
interface Content {
  fields: MapLayer;
  keys: string[];
  notes?: Notes;
}

/** Reads a map's layers in order, and collects their planes. */
export class LayerReader {
  readonly planes: Record<string, Plane> = {};
  private readonly ids = new Map<ListedLayer, string>();
  private readonly taken = new Set<string>();
  private readonly numbers = new Set<number>();
  private nextNumber: number;

  constructor(
    private readonly from: MapSource,
    private readonly cellLayers: CellLayerReader,
    private readonly objects: ObjectReader,
  ) {
    this.nextNumber = from.map.nextlayerid || 1;
  }

  read(listed: ListedLayer): MapLayer {
    const { layer } = listed;
    const { name, visible, locked, opacity, offsetx, offsety, parallaxx, parallaxy, mode } = layer;
    const own = ownLayer.read(layer.properties)?.settings;
    const id = freeId(own?.id ?? layerIdFor(name), this.taken);
    this.taken.add(id);
    this.ids.set(listed, id);
    if (mode !== undefined && mode !== 'normal') {
      this.from.notes.push(msg('The blend mode of the layer "{name}" is kept, but not shown.', { name }));
    }
    const { fields, keys, notes } = this.contentOf(id, layer);
    // As in Tiled, a layer of an old map gets its id as it is read.
    const tiledId = layer.id || this.nextNumber++;
    const $sharesId = this.numbers.has(tiledId) || undefined;
    this.numbers.add(tiledId);
    const tint = readColor(layer.tintcolor);
    const { properties, notes: propertyNotes } = readProperties(layer.properties);
    const position = layer.type === 'tilelayer' ? {} : { x: layer.x || undefined, y: layer.y || undefined };
    const rest = { ...without(layer, [...LAYER_KEYS, ...keys, ...(tint ? ['tintcolor'] : [])]), ...position };
    return defined({
      ...withRules(fields, ownRules.read(layer.properties) ?? {}),
      ...{ name, visible, locked, opacity },
      group: listed.group && this.ids.get(listed.group),
      offset: offsetx || offsety ? { x: offsetx, y: offsety } : undefined,
      parallax: parallaxx !== 1 || parallaxy !== 1 ? { x: parallaxx, y: parallaxy } : undefined,
      tint,
      tiledId,
      class: layer.class || undefined,
      properties,
      ...kept(rest, { ...propertyNotes, ...notes, $sharesId }),
    });
  }

  private contentOf(id: string, layer: TiledLayer): Content {
    const common = { id, name: layer.name, ...shownLayer };
    if (layer.type === 'group') return { fields: { type: 'group', ...common }, keys: [] };
    if (layer.type === 'tilelayer') return this.readCells(id, layer);
    if (layer.type === 'objectgroup') {
      const color = readColor(layer.color);
      const objects = layer.objects.map((object) => this.objects.read(object));
      const keepOrder = layer.draworder === 'index' || undefined;
      return {
        fields: { type: 'objects', ...common, color, keepOrder, objects },
        keys: ['draworder', ...(color ? ['color'] : [])],
      };
    }
    const { images, source } = this.from;
    const path = imagePath(source.path, layer);
    const image = path && images.read(parse(path).name, path, readOpaqueColor(layer.transparentcolor)).image.id;
    return {
      fields: {
        type: 'image',
        ...common,
        image,
        repeatX: layer.repeatx || undefined,
        repeatY: layer.repeaty || undefined,
      },
      keys: ['image', 'repeatx', 'repeaty', ...(image ? ['transparentcolor'] : [])],
    };
  }

  private readCells(id: string, layer: TiledLayer): Content {
    const { cells, map } = this.from;
    const patches = cells.patchesOf(layer);
    const odd = map.infinite
      ? undefined
      : patches.find((patch) => !layer.chunks && !coversExactly(patch, cells.bounds));
    const $area = odd && {
      ...{ x: odd.x, y: odd.y, width: odd.width, height: odd.height },
      map: { width: map.width, height: map.height },
      outside: cells.tilesOutside(odd),
    };
    const { layer: fields, planes } = this.cellLayers.read(id, layer, cells.gridOf(patches));
    Object.assign(this.planes, planes);
    return { fields, keys: CELL_KEYS, notes: { $area } };
  }
}

/** Applies the movement rules that a layer of this type can have. */
function withRules(
  layer: MapLayer,
  { overUnit, blocking, walkway, costs }: NonNullable<ReturnType<typeof ownRules.read>>,
): MapLayer {
  if (layer.type === 'group' || layer.type === 'image') return { ...layer, overUnit };
  if (layer.type === 'objects') return { ...layer, overUnit, blocking };
  const rules = { overUnit, blocking: blocking ?? layer.blocking };
  return layer.type === 'corner'
    ? { ...layer, ...rules, costs: costs ?? layer.costs }
    : { ...layer, ...rules, walkway: walkway ?? layer.walkway };
}
