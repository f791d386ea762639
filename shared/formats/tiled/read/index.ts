import { z } from 'zod';
import { InputError } from '../../../errors.ts';
import { validate } from '../../../json.ts';
import { distinctTexts } from '../../../message-lists.ts';
import { msg, type Localizable } from '../../../messages.ts';
import type { Level } from '../../../pack/model.ts';
import { identifyMarkers } from '../../../pack/uids.ts';
import { parse } from '../../../paths.ts';
import type { Imported, ImportSource } from '../../../puzzles/file-format.ts';
import { safeFileName } from '../../file-names.ts';
import { mapSchema, type TiledMap } from '../model.ts';
import { NAME_PROPERTY, NOTES_PROPERTY, ownLevel, ownTags, textProperty } from '../own-data.ts';
import { readBoard, readDefinitions } from './board.ts';
import { parseTiledFile } from './files.ts';
import { requireGeometry } from './geometry.ts';
import { readLayers } from './layers.ts';
import { readMarkers } from './markers.ts';
import { readProperties } from './properties.ts';
import { TerrainReader } from './terrain.ts';
import { TilesetReader } from './tilesets.ts';

const anyObject = z.record(z.string(), z.unknown());

/** Reads a map as one level, or a tileset as one sheet. */
export function readTiled(source: ImportSource): Imported {
  try {
    return readFile(source);
  } catch (error) {
    const overflowed = error instanceof RangeError && error.message.includes('call stack');
    throw overflowed ? new InputError(msg('its groups or properties are nested too deeply')) : error;
  }
}

function readFile(source: ImportSource): Imported {
  const notes: Localizable[] = [];
  const tilesets = new TilesetReader(source, notes);
  const json = anyObject.safeParse(parseTiledFile(source.path, source.bytes, source.encoding)).data ?? {};
  const levels: Level[] = [];
  const map = 'layers' in json ? validate(mapSchema, json) : undefined;
  if (map) levels.push(readMap(map, tilesets, source, notes));
  else if (!('tilewidth' in json || json.type === 'tileset'))
    throw new InputError(msg('this is not a Tiled map or tileset'));
  else if (!tilesets.read(json, source.path))
    throw new InputError(msg('only a tileset that is one image file can be imported'));

  const art = tilesets.sheets.flatMap(({ sheet, image }) => (image ? { sheet, image } : []));
  return {
    levels,
    definitions: map ? readDefinitions(map, notes) : [],
    tilesets: art.map(({ sheet }) => sheet),
    images: art.map(({ image }) => image),
    notes: distinctTexts(notes),
  };
}

function readMap(map: TiledMap, tilesets: TilesetReader, source: ImportSource, notes: Localizable[]): Level {
  requireGeometry(map);
  if (map.backgroundcolor) notes.push(msg('The background colour was left out.'));
  const layers = readLayers(map, notes);
  const level =
    readBoard(map, layers, source, notes) ?? new TerrainReader(map, layers, source, notes).read(tilesets.readAll(map));

  // A board lies in the middle of its map, inside its border.
  const { bounds } = layers;
  const { width, height } = level;
  const x = bounds.x + Math.floor((bounds.width - width) / 2);
  const y = bounds.y + Math.floor((bounds.height - height) / 2);
  const id = levelId(map, source.path);
  return {
    ...level,
    id,
    name: textProperty(map.properties, NAME_PROPERTY) ?? id,
    notes: textProperty(map.properties, NOTES_PROPERTY) ?? '',
    tags: ownTags.read(map.properties) ?? [],
    properties: readProperties(map.properties, notes),
    markers: identifyMarkers(readMarkers(layers.objectLayers, map, { x, y, width, height }, source, notes)),
  };
}

/** The file's stem, or the id that had to be changed to make that file's name. */
function levelId(map: TiledMap, path: string): string {
  const { base, name, ext } = parse(path);
  const exported = ownLevel.read(map.properties)?.id;
  return exported !== undefined && safeFileName(exported + ext) === base ? exported : name;
}
