import type { Sheet } from '../../../autotile/sheet.ts';
import type { Size } from '../../../grid/grid.ts';
import { memoize } from '../../../memoize.ts';
import type { ExportContext } from '../../../puzzles/file-format.ts';
import type { DrawnTileset, ImageNamer } from './model.ts';
import { SheetTileset } from './sheet-tileset.ts';
import { isSourceSheet, SourceTileset } from './source-tileset.ts';
import { TileList } from './tile-list.ts';

export type AnyTileset = SourceTileset | SheetTileset | TileList;

/** The tilesets that the maps of one export share. Each is made when it is first asked for. */
export class SharedTilesets {
  private readonly lists = new Map<string, TileList>();
  private readonly sheets = new Map<string, SheetTileset>();

  constructor(
    private readonly context: ExportContext,
    private readonly nameImage: ImageNamer,
  ) {}

  /** Those whose images must be drawn. */
  get drawn(): DrawnTileset[] {
    return [...this.lists.values(), ...this.sheets.values()];
  }

  readonly source = memoize((sheet: Sheet) => new SourceTileset(sheet, this.context));

  /** Ask only once every map has been built. */
  readonly describe = memoize((tileset: DrawnTileset) => tileset.describe());

  /** A sheet with tiles of this size. One from Tiled is left as it is, if that is its size. */
  ofSheet(
    sheet: Sheet,
    size: Size = { width: sheet.tileWidth, height: sheet.tileHeight },
  ): SourceTileset | SheetTileset {
    const fits = !sheet.image || (size.width === sheet.tileWidth && size.height === sheet.tileHeight);
    if (fits && isSourceSheet(sheet)) return this.source(sheet);
    const key = `${size.width}x${size.height} ${sheet.id}`;
    const tileset =
      this.sheets.get(key) ?? new SheetTileset(this.nameImage(sheet.id, size), sheet, size, this.context.art);
    this.sheets.set(key, tileset);
    return tileset;
  }

  list(name: string, size: Size): TileList {
    const key = `${size.width}x${size.height} ${name}`;
    const tileset = this.lists.get(key) ?? new TileList(this.nameImage(name, size), size, this.context.art);
    this.lists.set(key, tileset);
    return tileset;
  }
}
