import { classicSheet } from '../../../autotile/classic-sheet.ts';
import { alignmentSchema } from '../../../autotile/figure.ts';
import { sheetsIn, slotsIn } from '../../../autotile/sheet-tiles.ts';
import type { Sheet, TileData } from '../../../autotile/sheet.ts';
import { COLLECTION_COLUMNS, slotKey } from '../../../autotile/tile-data.ts';
import { MAX_SHEET_SIDE } from '../../../autotile/tile-ref.ts';
import { pixelsOf } from '../../../draw/bitmap.ts';
import { InputError, within } from '../../../errors.ts';
import type { Size } from '../../../grid/grid.ts';
import { validate } from '../../../json.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { freeId } from '../../../free-id.ts';
import { basename, parse } from '../../../paths.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import type { ImageReader } from '../../image-reader.ts';
import { readOpaqueColor } from '../colors.ts';
import { fileChecksum, sheetFingerprint } from '../fingerprint.ts';
import { syntaxOf, tilesetSchema, type TiledMap, type TiledTile, type TiledTileset, type WangData } from '../model.ts';
import { checksum, ownSheet, recognizedSheets, wangChecksum, type SheetData } from '../own-data.ts';
import { readProperties } from '../properties.ts';
import { defined, kept, without } from '../rest.ts';
import { GID_MASK, tileOfId } from '../tile-ids.ts';
import { imagePath, linkedPath, readLinked, type TiledFile } from './files.ts';
import { readTileData } from './tile-data.ts';
import { readWangSets } from './wang-sets.ts';

export interface ImportedSheet {
  sheet: Sheet;
  /** Its size in tiles. Ids count along rows of this width. */
  slots: Size;
  /** What Tilewright noted when it exported this tileset, unless its sets were edited since. */
  own?: SheetData;
}

export interface MapTileset extends ImportedSheet {
  firstGid: number;
  /** The path from the map to the tileset's own file. */
  link?: string;
}

/** The tileset that a gid belongs to, and the tile there. `tilesets` are in rising order. */
export function findTile(tilesets: readonly MapTileset[], gid: number): { tileset: MapTileset; tile: number } {
  const number = gid & GID_MASK;
  const tileset = tilesets.findLast(({ firstGid }) => firstGid <= number);
  if (!tileset) throw new InputError(msg('tile {number} is in none of the map’s tilesets', { number: `${number}` }));
  return { tileset, tile: tileOfId(number - tileset.firstGid, tileset.slots.width, gid) };
}

const HANDLED = [
  'firstgid',
  'type',
  'name',
  'class',
  'image',
  'transparentcolor',
  'tilewidth',
  'tileheight',
  'margin',
  'spacing',
  'tileoffset',
  'tiles',
  'wangsets',
  'terrains',
  'properties',
];

/** Turns tilesets into sheets whose ids differ. */
export class TilesetReader {
  /** Without the built-in ones. */
  readonly sheets: Sheet[] = [];
  private readonly linked = new Map<string, ImportedSheet>();

  constructor(
    private readonly source: ImportSource,
    private readonly images: ImageReader,
    private readonly notes: Localizable[],
  ) {}

  /** In the map's order. */
  readAll({ tilesets }: TiledMap): MapTileset[] {
    return tilesets.map(({ firstgid: firstGid, source: link }, index) => {
      if (link) return { ...this.readLink(link), firstGid, link };
      const place = msg('tileset {number}', { number: index + 1 });
      return { ...within(place, () => this.read(tilesets[index], this.source.path)), firstGid };
    });
  }

  /** `link` leads from the map to the tileset's file. */
  readLink(link: string): ImportedSheet {
    const path = linkedPath(this.source.path, link);
    const imported =
      this.linked.get(path) ??
      readLinked(
        this.source,
        link,
        (file) => this.readFile(file),
        (reason) => this.standIn(path, reason),
      );
    this.linked.set(path, imported);
    return imported;
  }

  readFile({ json, path, bytes }: TiledFile): ImportedSheet {
    const imported = this.read(json, path);
    const { sheet } = imported;
    if (sheet.tiled) {
      sheet.tiled.$file = { name: basename(path), checksum: fileChecksum(bytes), fingerprint: sheetFingerprint(sheet) };
    }
    return imported;
  }

  /** A placeholder for a missing tileset: an empty collection that accepts every id. */
  private standIn(path: string, reason: Localizable): ImportedSheet {
    this.notes.push(
      msg('A tileset cannot be shown, but the map keeps its link and its tile ids: {reason}', { reason }),
    );
    const { width: tilewidth, height: tileheight } = MISSING_SIZE;
    const json = { name: parse(path).name, tilewidth, tileheight, $missing: true };
    return this.readFile({ path, json, bytes: new Uint8Array() });
  }

  private read(json: unknown, path: string): ImportedSheet {
    const imported = this.toSheet(validate(tilesetSchema, json), path);
    if (!recognizedSheets.includes(imported.sheet)) this.sheets.push(imported.sheet);
    return imported;
  }

