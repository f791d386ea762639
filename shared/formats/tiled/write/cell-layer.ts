import { deepEqual } from 'fast-equals';
import { builtInSheets } from '../../../autotile/built-in-sheets.ts';
import type { Sheet } from '../../../autotile/sheet.ts';
import { InputError } from '../../../errors.ts';
import type { Grid, Point, ReadonlyGrid } from '../../../grid/grid.ts';
import { NumberCache } from '../../../grid/number-cache.ts';
import { boundsOf, forEachCell } from '../../../grid/rect.ts';
import { adoptTiles } from '../../../map/adopt.ts';
import { layerTiles, patternReader } from '../../../map/layer-art.ts';
import { importedPlane, layerPlanes, paintedOf, pinsPlane, sheetsPlane } from '../../../map/planes.ts';
import { layerKeys } from '../../../map/scene.ts';
import type { Layer, MapLevel } from '../../../map/settings.ts';
import { MISSING_TILE } from '../../../map/tile-look.ts';
import { msg } from '../../../messages.ts';
import { optionalPlane } from '../../../pack/plane.ts';
import type { ExportContext } from '../../../puzzles/file-format.ts';
import { numberKeys } from '../../picture.ts';
import { bytesOf, encodeBase64 } from '../base64.ts';
import type { TiledProperty } from '../model.ts';
import { ownLayer, tileMark } from '../own-data.ts';
import { noteOf, without } from '../rest.ts';
import { localTile, requireSheet, type LocalTile, type MapGids } from './gids.ts';
import { SheetTileset } from './sheet-tileset.ts';
import type { SourceTileset } from './source-tileset.ts';
import type { SharedTilesets } from './tilesets.ts';
import type { TileList } from './tile-list.ts';

/** The layer fields that Tiled has too. */
const STANDARD_FIELDS = ['group', 'offset', 'parallax', 'tint', 'overUnit', 'tiledId', 'class', 'properties', 'tiled'];

/** Writes a layer with its sheets' own tiles, so that it can be painted in Tiled. Making one adds its tilesets to the map. */
export class CellLayerWriter {
  private readonly sheet: Sheet;
  private readonly keys: ReturnType<typeof layerKeys>;
  /** Undefined for an empty layer of a map from Tiled, which adds no tileset to it. */
  private own: SourceTileset | SheetTileset | undefined;
  private built?: { numbers: Grid<Uint32Array>; tiles: LocalTile[] };

  constructor(
    private readonly level: MapLevel,
    private readonly layer: Layer,
    private readonly gids: MapGids,
    private readonly shared: SharedTilesets,
    private readonly context: ExportContext,
  ) {
    this.sheet = requireSheet(layer.tileset, context.art);
    this.keys = layerKeys(level, layer, context.art);
    const hasRules = layer.type === 'rules';
    // Rules need their sheet when the map is read again, even if no cell shows a whole tile of it.
    if (hasRules ? !builtInSheets.includes(this.sheet) : !this.isFromTiled) this.own = this.tilesetOf(this.sheet);
    if (!hasRules && this.own instanceof SheetTileset && !optionalPlane(level, sheetsPlane(layer))) return;
    // The tilesets that it needs can only be found by reading its cells.
    const seen = new NumberCache((key) => {
      const found = this.keys.tileOf(key);
      if (hasRules && !found) {
        this.composedTiles();
        return 0;
      }
      if (found && !found.sheet)
        throw new InputError(msg('some of its tiles are from a tileset that is not in the pack'));
      const tileset = this.tilesetOf(found?.sheet ?? this.sheet);
      if (tileset.sheet === this.sheet) this.own = tileset;
      if (!found && !(tileset instanceof SheetTileset)) this.composedTiles();
      return 0;
    });
    forEachCell(boundsOf(level), (x, y) => seen.get(this.keys.keyAt(x, y), 0));
  }

  /** Adds the tiles that are put together to their tilesets. */
  build(): void {
    const tiles: LocalTile[] = [];
    const numbers = numberKeys(this.keys, boundsOf(this.level), (key, cell) =>
      tiles.push(this.gids.use(this.tileOf(key, cell))),
    );
    this.built = { numbers, tiles };
  }

  /** Call this after every layer of every map has been built. */
  finish(): { gids: Grid<Uint32Array>; own: TiledProperty | undefined } {
    if (!this.built) throw new Error('The layer has not been built');
    const { numbers, tiles } = this.built;
    const table = Uint32Array.from([0, ...tiles.map((tile) => this.gids.gidOf(tile))]);
    const cells = new Uint32Array(numbers.cells.length);
    for (let at = 0; at < cells.length; at++) cells[at] = table[numbers.cells[at]];
    return {
      gids: { ...numbers, cells },
      own: this.layer.type === 'rules' ? this.ruleProperty(numbers, tiles) : this.ownProperty(cells),
    };
  }

