import { deepEqual } from 'fast-equals';
import { slotsIn } from '../../../autotile/sheet-tiles.ts';
import type { AutoSet, Sheet, TileData } from '../../../autotile/sheet.ts';
import { COLLECTION_COLUMNS, isCollection, tilesWithData } from '../../../autotile/tile-data.ts';
import { InputError } from '../../../errors.ts';
import type { Size } from '../../../grid/grid.ts';
import { msg } from '../../../messages.ts';
import type { ImageRef } from '../../../pack/model.ts';
import type { ExportContext } from '../../../puzzles/file-format.ts';
import { isEmbedded } from '../embedded-images.ts';
import type { Json, Syntax, WangData } from '../model.ts';
import { readWangSets } from '../read/wang-sets.ts';
import { defined, noteOf, unlessEmpty, without, withRest } from '../rest.ts';
import { idOfTile } from '../tile-ids.ts';
import { writeSheetFields, writeTileData } from './tile-data.ts';
import { tilesOfSet, writeWangSet } from './wang-sets.ts';

/** Whether a sheet is written with its own images and tile ids. Any other gets an image that the export draws. */
export function isSourceSheet(sheet: Sheet): boolean {
  return isCollection(sheet) || noteOf(sheet, '$slots') !== undefined;
}

/** A tileset as it came from Tiled, with the edits that were made to it since. */
export class SourceTileset {
  private knownSlots?: Size;

  constructor(
    readonly sheet: Sheet,
    private readonly context: Pick<ExportContext, 'pack' | 'art' | 'fileExists'>,
  ) {}

  /** Ids count along rows of this width. As in Tiled, it follows the image as that is now. */
  get columns(): number {
    return this.slots.width;
  }

  /** How many gids it takes up. */
  get idCount(): number {
    const last = tilesWithData(this.sheet).at(-1);
    const listed = last ? idOfTile(last.tile, this.columns) + 1 : 0;
    return isCollection(this.sheet) ? listed : Math.max(listed, this.slots.width * this.slots.height);
  }

  get images(): ImageRef[] {
    const pictures = tilesWithData(this.sheet).flatMap(({ data }) => data.picture?.image ?? []);
    return [...new Set([this.sheet.image, ...pictures])].filter(Boolean).map((id) => this.imageNamed(id));
  }

  /** `pathTo` gives the path to an image from the file that will hold the tileset. */
  describe(syntax: Syntax, pathTo: (image: ImageRef) => string): Json {
    const { sheet, columns } = this;
    const linkTo = (id: string): Json => {
      const image = this.imageNamed(id);
      return { image: pathTo(image), transparentcolor: image.colorKey };
    };
    const wang = this.wangData();
    const entries = new Map<number, { data: TileData; fields: Json }>(
      wang.tiles.map((fields) => [fields.id, { data: {}, fields }]),
    );
    for (const { tile, data } of tilesWithData(sheet)) {
      const id = idOfTile(tile, columns);
      const picture = data.picture && { ...linkTo(data.picture.image), ...this.pictureArea(data) };
      entries.set(id, { data, fields: { id, ...entries.get(id)?.fields, ...picture } });
    }
    // Tiled ignores the id of a tile's collision layer in JSON, but would not in XML.
    const converted = (tile: Json): Json =>
      syntax === 'xml' && noteOf(sheet, '$syntax') === 'json' && tile.objectgroup
        ? { ...tile, objectgroup: without(tile.objectgroup, ['id']) }
        : tile;
    const { properties, ...look } = writeSheetFields(sheet);
    const tileSize = noteOf(sheet, '$tileSize') ?? { width: sheet.tileWidth, height: sheet.tileHeight };
    const fields = {
      name: noteOf(sheet, '$name') === sheet.name ? '' : sheet.name,
      ...(sheet.image && linkTo(sheet.image)),
      ...{ tilewidth: tileSize.width, tileheight: tileSize.height, margin: sheet.margin, spacing: sheet.spacing },
      ...this.counts(syntax),
      ...look,
      properties: unlessEmpty(properties),
      terrains: unlessEmpty(wang.terrains),
      tiles: unlessEmpty(
        [...entries]
          .sort(([a], [b]) => a - b)
          .map(([, each]) => converted(writeTileData(each.data, each.fields, columns))),
      ),
      wangsets: unlessEmpty(wang.wangsets),
    };
    return withRest(fields, sheet);
  }

  private get slots(): Size {
    const { sheet } = this;
    if (!this.knownSlots) {
      const image = this.sizeOf(sheet.image);
      const slots = image && slotsIn(sheet, image);
      this.knownSlots = slots?.width ? slots : (noteOf(sheet, '$slots') ?? { width: COLLECTION_COLUMNS, height: 0 });
    }
    return this.knownSlots;
  }

