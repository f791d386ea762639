import { middleOf } from '../../../grid/geometry.ts';
import type { Level, Marker, Property } from '../../../pack/model.ts';
import type { TiledProperty } from '../model.ts';
import { NAME_PROPERTY, NOTES_PROPERTY, OWN_PREFIX, ownLevel, ownTags } from '../own-data.ts';
import type { BuiltMap, SharedTileset, TilesetToWrite } from './model.ts';

interface LayerFields {
  id: number;
  name: string;
  x: 0;
  y: 0;
  visible: boolean;
  opacity: number;
  locked?: true;
  properties?: TiledProperty[];
}

export interface ObjectToWrite {
  id: number;
  name: string;
  type: string;
  x: number;
  y: number;
  width: 0;
  height: 0;
  rotation: 0;
  visible: true;
  point: true;
  properties?: TiledProperty[];
}

export type LayerToWrite =
  | (LayerFields & { type: 'tilelayer'; width: number; height: number; data: Uint32Array })
  | (LayerFields & { type: 'objectgroup'; draworder: 'topdown'; objects: ObjectToWrite[] });

/** A finite map with flat layers and embedded tilesets, in the shape of Tiled's JSON. */
export interface MapToWrite {
  type: 'map';
  version: string;
  orientation: string;
  renderorder: 'right-down';
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  infinite: false;
  nextlayerid: number;
  nextobjectid: number;
  properties: TiledProperty[];
  tilesets: (TilesetToWrite & { firstgid: number })[];
  layers: LayerToWrite[];
}

export function assembleMap(
  level: Level,
  built: BuiltMap,
  describe: (tileset: SharedTileset) => TilesetToWrite,
): MapToWrite {
  const { bounds, cell } = built;
  const { width, height } = bounds;
  const used = [...new Set(built.layers.map(({ tileset }) => tileset))];
  let nextGid = 1;
  const tilesets = used.map((tileset) => {
    const described = { firstgid: nextGid, ...describe(tileset) };
    nextGid += described.tilecount;
    return described;
  });
  const gids = built.layers.map(({ tiles, tileset }) => {
    const offset = tilesets[used.indexOf(tileset)].firstgid - 1;
    return offset === 0 ? tiles.cells : tiles.cells.map((gid) => gid && gid + offset);
  });
  const layers = built.layers.map(({ name, visible, locked, opacity, properties }, index): LayerToWrite => ({
    type: 'tilelayer',
    ...{ id: index + 1, name, x: 0, y: 0, width, height, visible, opacity },
    locked: locked || undefined,
    properties: unlessEmpty(properties),
    data: gids[index],
  }));
  if (level.markers.length > 0) layers.push(markerLayer(level.markers, built, layers.length + 1));
  return {
    type: 'map',
    version: '1.8',
    orientation: built.geometry.name,
    renderorder: 'right-down',
    width,
    height,
    tilewidth: cell.width,
    tileheight: cell.height,
    infinite: false,
    nextlayerid: layers.length + 1,
    nextobjectid: level.markers.length + 1,
    properties: [...writeProperties(level.properties), ...levelProperties(level), ...built.properties(gids)],
    tilesets,
    layers,
  };
}

function levelProperties({ id, name, kind, width, height, seed, tags, notes }: Level): TiledProperty[] {
  return [
    { name: NAME_PROPERTY, type: 'string', value: name },
    { name: NOTES_PROPERTY, type: 'string', value: notes },
    ownTags.write([...tags]),
    ownLevel.write({ id, kind, width, height, seed }),
  ];
}

/** The layer is hidden, as markers are data for a game and not part of the picture. */
function markerLayer(markers: readonly Marker[], { bounds, geometry, cell }: BuiltMap, id: number): LayerToWrite {
  const objects = markers.map(({ name, type, x, y, properties }, index): ObjectToWrite => ({
    id: index + 1,
    name,
    type,
    ...geometry.toPixels(middleOf({ x: x - bounds.x, y: y - bounds.y }), cell),
    ...{ width: 0, height: 0, rotation: 0, visible: true, point: true },
    properties: unlessEmpty(writeProperties(properties)),
  }));
  return {
    type: 'objectgroup',
    id,
    name: 'Markers',
    x: 0,
    y: 0,
    visible: false,
    opacity: 1,
    draworder: 'topdown',
    objects,
  };
}

function writeProperties(properties: readonly Property[]): TiledProperty[] {
  return properties
    .filter(({ name }) => !name.startsWith(OWN_PREFIX))
    .map(({ name, type, value }) => ({ name, type, value: type === 'color' ? `#ff${value.slice(1)}` : value }));
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