  private ruleProperty(numbers: Grid<Uint32Array>, tiles: readonly LocalTile[]): TiledProperty {
    const marks = [0, ...tiles.map(({ tileset, gid }) => tileMark(gid, tileset === this.own))];
    const written = encodeBase64(this.context.deflate(bytesOf(numbers.cells.map((number) => marks[number]))));
    const settings = without(this.layer, STANDARD_FIELDS) as Layer;
    return ownLayer.write({ settings, planes: this.encodePlanes(), written });
  }

  private get isFromTiled(): boolean {
    return noteOf(this.level.settings, '$syntax') !== undefined;
  }

  private tilesetOf(sheet: Sheet): SourceTileset | SheetTileset {
    return this.gids.add(this.shared.ofSheet(sheet, this.layer.stretch ? this.level.settings.cell : undefined));
  }

  /**
   * A tileset from Tiled must not grow, so composed tiles go into a separate tileset. So do the tiles that rules
   * compose.
   */
  private composedTiles(): TileList {
    const { id, tileWidth: width, tileHeight: height } = this.sheet;
    const { cell, grid } = this.level.settings;
    const fillsCells = this.layer.type === 'rules' && (this.layer.stretch || !grid);
    return this.gids.add(this.shared.list(`${id}-composed`, fillsCells ? cell : { width, height }));
  }

  private tileOf(key: number, { x, y }: Point): LocalTile {
    const { level, layer, sheet } = this;
    const found = this.keys.tileOf(key);
    if (!found && layer.type === 'rules')
      return { tileset: this.composedTiles(), gid: this.composedTiles().gidOf(this.keys.composedTile(key)) };
    const tileset = this.tilesetOf(found?.sheet ?? sheet);
    if (found) return localTile(tileset, found.tile, layer.stretch && level.settings.grid?.orientation !== 'hexagonal');
    const setTiles = layerTiles(layer, [sheet]);
    const tile = setTiles?.tile(key) ?? MISSING_TILE;
    if (!(tileset instanceof SheetTileset))
      return { tileset: this.composedTiles(), gid: this.composedTiles().gidOf(tile) };
    const pattern = (setTiles && patternReader(layer, paintedOf(level, layer), setTiles)(x, y)) ?? undefined;
    return { tileset, gid: tileset.gidOfExtra(tile, { set: setTiles?.set.id, pattern }) };
  }

  /** A layer that came from Tiled needs no such property: its tiles describe it fully. */
  private ownProperty(gids: Uint32Array): TiledProperty | undefined {
    const { level, layer, own } = this;
    const isDrawn = own instanceof SheetTileset;
    const isImported = layer.type === 'tiles' || optionalPlane(level, importedPlane(layer));
    if (!own || (this.isFromTiled && isImported && !isDrawn)) return undefined;
    const tilesSayAll = !(isDrawn && own.hasExtras) && isAsImported(level, layer, this.sheet, gids);
    const settings = without(layer, STANDARD_FIELDS) as Layer;
    return ownLayer.write({ settings, planes: tilesSayAll ? undefined : this.encodePlanes() });
  }

  /** The tiles themselves say which sheets they are from. */
  private encodePlanes(): (string | null)[] {
    const { level, layer, context } = this;
    return layerPlanes(layer)
      .filter(({ name }) => name !== sheetsPlane(layer))
      .map(({ name }) => {
        const plane = optionalPlane(level, name);
        return plane ? encodeBase64(context.deflate(bytesOf(plane.cells.slice()))) : null;
      });
  }
}

/** Whether importing the layer's tiles would give the same planes, as it does until an import is painted on. */
function isAsImported(level: MapLevel, layer: Layer, sheet: Sheet, gids: Uint32Array): boolean {
  if (layer.type === 'tiles') return optionalPlane(level, layer.id) !== undefined;
  const imported = optionalPlane(level, importedPlane(layer)) as ReadonlyGrid<Uint32Array> | undefined;
  if (!imported || optionalPlane(level, pinsPlane(layer)) || imported.cells.includes(0) || gids.includes(0))
    return false;
  const { planes } = adoptTiles(
    layer,
    { ...imported, cells: imported.cells.slice() },
    sheet,
    layerTiles(layer, [sheet])?.set,
  );
  return deepEqual(planes[layer.id], paintedOf(level, layer));
}
