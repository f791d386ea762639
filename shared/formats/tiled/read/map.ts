import { InputError } from '../../../errors.ts';
import type { Rect } from '../../../grid/grid.ts';
import { requireCellCount } from '../../../limits.ts';
import { mapFormat } from '../../../map/format.ts';
import { layerIdFor, shownLayer, type MapLayer } from '../../../map/layers.ts';
import { MAX_LAYERS, type MapGrid, type MapLevel, type MapSettings } from '../../../map/settings.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { freeId } from '../../../free-id.ts';
import { createLevel, requireLevelSize } from '../../../pack/level.ts';
import type { Definition, Plane } from '../../../pack/model.ts';
import { parse } from '../../../paths.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import type { ImageReader } from '../../image-reader.ts';
import { readColor, readOpaqueColor } from '../colors.ts';
import { syntaxOf, type Json, type TiledLayer, type TiledMap } from '../model.ts';
import { ownLayer, ownLevel, ownRules } from '../own-data.ts';
import { readProperties } from '../properties.ts';
import { defined, kept, unlessEmpty, without, type Notes } from '../rest.ts';
import { CellLayerReader } from './cell-layer.ts';
import { imagePath } from './files.ts';
import { coversExactly, inLayer, type ListedLayer, type MapCells } from './layers.ts';
import { ObjectReader } from './objects.ts';
import type { TilesetReader } from './tilesets.ts';

/** A map's file, with the readers of its parts. */
export interface MapSource {
  map: TiledMap;
  layers: readonly ListedLayer[];
  cells: MapCells;
  tilesets: TilesetReader;
  images: ImageReader;
  definitions: readonly Definition[];
  source: ImportSource;
  notes: Localizable[];
}

const MAP_KEYS = [
  'type',
  'class',
  'orientation',
  'renderorder',
  'width',
  'height',
  'tilewidth',
  'tileheight',
  'parallaxoriginx',
  'parallaxoriginy',
  'infinite',
  'properties',
  'tilesets',
  'layers',
];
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

/** A level that holds all of the map. `tiled` fields have what the model has no place for. */
export function readMapLevel(from: MapSource): MapLevel {
  const { map, layers, cells, source, notes } = from;
  const size = { width: cells.bounds.width, height: cells.bounds.height };
  requireLevelSize(mapFormat, size);
  if (layers.length > MAX_LAYERS)
    throw new InputError(msg('the map is over the limit of {limit} layers', { limit: MAX_LAYERS }));
  cells.requireRoom();
  requireCellCount(layers.filter(({ layer }) => layer.type === 'tilelayer').length * size.width * size.height);

  const exported = ownLevel.read(map.properties);
  const seed = exported?.seed ?? 1;
  const { rest, ...head } = readHead(map, cells.bounds, notes);
  const listed = from.tilesets.readAll(map);
  const tilesets = listed.toSorted((a, b) => a.firstGid - b.firstGid);
  const keepsExportedSize = exported?.width === size.width && exported.height === size.height;
  const canAutoTile = !head.grid || head.grid.orientation === 'isometric';
  const cellLayers = new CellLayerReader({ tilesets, seed, keepsExportedSize, canAutoTile }, source, notes);
  const { definitions, tilesets: tilesetReader } = from;
  const nextId = map.nextobjectid || 1;
  const objects = new ObjectReader(
    { settings: { ...head, layers: [] }, tilesets, tilesetReader, definitions, nextId },
    source,
    notes,
  );
  const reader = new LayerReader(from, cellLayers, objects);
  const read = layers.map((each) => inLayer(each.layer, () => reader.read(each)));

  const onlyInTemplates = objects.templateSheets.filter(({ sheet }) => !listed.some((each) => each.sheet === sheet));
  const { properties, notes: propertyNotes } = readProperties(map.properties);
  const chunk = layers.flatMap(({ layer }) => layer.chunks ?? []).at(0);
  const settings: MapSettings = defined({
    ...head,
    layers: read.length > 0 ? read : [{ type: 'objects', id: 'objects', name: 'Objects', ...shownLayer, objects: [] }],
    sheets: cellLayers.otherSheets.length > 0 ? cellLayers.otherSheets : undefined,
    tiledSheets: [
      ...listed.map(({ sheet, firstGid, link }) => defined({ tileset: sheet.id, firstGid, link })),
      ...onlyInTemplates.map(({ sheet, link }) => ({ tileset: sheet.id, link })),
    ],
    ...kept(rest, {
      ...propertyNotes,
      $syntax: syntaxOf(source.path),
      $name: parse(source.path).name,
      $orientation: head.grid || map.orientation === 'orthogonal' ? undefined : map.orientation,
      $chunk: map.infinite && chunk ? { width: chunk.width, height: chunk.height } : undefined,
      $missingTemplates: unlessEmpty([...objects.missingTemplates]),
      $templates: objects.templates.size > 0 ? Object.fromEntries(objects.templates) : undefined,
    }),
  });
  return createLevel(mapFormat, { ...size, seed, settings, properties, planes: reader.planes, uid: 'imported' });
}

function readHead(map: TiledMap, bounds: Rect, notes: Localizable[]): Omit<MapSettings, 'layers'> & { rest: Json } {
  const grid = readGrid(map);
  if (!grid && map.orientation !== 'orthogonal') {
    notes.push(
      msg('The orientation "{orientation}" is kept, but the map is shown as an orthogonal one.', {
        orientation: map.orientation,
      }),
    );
  }
  const background = readColor(map.backgroundcolor);
  const { parallaxoriginx: x, parallaxoriginy: y } = map;
  const rest = without(map, [
    ...MAP_KEYS,
    ...(background ? ['backgroundcolor'] : []),
    ...(grid && 'staggerAxis' in grid ? ['staggeraxis', 'staggerindex'] : []),
    ...(grid && 'sideLength' in grid ? ['hexsidelength'] : []),
  ]);
  return defined({
    cell: { width: map.tilewidth, height: map.tileheight },
    grid,
    renderOrder: map.renderorder === 'right-down' ? undefined : map.renderorder,
    background,
    parallaxOrigin: x || y ? { x, y } : undefined,
    origin: map.infinite ? { x: bounds.x, y: bounds.y, size: { width: map.width, height: map.height } } : undefined,
    class: map.class || undefined,
    rest,
  });
}

function readGrid({ orientation, staggeraxis, staggerindex, hexsidelength = 0 }: TiledMap): MapGrid | undefined {
  if (orientation === 'isometric') return { orientation };
  const stagger = {
    staggerAxis: staggeraxis === 'x' ? 'x' : 'y',
    staggerIndex: staggerindex === 'even' ? 'even' : 'odd',
  } as const;
  if (orientation === 'staggered') return { orientation, ...stagger };
  return orientation === 'hexagonal' ? { orientation, ...stagger, sideLength: hexsidelength } : undefined;
}

/** A layer's own fields, the keys of the file that they come from, and notes. */
interface Content {
  fields: MapLayer;
  keys: string[];
  notes?: Notes;
}

class LayerReader {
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
