import { classicSheet } from '../../../autotile/classic-sheet.ts';
import { slotsIn } from '../../../autotile/sheet-tiles.ts';
import type { Sheet } from '../../../autotile/sheet.ts';
import { MAX_SHEET_SIDE } from '../../../autotile/tile-ref.ts';
import { pixelsOf } from '../../../draw/bitmap.ts';
import { InputError, within } from '../../../errors.ts';
import type { Size } from '../../../grid/grid.ts';
import { validate } from '../../../json.ts';
import { msg, type Localizable, type Message } from '../../../messages.ts';
import { freeId } from '../../../pack/ids.ts';
import type { ImageRef } from '../../../pack/model.ts';
import { parse } from '../../../paths.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { tilesetSchema, type TiledMap, type TiledTileset } from '../model.ts';
import { checksum, OWN_PREFIX, ownSheet, wangChecksum, type SheetData } from '../own-data.ts';
import { linkedPath, readLinked } from './files.ts';
import { readColor } from './properties.ts';
import { readWangSets } from './wang-sets.ts';

export interface ImportedSheet {
  sheet: Sheet;
  /** Absent for the built-in sheet. */
  image?: ImageRef;
  /** Its size in tiles. */
  slots: Size;
  /** What Tilewright noted when it exported this tileset, unless its sets were edited since. */
  own?: SheetData;
}

export interface MapTileset {
  firstGid: number;
  /** Absent for a tileset that cannot be imported. */
  imported?: ImportedSheet;
}

/** Turns tilesets into sheets whose ids differ. */
export class TilesetReader {
  readonly sheets: ImportedSheet[] = [];

  constructor(
    private readonly source: ImportSource,
    private readonly notes: Localizable[],
  ) {}

  /** In rising order of gid. */
  readAll({ tilesets }: TiledMap): MapTileset[] {
    const read = tilesets.map((entry, index) => ({
      firstGid: entry.firstgid,
      imported: entry.source
        ? readLinked(this.source, entry.source, (json, path) => this.read(json, path))
        : within(msg('tileset {number}', { number: index + 1 }), () => this.read(entry, this.source.path)),
    }));
    return read.sort((a, b) => a.firstGid - b.firstGid);
  }

  /** `path` is the file that holds the tileset. */
  read(json: unknown, path: string): ImportedSheet | undefined {
    const tileset = validate(tilesetSchema, json);
    if (!tileset.image) {
      this.notes.push(
        msg('The tileset "{name}" and its tiles were left out, as it is not one image file.', { name: tileset.name }),
      );
      return undefined;
    }
    const leftOut = unsupportedIn(tileset);
    if (leftOut.length > 0)
      this.notes.push(msg('Left out of the tileset "{name}": {leftOut}.', { name: tileset.name, leftOut }));
    const imported = this.toSheet(tileset, linkedPath(path, tileset.image));
    this.sheets.push(imported);
    return imported;
  }

  private toSheet(tileset: TiledTileset, imagePath: string): ImportedSheet {
    const exported = ownSheet.read(tileset.properties);
    const own = exported?.wangChecksum === wangChecksum(tileset.wangsets, tileset.tiles) ? exported : undefined;
    const name = exported?.name || tileset.name || parse(imagePath).name || 'Tileset';
    const id = freeId(exported?.id ?? name, new Set([classicSheet.id, ...this.sheets.map(({ sheet }) => sheet.id)]));
    const colorKey = readColor(tileset.transparentcolor);
    const image = { id: `tiled/${id}`, path: imagePath, ...(colorKey && { colorKey }) };
    const { tilewidth: tileWidth, tileheight: tileHeight, margin, spacing } = tileset;
    const plain: Sheet = { type: 'sheet', id, name, image: image.id, tileWidth, tileHeight, margin, spacing, sets: [] };
    const bitmap = this.source.readImage(imagePath);
    const slots = countSlots(plain, bitmap);
    if (!own) return { sheet: { ...plain, sets: readWangSets(tileset, slots, this.notes) }, image, slots };
    if ('sets' in own.source) return { sheet: { ...plain, sets: own.source.sets }, image, slots, own };
    if (own.source.builtIn === checksum(pixelsOf(bitmap))) return { sheet: classicSheet, slots, own };
    return { sheet: { ...plain, sets: classicSheet.sets }, image, slots, own };
  }
}

function countSlots(sheet: Sheet, image: Size): Size {
  const slots = slotsIn(sheet, image);
  const tile = `${sheet.tileWidth}×${sheet.tileHeight}`;
  if (slots.width * slots.height === 0) {
    throw new InputError(
      msg('its image of {width}×{height} is too small for one tile of {tile}', {
        width: image.width,
        height: image.height,
        tile,
      }),
    );
  }
  if (Math.max(slots.width, slots.height) >= MAX_SHEET_SIDE) {
    throw new InputError(
      msg('{width}×{height} tiles is over the limit of {limit} a side', {
        width: slots.width,
        height: slots.height,
        limit: MAX_SHEET_SIDE - 1,
      }),
    );
  }
  return slots;
}

function unsupportedIn({ tiles, tileoffset, tilerendersize, properties }: TiledTileset): Message[] {
  return [
    tiles.some((tile) => tile.animation) && msg('animations'),
    tiles.some((tile) => tile.objectgroup) && msg('collision shapes'),
    tiles.some((tile) => tile.properties.length > 0 || tile.type || tile.class) &&
      msg('the classes and properties of tiles'),
    (tileoffset?.x || tileoffset?.y) && msg('its drawing offset'),
    tilerendersize !== 'tile' && msg('its render size'),
    properties.some(({ name }) => !name.startsWith(OWN_PREFIX)) && msg('its custom properties'),
  ].filter((what): what is Message => Boolean(what));
}
