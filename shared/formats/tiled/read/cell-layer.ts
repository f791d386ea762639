import { classicSheet } from '../../../autotile/classic-sheet.ts';
import { setTilesOf } from '../../../autotile/sets.ts';
import type { AutoSet, Sheet } from '../../../autotile/sheet.ts';
import { InputError } from '../../../errors.ts';
import type { Grid } from '../../../grid/grid.ts';
import { adoptTiles, type AdoptedLayer } from '../../../map/adopt.ts';
import { sheetsPlane, stampPlane } from '../../../map/planes.ts';
import type { Layer } from '../../../map/settings.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { MAX_LEGEND } from '../../../pack/legend.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { sumOf } from '../../../sum.ts';
import type { TiledLayer } from '../model.ts';
import { ownLayer } from '../own-data.ts';
import { GID_MASK } from '../tile-ids.ts';
import { decodePlanes, mergeEdits, type OwnTiles } from './restore-layer.ts';
import { pinChangedTiles } from './rule-layer.ts';
import { countTiles, isStale, type TileUse } from './sort-tiles.ts';
import type { ImportedSheet, MapTileset } from './tilesets.ts';

export interface CellLayerOptions {
  /** In rising order of gid. */
  tilesets: readonly MapTileset[];
  seed: number;
  /** Whether the planes that an export stored still lie under the right cells. */
  keepsExportedSize: boolean;
  /** Auto-tile sets are for cells in rows and columns. */
  canAutoTile: boolean;
}

type OwnLayer = NonNullable<ReturnType<typeof ownLayer.read>>;

const NAMED_STALE_IDS = 5;

/** Makes layers of cells from a map's tile layers. Each takes as its own sheet the one that it has most tiles from. */
export class CellLayerReader {
  /** The other sheets that the layers use, in the order that `sheetsPlane` numbers them. */
  readonly otherSheets: string[] = [];

  constructor(
    private readonly options: CellLayerOptions,
    private readonly source: ImportSource,
    private readonly notes: Localizable[],
  ) {}

  /** Reuses the `gids` array, so the caller must not use it afterwards. */
  read(id: string, { name, properties }: TiledLayer, gids: Grid<Uint32Array>): AdoptedLayer {
    const { tilesets, keepsExportedSize, canAutoTile } = this.options;
    const own = ownLayer.read(properties);
    const uses = countTiles(gids, tilesets);
    this.reportStale(name, uses);
    const exportedWith = own && exportedSheet(own.settings, tilesets, uses);
    if (own?.settings.type === 'rules' && own.written !== undefined && keepsExportedSize) {
      const layer = { ...own.settings, id, tileset: exportedWith?.sheet.id ?? own.settings.tileset };
      const planes = decodePlanes(layer, own.planes ?? [], gids, this.source);
      const shown = { numbers: gids, uses, sheet: exportedWith?.sheet, numberOfSheet: this.sheetNumber };
      pinChangedTiles(layer, planes, own.written, shown, this.source);
      return { layer, planes };
    }
    const imported = exportedWith ?? mostUsed(uses) ?? tilesets.at(0) ?? NO_SHEET;
    const isOfOtherSheet = ({ tileset }: TileUse): boolean => tileset.sheet !== imported.sheet;
    const fromOtherSheets = uses.some(isOfOtherSheet) ? this.otherSheetPlanes(gids, uses, isOfOtherSheet) : undefined;
    const tiles = lookUp(
      gids,
      uses.map((use) => (isOfOtherSheet(use) ? 0 : use.tile)),
      gids.cells,
    );

    if (own && !(exportedWith && keepsExportedSize)) {
      this.notes.push(
        msg('The layer "{name}" was rebuilt from its tiles, as the map’s size or tileset was changed.', { name }),
      );
    }
    const set = canAutoTile
      ? likeliestSet(
          imported.sheet,
          uses.filter((use) => !isOfOtherSheet(use)),
        )
      : undefined;
    const { layer, planes } =
      own && exportedWith
        ? this.restore(id, own, { imported, tiles, fromOtherSheets: fromOtherSheets?.sheets })
        : adoptTiles({ id, name }, tiles, imported.sheet, set);
    if (fromOtherSheets) {
      const stamped = Uint32Array.from(planes[stampPlane(layer)]?.cells ?? fromOtherSheets.tiles.cells);
      fromOtherSheets.tiles.cells.forEach((tile, at) => tile && (stamped[at] = tile));
      planes[stampPlane(layer)] = { ...fromOtherSheets.tiles, cells: stamped };
      planes[sheetsPlane(layer)] = fromOtherSheets.sheets;
    }
    return { layer: withRules(layer, own?.settings), planes };
  }

