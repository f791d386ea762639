import { InputError } from '../../../errors.ts';
import type { Rect } from '../../../grid/grid.ts';
import { requireCellCount } from '../../../limits.ts';
import { mapFormat } from '../../../map/format.ts';
import { shownLayer } from '../../../map/layers.ts';
import { MAX_LAYERS, type MapGrid, type MapLevel, type MapSettings } from '../../../map/settings.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { createLevel, requireLevelSize } from '../../../pack/level.ts';
import type { Definition } from '../../../pack/model.ts';
import { parse } from '../../../paths.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import type { ImageReader } from '../../image-reader.ts';
import { readColor } from '../colors.ts';
import { syntaxOf, type Json, type TiledMap } from '../model.ts';
import { ownLevel } from '../own-data.ts';
import { readProperties } from '../properties.ts';
import { defined, kept, unlessEmpty, without } from '../rest.ts';
import { CellLayerReader } from './cell-layer.ts';
import { LayerReader } from './layer-reader.ts';
import { inLayer, type ListedLayer, type MapCells } from './layers.ts';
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
