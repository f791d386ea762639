import { slotRect } from '../../autotile/sheet-tiles.ts';
import type { Sheet, TileData } from '../../autotile/sheet.ts';
import { COLLECTION_COLUMNS, slotKey } from '../../autotile/tile-data.ts';
import { MAX_SHEET_SIDE, tileRef, type TileRef } from '../../autotile/tile-ref.ts';
import { InputError } from '../../errors.ts';
import { freeId } from '../../free-id.ts';
import type { Rect } from '../../grid/grid.ts';
import { FLIP_X, FLIP_Y } from '../../grid/orientation.ts';
import type { SheetTile } from '../../map/objects.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { ImageRef } from '../../pack/model.ts';
import { dirname, parse, resolve } from '../../paths.ts';
import type { Property } from '../../properties.ts';
import type { ImportSource } from '../../puzzles/file-format.ts';
import { builtInSheets } from '../../autotile/built-in-sheets.ts';
import { ImageReader, type ReadImage } from '../image-reader.ts';
import type { LdtkTile, TileRect, TilesetDef } from './schema.ts';

export interface LdtkSheet {
  sheet: Sheet;
  definition: TilesetDef;
}

/** A project's tilesets as sheets. Pictures that are not one tile of a sheet go into a collection. */
export class ProjectArt {
  private readonly reader: ImageReader;
  private readonly byUid = new Map<number, LdtkSheet>();
  private readonly pictures = new Map<string, { slot: SheetTile; picture: NonNullable<TileData['picture']> }>();
  private readonly collectionId: string;

  constructor(
    private readonly definitions: readonly TilesetDef[],
    private readonly source: ImportSource,
    private readonly notes: Localizable[],
  ) {
    this.reader = new ImageReader('ldtk', source, notes);
    const ids = new Set(builtInSheets.map(({ id }) => id));
    for (const definition of definitions) {
      const { uid, identifier: name, relPath, tileGridSize: size, padding: margin, spacing } = definition;
      if (!relPath) continue;
      const id = freeId(name, ids);
      ids.add(id);
      const cut = { tileWidth: size, tileHeight: size, margin, spacing };
      const image = this.image(relPath).image.id;
      const sheet: Sheet = { type: 'sheet', id, name, image, ...cut, sets: [], ...dataOfTiles(definition) };
      this.byUid.set(uid, { sheet, definition });
    }
    this.collectionId = freeId(`${parse(source.path).name}-pictures`, ids);
  }

  get images(): ImageRef[] {
    return this.reader.all;
  }

  get sheets(): Sheet[] {
    const sheets = Array.from(this.byUid.values(), ({ sheet }) => sheet);
    const pictures = [...this.pictures.values()];
    if (pictures.length === 0) return sheets;
    const largest = (side: 'width' | 'height'): number =>
      pictures.reduce((most, { picture }) => Math.max(most, picture.area[side]), 1);
    const tiles = Object.fromEntries(pictures.map(({ slot, picture }) => [`${slot.column},${slot.row}`, { picture }]));
    const { collectionId: id } = this;
    const cut = { tileWidth: largest('width'), tileHeight: largest('height'), margin: 0, spacing: 0 };
    return [...sheets, { type: 'sheet', id, name: id, image: '', ...cut, sets: [], tiles }];
  }

  image(relativePath: string): ReadImage {
    const path = resolve(dirname(this.source.path), relativePath.replaceAll('\\', '/'));
    return this.reader.read(parse(path).name, path);
  }

  /** Undefined, with a note, for a tileset without a file, such as the icons inside LDtk. */
  sheet(uid: number | null | undefined): LdtkSheet | undefined {
    if (uid === null || uid === undefined) return undefined;
    const found = this.byUid.get(uid);
    if (found) return found;
    const name = this.definitions.find((each) => each.uid === uid)?.identifier ?? String(uid);
    this.notes.push(
      msg('The tileset {name} is built into LDtk or has no image file, so its tiles are left out.', { name }),
    );
    return undefined;
  }

  tileOfRect({ tilesetUid, x, y, w: width, h: height }: TileRect): SheetTile | undefined {
    const sheet = this.sheet(tilesetUid)?.sheet;
    if (!sheet) return undefined;
    const { column, row } = slotAt(sheet, x, y);
    const slot = slotRect(sheet, column, row);
    const isSlot = slot.x === x && slot.y === y && slot.width === width && slot.height === height;
    return isSlot ? { tileset: sheet.id, column, row } : this.picture(sheet.image, { x, y, width, height });
  }

  picture(image: string, area: Rect): SheetTile {
    const key = JSON.stringify([image, area]);
    const { size } = this.pictures;
    const slot = { column: size % COLLECTION_COLUMNS, row: Math.floor(size / COLLECTION_COLUMNS) };
    const entry = this.pictures.get(key) ?? { slot: { tileset: this.collectionId, ...slot }, picture: { image, area } };
    this.pictures.set(key, entry);
    return entry.slot;
  }
}

type Slot = Pick<SheetTile, 'column' | 'row'>;

function requireSlot(slot: Slot, name: string): Slot {
  if (Math.min(slot.column, slot.row) >= 0 && Math.max(slot.column, slot.row) < MAX_SHEET_SIDE - 1) return slot;
  throw new InputError(msg('a tile at column {column}, row {row} is outside the tileset {name}', { ...slot, name }));
}

function slotAt({ name, tileWidth, margin, spacing }: Sheet, x: number, y: number): Slot {
  const [column, row] = [x, y].map((pixel) => Math.round((pixel - margin) / (tileWidth + spacing)) + 0);
  return requireSlot({ column, row }, name);
}

export function slotOfId(tileset: TilesetDef, id: number): Slot {
  const { pxWid, padding, tileGridSize, spacing } = tileset;
  const columns = Math.max(1, tileset.__cWid ?? Math.ceil((pxWid - 2 * padding) / (tileGridSize + spacing)));
  return requireSlot({ column: id % columns, row: Math.floor(id / columns) }, tileset.identifier);
}

export function tileOf(sheet: Sheet, { src, f }: LdtkTile): TileRef {
  const { column, row } = slotAt(sheet, ...src);
  return tileRef(column, row, (f & 1 ? FLIP_X : 0) | (f & 2 ? FLIP_Y : 0));
}

/** A tile's enum values become the property `tags`, and its custom text `data`. */
function dataOfTiles(tileset: TilesetDef): Pick<Sheet, 'tiles'> {
  const tags = new Map<number, string[]>();
  for (const { enumValueId, tileIds } of tileset.enumTags) {
    for (const id of tileIds) tags.set(id, [...(tags.get(id) ?? []), enumValueId]);
  }
  const tiles: Record<string, { properties: Property[] }> = {};
  const add = (id: number, property: Property): void => {
    const { column, row } = slotOfId(tileset, id);
    (tiles[slotKey(tileRef(column, row))] ??= { properties: [] }).properties.push(property);
  };
  for (const [id, names] of tags)
    add(id, { name: 'tags', type: 'list', value: names.map((value) => ({ type: 'string', value })) });
  for (const { tileId, data } of tileset.customData) add(tileId, { name: 'data', type: 'string', value: data });
  return Object.keys(tiles).length > 0 ? { tiles } : {};
}
