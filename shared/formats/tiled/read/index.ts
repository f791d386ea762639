import { z } from 'zod';
import { InputError } from '../../../errors.ts';
import { validate } from '../../../json.ts';
import { isMap } from '../../../map/format.ts';
import { tiledFileOf } from '../../../map/tiled-file.ts';
import { distinctTexts } from '../../../message-lists.ts';
import { msg, type Localizable } from '../../../messages.ts';
import type { Level } from '../../../pack/model.ts';
import { contentUid } from '../../../pack/uids.ts';
import { parse } from '../../../paths.ts';
import type { Imported, ImportSource } from '../../../puzzles/file-format.ts';
import { safeFileName } from '../../file-names.ts';
import { ImageReader } from '../../image-reader.ts';
import { fileChecksum } from '../fingerprint.ts';
import { mapSchema, type TiledMap } from '../model.ts';
import { NAME_PROPERTY, NOTES_PROPERTY, ownLevel, ownTags, textProperty } from '../own-data.ts';
import { readBoard, readDefinitions } from './board.ts';
import { parseTiledFile, type TiledFile } from './files.ts';
import { listLayers, MapCells } from './layers.ts';
import { readMapLevel, type MapSource } from './map.ts';
import { asExported } from './own-map.ts';
import { TilesetReader } from './tilesets.ts';

const anyObject = z.record(z.string(), z.unknown());

/** Reads a map as one level, or a tileset as one sheet. */
export function readTiled(source: ImportSource, parsed?: TiledFile): Imported {
  try {
    return readFile(source, parsed ?? parseTiledFile(source.path, source.bytes, source.encoding));
  } catch (error) {
    const overflowed = error instanceof RangeError && error.message.includes('call stack');
    throw overflowed ? new InputError(msg('its groups or properties are nested too deeply')) : error;
  }
}

function readFile(source: ImportSource, file: TiledFile): Imported {
  const notes: Localizable[] = [];
  const images = new ImageReader('tiled', source, notes);
  const tilesets = new TilesetReader(source, images, notes);
  const json = anyObject.safeParse(file.json).data ?? {};
  const result = (content: Pick<Imported, 'levels' | 'definitions'>): Imported => ({
    ...content,
    tilesets: tilesets.sheets,
    images: images.all,
    notes: distinctTexts(notes),
  });
  if (!('layers' in json)) {
    if (!('tilewidth' in json || json.type === 'tileset'))
      throw new InputError(msg('this is not a Tiled map or tileset'));
    tilesets.readFile(file);
    return result({ levels: [], definitions: [] });
  }
  const map = validate(mapSchema, json);
  const layers = listLayers(map.layers);
  const definitions = readDefinitions(map, notes);
  const cells = new MapCells(map, layers, source);
  const level = readLevel({ map, layers, cells, tilesets, images, definitions, source, notes });
  const origin = isMap(level) ? [tiledFileOf(level, source.path, fileChecksum(source.bytes))] : [];
  return result({ levels: [level], definitions: [...definitions, ...origin] });
}

function readLevel(from: MapSource): Level {
  const { map, source, tilesets } = from;
  const id = levelId(map, source.path);
  const readMap = (): Level =>
    ownLevel.read(map.properties) ? asExported(readMapLevel(from), tilesets.sheets) : readMapLevel(from);
  const level = {
    ...(readBoard(from) ?? readMap()),
    id,
    name: textProperty(map.properties, NAME_PROPERTY) ?? id,
    notes: textProperty(map.properties, NOTES_PROPERTY) ?? '',
    tags: ownTags.read(map.properties) ?? [],
  };
  return { ...level, uid: contentUid(level) };
}

/** The file's name without its extension, or the original id if the export had to change it to make a file name. */
function levelId(map: TiledMap, path: string): string {
  const { base, name, ext } = parse(path);
  const exported = ownLevel.read(map.properties)?.id;
  return exported !== undefined && safeFileName(exported + ext) === base ? exported : name;
}