  private get keepsSlots(): boolean {
    return deepEqual(this.slots, noteOf(this.sheet, '$slots'));
  }

  /**
   * The file's own counts are kept while they are correct. Programs that read JSON need them, even if an old TMX file
   * had none.
   */
  private counts(syntax: Syntax): Json {
    const { sheet, slots } = this;
    const image = this.sizeOf(sheet.image);
    const counts = isCollection(sheet)
      ? { columns: 0, tilecount: tilesWithData(sheet).length }
      : image && {
          imagewidth: image.width,
          imageheight: image.height,
          columns: slots.width,
          tilecount: slots.width * slots.height,
        };
    if (!this.keepsSlots) return { ...counts };
    return Object.fromEntries(
      Object.entries(syntax === 'json' ? { ...counts } : {}).filter(([key]) => sheet.tiled?.[key] === undefined),
    );
  }

  private pictureArea({ picture, tiled = {} }: TileData): Json {
    const whole = picture && this.sizeOf(picture.image);
    if (!picture || !whole) return {};
    const isWhole = picture.area.width === whole.width && picture.area.height === whole.height;
    const size = 'imagewidth' in tiled ? {} : { imagewidth: whole.width, imageheight: whole.height };
    return isWhole && !tiled.width ? size : { ...size, ...picture.area };
  }

  /** A Wang set stays as it came, unless one of the sets that it made was edited. */
  private wangData(): WangData {
    const { sheet, columns } = this;
    const original = noteOf(sheet, '$wang') ?? { wangsets: [], terrains: [], tiles: [] };
    const derived = readWangSets(original, noteOf(sheet, '$slots') ?? this.slots, []);
    const madeBy = (sets: readonly AutoSet[], index: number): AutoSet[] =>
      sets.filter(({ id }) => `${id}-`.startsWith(`set-${index + 1}-`));
    const keepsIds = columns === noteOf(sheet, '$slots')?.width;
    const isUnedited = (index: number): boolean =>
      keepsIds && deepEqual(madeBy(derived, index), madeBy(sheet.sets, index));
    const keepsTerrains = original.terrains.length > 0 && isUnedited(original.wangsets.length);
    const weights = new Map<number, number>();
    const write = (set: AutoSet): WangData['wangsets'][number] => {
      const tiles = tilesOfSet(set, columns);
      for (const { id, weight } of tiles) weights.set(id, weight);
      return { ...writeWangSet(set, tiles) };
    };

    const places = original.wangsets.length + Number(keepsTerrains);
    const placed = Array.from({ length: places }, (_, index) => madeBy(sheet.sets, index)).flat();
    const wangsets = [
      ...original.wangsets.flatMap((source, index) =>
        isUnedited(index) ? source : madeBy(sheet.sets, index).map((set) => withDetailsOf(source, write(set))),
      ),
      ...sheet.sets.filter((set) => set.type !== 'a2' && !placed.includes(set)).map(write),
    ];
    const tiles = new Map((keepsIds ? original.tiles : []).map((tile) => [tile.id, tile]));
    for (const [id, weight] of weights)
      tiles.set(id, { ...tiles.get(id), id, probability: weight === 1 ? undefined : weight });
    const listed = [...tiles.values()].map((tile) =>
      defined({ ...tile, terrain: keepsTerrains ? tile.terrain : undefined }),
    );
    return {
      wangsets,
      terrains: keepsTerrains ? original.terrains : [],
      tiles: listed.filter((tile) => Object.keys(tile).length > 1),
    };
  }

  private imageNamed(id: string): ImageRef {
    const image = this.context.pack.images.find((each) => each.id === id);
    if (image) return image;
    throw new InputError(msg('the image of the tileset "{name}" is not in the pack', { name: this.sheet.name }));
  }

  /** Undefined for an image that is missing. */
  private sizeOf(id: string): Size | undefined {
    const { art, fileExists } = this.context;
    const path = id && this.imageNamed(id).path;
    return path && (isEmbedded(path) || fileExists(path)) ? art.bitmap(id) : undefined;
  }
}

/** An edited set keeps its class and properties, and so does each of its colours. */
function withDetailsOf(
  source: WangData['wangsets'][number],
  set: WangData['wangsets'][number],
): WangData['wangsets'][number] {
  const colors = set.colors?.map((color) => {
    const before = source.colors?.find(({ name }) => name === color.name);
    return { ...color, ...before, color: color.color };
  });
  return defined({ ...source, ...set, colors, edgecolors: undefined, cornercolors: undefined });
}
