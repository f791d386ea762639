import { blobPatterns } from '../../../autotile/layouts/neighbours.ts';
import { setTilesOf } from '../../../autotile/sets.ts';
import { sheetTile, slotsIn } from '../../../autotile/sheet-tiles.ts';
import type { AutoSet, Sheet } from '../../../autotile/sheet.ts';
import { tilesWithData } from '../../../autotile/tile-data.ts';
import { columnOf, orientationOf, rowOf, tileRef, type TileRef } from '../../../autotile/tile-ref.ts';
import { pixelsOf } from '../../../draw/bitmap.ts';
import type { Art, Bitmap, Tile } from '../../../draw/scene.ts';
import { InputError } from '../../../errors.ts';
import { isInside, pointAt, type Point, type Size } from '../../../grid/grid.ts';
import { FLIP_DIAGONAL } from '../../../grid/orientation.ts';
import { msg } from '../../../messages.ts';
import type { Json } from '../model.ts';
import { checksum, ownSheet, recognizedSheets, wangChecksum, type ExtraTile } from '../own-data.ts';
import { defined } from '../rest.ts';
import { flagsOfTile, idOfTile } from '../tile-ids.ts';
import type { DrawnTileset } from './model.ts';
import { writeSheetFields, writeTileData } from './tile-data.ts';
import { describeTileImage, drawTileImage, type TileImage } from './tile-image.ts';
import { tilesOfSet, writeWangSet, type PatternTile } from './wang-sets.ts';

/** A sheet at one tile size. Its tiles keep their columns and rows; those that are put together follow below. */
export class SheetTileset implements DrawnTileset {
  private readonly slots: Size;
  private readonly tiles: Tile[];
  private readonly extras: ExtraTile[] = [];
  private readonly extraGids = new Map<string, number>();
  private drawn?: Bitmap;

  constructor(
    readonly fileName: string,
    readonly sheet: Sheet,
    private readonly tileSize: Size,
    private readonly art: Art,
  ) {
    const image = art.bitmap(sheet.image);
    if (!image) throw new InputError(msg('the image of the tileset "{name}" is not in the pack', { name: sheet.name }));
    const { width, height } = slotsIn(sheet, image);
    this.slots = { width: Math.max(1, width), height };
    this.tiles = Array.from({ length: this.slots.width * height }, (_, id) => {
      const { x, y } = pointAt(this.slots, id);
      return sheetTile(sheet, tileRef(x, y));
    });
    for (const set of sheet.sets) if (set.type === 'a2') this.addBlob(set);
  }

  get hasExtras(): boolean {
    return this.extras.length > 0;
  }

  gidOfSlot(tile: TileRef, stretched: boolean): number {
    const orientation = orientationOf(tile);
    const { tileSize, sheet } = this;
    // Tiled does not stretch a rotated non-square tile, but our layers may stretch it to fit its cell.
    const turnsOblong = orientation & FLIP_DIAGONAL && tileSize.width !== tileSize.height;
    if (!isInside(this.slots, columnOf(tile), rowOf(tile)) || (turnsOblong && stretched)) {
      return this.gidOfExtra(sheetTile(sheet, tile));
    }
    return idOfTile(tile, this.slots.width) + 1 + flagsOfTile(tile);
  }

  gidOfExtra(tile: Tile, shows: Omit<ExtraTile, 'name'> = {}): number {
    let gid = this.extraGids.get(tile.name);
    if (gid === undefined) {
      this.extraGids.set(tile.name, (gid = this.tiles.push(tile)));
      this.extras.push({ name: tile.name.slice(tile.name.lastIndexOf('/') + 1), ...shows });
    }
    return gid;
  }

  describe(): ReturnType<DrawnTileset['describe']> {
    const { sheet, extras } = this;
    const bySet = sheet.sets.map((set) => this.tilesOf(set));
    const wangsets = sheet.sets.map((set, index) => writeWangSet(set, bySet[index]));
    // Tiled keeps six digits.
    const weights = new Map(bySet.flat().map(({ id, weight }) => [id, Number(weight.toPrecision(6))]));
    const tiles = [...weights]
      .map(([id, probability]) => ({ id, probability }))
      .filter(({ probability }) => probability !== 1)
      .sort((a, b) => a.id - b.id);
    const isBuiltIn = recognizedSheets.includes(sheet) && !this.art.imageIds.includes(sheet.image);
    const own = ownSheet.write({
      id: sheet.id,
      name: sheet.name,
      source: isBuiltIn ? { builtIn: checksum(pixelsOf(this.draw())) } : { sets: sheet.sets },
      firstExtra: this.firstExtra,
      extras,
      wangChecksum: wangChecksum(wangsets, tiles),
    });
    const { properties, ...look } = writeSheetFields(sheet, this.scale);
    const fields = { ...look, properties: [...properties, own], tiles: this.withTileData(tiles), wangsets };
    return { ...describeTileImage(this.image()), ...defined(fields) };
  }

  private get scale(): Point {
    return { x: this.tileSize.width / this.sheet.tileWidth, y: this.tileSize.height / this.sheet.tileHeight };
  }

  private withTileData(weighted: readonly { id: number }[]): Json[] {
    const { sheet, slots } = this;
    const entries = new Map<number, Json>(weighted.map((fields) => [fields.id, fields]));
    for (const { tile, data } of tilesWithData(sheet)) {
      const id = idOfTile(tile, slots.width);
      if (!isInside(slots, columnOf(tile), rowOf(tile))) continue;
      entries.set(id, writeTileData(data, entries.get(id) ?? { id }, slots.width, this.scale));
    }
    return [...entries].sort(([a], [b]) => a - b).map(([, entry]) => entry);
  }

  draw(): Bitmap {
    return (this.drawn ??= drawTileImage(this.image(), this.art));
  }

  private get firstExtra(): number {
    return this.slots.width * this.slots.height;
  }

  private image(): TileImage {
    const { fileName, tileSize, tiles, slots } = this;
    return { fileName, tileSize, tiles, columns: slots.width };
  }

  /** Tiled cannot put quarters together, so it gets all 47 tiles to paint with. */
  private addBlob(set: AutoSet): void {
    for (const pattern of blobPatterns) {
      const tile = setTilesOf(this.sheet, set).sample(pattern);
      if (tile) this.gidOfExtra(tile, { set: set.id, pattern });
    }
  }

  private tilesOf(set: AutoSet): PatternTile[] {
    const { sheet, firstExtra } = this;
    const drawn = tilesOfSet(set, this.slots.width).filter(({ id }) => id < firstExtra);
    const composed = this.extras.flatMap(({ set: setId, pattern }, index) =>
      setId === set.id && pattern !== undefined && setTilesOf(sheet, set).coverage(pattern) !== 'missing'
        ? { id: firstExtra + index, pattern, weight: 1 }
        : [],
    );
    return [...drawn, ...composed];
  }
}