  private readonly sheetNumber = ({ id }: Sheet): number =>
    this.otherSheets.indexOf(id) + 1 || this.otherSheets.push(id);

  private otherSheetPlanes(
    numbers: Grid<Uint32Array>,
    uses: readonly TileUse[],
    isOfOtherSheet: (use: TileUse) => boolean,
  ): { tiles: Grid<Uint32Array>; sheets: Grid } {
    const { length } = numbers.cells;
    const sheets = uses.map((use) => (isOfOtherSheet(use) ? this.sheetNumber(use.tileset.sheet) : 0));
    if (this.otherSheets.length > MAX_LEGEND) {
      throw new InputError(msg('its layers mix tiles of over {most} tilesets', { most: MAX_LEGEND }));
    }
    return {
      tiles: lookUp(
        numbers,
        uses.map((use) => (isOfOtherSheet(use) ? use.tile : 0)),
        new Uint32Array(length),
      ),
      sheets: lookUp(numbers, sheets, new Uint8Array(length)),
    };
  }

  private restore(id: string, { settings, planes: stored }: OwnLayer, own: OwnTiles): AdoptedLayer {
    const { sheet } = own.imported;
    const layer: Layer = { ...settings, id, tileset: sheet.id };
    if (stored && this.options.keepsExportedSize) {
      const planes = decodePlanes(layer, stored, own.tiles, this.source);
      mergeEdits(layer, planes, this.options.seed, own);
      return { layer, planes };
    }
    const set = sheet.sets.find((each) => 'set' in layer && each.id === layer.set);
    const adopted = adoptTiles(layer, own.tiles, sheet, set);
    return adopted.layer.type === layer.type ? { layer, planes: adopted.planes } : adopted;
  }

  private reportStale(name: string, uses: readonly TileUse[]): void {
    const stale = uses.filter(({ tileset, tile }) => isStale(tileset, tile));
    if (stale.length === 0) return;
    const ids = [...new Set(stale.map(({ gid }) => `${gid & GID_MASK}`))].slice(0, NAMED_STALE_IDS);
    this.notes.push(
      msg(
        'The layer "{name}" has {cells, plural, one {# cell} other {# cells}} with a tile that no tileset has, such as {ids}. The ids are kept.',
        { name, cells: cellsOf(stale), ids },
      ),
    );
  }
}

/** For an empty layer on a map without tilesets. */
const NO_SHEET: ImportedSheet = { sheet: classicSheet, slots: { width: 1, height: 0 } };

function cellsOf(uses: readonly TileUse[]): number {
  return sumOf(uses, ({ cells }) => cells);
}

/** Fills `cells` with the value for each cell's use. */
function lookUp<Cells extends Uint8Array | Uint32Array>(
  numbers: Grid<Uint32Array>,
  values: readonly number[],
  cells: Cells,
): Grid<Cells> {
  const table = Uint32Array.from([0, ...values]);
  for (let at = 0; at < cells.length; at++) cells[at] = table[numbers.cells[at]];
  return { width: numbers.width, height: numbers.height, cells };
}

/** A sheet may have been exported at several tile sizes, of which the layer uses one. */
function exportedSheet(
  layer: Layer,
  tilesets: readonly MapTileset[],
  uses: readonly TileUse[],
): MapTileset | undefined {
  const isIt = ({ own, sheet }: MapTileset): boolean => (own ?? (sheet.tiled && sheet))?.id === layer.tileset;
  return mostUsed(uses.filter(({ tileset }) => isIt(tileset))) ?? tilesets.find(isIt);
}

function mostUsed(uses: readonly TileUse[]): MapTileset | undefined {
  const counts = new Map<MapTileset, number>();
  for (const { tileset, cells } of uses) counts.set(tileset, (counts.get(tileset) ?? 0) + cells);
  return [...counts].sort(([, a], [, b]) => b - a).at(0)?.[0];
}

/** The set that drew the most of a layer, if that is more than a few stray tiles. */
function likeliestSet(sheet: Sheet, uses: readonly TileUse[]): AutoSet | undefined {
  const drawnBy = (set: AutoSet): number =>
    cellsOf(uses.filter(({ tile }) => setTilesOf(sheet, set).patternOf(tile) !== undefined));
  const counts = sheet.sets.map(drawnBy);
  const most = Math.max(0, ...counts);
  return most > cellsOf(uses) / 4 ? sheet.sets[counts.indexOf(most)] : undefined;
}

/** Keeps the movement rules of a layer that had to be rebuilt from its tiles. */
function withRules(layer: Layer, exported: Layer | undefined): Layer {
  if (!exported) return layer;
  const { blocking } = exported;
  return layer.type === 'corner' && exported.type === 'corner'
    ? { ...layer, blocking, costs: exported.costs }
    : { ...layer, blocking };
}