  private toSheet(tileset: TiledTileset, path: string): ImportedSheet {
    const wang = wangDataOf(tileset);
    const exported = ownSheet.read(tileset.properties);
    const own = exported?.wangChecksum === wangChecksum(wang.wangsets, wang.tiles) ? exported : undefined;
    const name = exported?.name || tileset.name;
    const wanted = exported?.id ?? (name || parse(tileset.image ?? '').name || 'tileset');
    const id = freeId(wanted, new Set(sheetsIn(this.sheets).map((sheet) => sheet.id)));
    const image = imagePath(path, tileset);
    const read =
      image === undefined ? undefined : this.images.read(id, image, readOpaqueColor(tileset.transparentcolor));
    const builtIn = recognizedSheets.find((each) => each.id === own?.id) ?? classicSheet;
    if (own && 'builtIn' in own.source && read?.bitmap && own.source.builtIn === checksum(pixelsOf(read.bitmap))) {
      this.images.all.splice(this.images.all.indexOf(read.image), 1);
      return { sheet: builtIn, slots: countSlots(tileset, read.bitmap), own };
    }
    const slots = read ? countSlots(tileset, read.bitmap) : { width: COLLECTION_COLUMNS, height: MAX_SHEET_SIDE - 1 };
    const tiles = tileset.tiles
      .map((tile) => {
        const source = imagePath(path, tile);
        const picture = source === undefined ? undefined : this.readPicture(id, tile, source);
        return [slotKey(tileOfId(tile.id, slots.width)), readTileData(tile, slots.width, picture)] as const;
      })
      .filter(([, data]) => Object.keys(data).length > 0);
    const areas = read ? [] : tiles.flatMap(([, { picture }]) => picture?.area ?? []);
    const { properties, notes } = readProperties(tileset.properties);
    const look = {
      offset: tileset.tileoffset?.x || tileset.tileoffset?.y ? tileset.tileoffset : undefined,
      objectAlignment: alignmentSchema.safeParse(tileset.objectalignment).data,
      fitsCell: tileset.tilerendersize === 'grid' || undefined,
      keepAspect: tileset.fillmode === 'preserve-aspect-fit' || undefined,
    };
    const rest = without(tileset, [
      ...HANDLED,
      ...(look.objectAlignment ? ['objectalignment'] : []),
      ...(look.fitsCell ? ['tilerendersize'] : []),
      ...(look.keepAspect ? ['fillmode'] : []),
    ]);
    const $tileSize = read ? undefined : { width: tileset.tilewidth, height: tileset.tileheight };
    const sheet: Sheet = defined({
      ...{ type: 'sheet', id, name: name || id, image: read?.image.id ?? '' },
      tileWidth: areas.reduce((most, { width }) => Math.max(most, width), Math.max(1, tileset.tilewidth)),
      tileHeight: areas.reduce((most, { height }) => Math.max(most, height), Math.max(1, tileset.tileheight)),
      margin: tileset.margin,
      spacing: tileset.spacing,
      sets: own ? ('sets' in own.source ? own.source.sets : builtIn.sets) : readWangSets(wang, slots, this.notes),
      ...look,
      tiles: tiles.length > 0 ? Object.fromEntries(tiles) : undefined,
      class: tileset.class || undefined,
      properties,
      // A sheet that Tilewright exported is exported afresh.
      ...(!own &&
        kept(rest, {
          ...notes,
          $name: name ? undefined : id,
          $syntax: syntaxOf(path),
          $slots: slots,
          $wang: wang,
          $tileSize,
        })),
    });
    return { sheet, slots, own };
  }

  private readPicture(sheet: string, tile: TiledTile, path: string): TileData['picture'] {
    const { image, bitmap } = this.images.read(
      `${sheet}/${parse(path).name}`,
      path,
      readOpaqueColor(tile.transparentcolor),
    );
    const whole = bitmap ?? {
      width: tile.imagewidth || MISSING_SIZE.width,
      height: tile.imageheight || MISSING_SIZE.height,
    };
    const { x = 0, y = 0, width, height } = tile;
    return {
      image: image.id,
      area: width && height ? { x, y, width, height } : { x: 0, y: 0, width: whole.width, height: whole.height },
    };
  }
}

/** For a tile whose image is missing and whose file gives no size. */
const MISSING_SIZE: Size = { width: 32, height: 32 };

function wangDataOf({ wangsets, terrains, tiles }: TiledTileset): WangData {
  const weighted = tiles.filter(({ probability, terrain }) => probability !== undefined || terrain);
  return {
    wangsets,
    terrains,
    tiles: weighted.map(({ id, probability, terrain }) => defined({ id, probability, terrain })),
  };
}

/** Without its image, a tileset is as large as its file says. */
function countSlots(tileset: TiledTileset, image: Size | undefined): Size {
  const { tilewidth: tileWidth, tileheight: tileHeight, margin, spacing, columns, tilecount = 0 } = tileset;
  if (tileWidth * tileHeight === 0) throw new InputError(msg('its tiles have no size'));
  const stated = { width: tileset.imagewidth ?? 0, height: tileset.imageheight ?? 0 };
  const slots =
    !image && columns
      ? { width: columns, height: Math.ceil(tilecount / columns) }
      : slotsIn({ tileWidth, tileHeight, margin, spacing }, image ?? stated);
  if (Math.max(slots.width, slots.height) >= MAX_SHEET_SIDE) {
    throw new InputError(
      msg('{width}×{height} tiles is over the limit of {limit} a side', { ...slots, limit: MAX_SHEET_SIDE - 1 }),
    );
  }
  return slots.width > 0 ? slots : { width: 1, height: 0 };
}
