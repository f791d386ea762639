import { classicSheet } from '../../../autotile/classic-sheet.ts';
import { setTilesOf } from '../../../autotile/sets.ts';
import type { AutoSet } from '../../../autotile/sheet.ts';
import { InputError, within } from '../../../errors.ts';
import type { Size } from '../../../grid/grid.ts';
import { requireCellCount } from '../../../limits.ts';
import { adoptTiles, type AdoptedLayer } from '../../../map/adopt.ts';
import { mapFormat } from '../../../map/format.ts';
import { createLayer, MAX_LAYERS, type Layer, type MapLevel } from '../../../map/settings.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { freeId } from '../../../pack/ids.ts';
import { createLevel, requireLevelSize } from '../../../pack/level.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import type { TiledMap } from '../model.ts';
import { ownLayer, ownLevel } from '../own-data.ts';
import { decodeLayer, type ChunkedLayer, type MapLayers } from './layers.ts';
import { decodePlanes, mergeEdits } from './restore-layer.ts';
import { splitLayer, type LayerPart } from './split-layer.ts';
import type { ImportedSheet, MapTileset } from './tilesets.ts';

type OwnLayer = NonNullable<ReturnType<typeof ownLayer.read>>;

/** Makes a terrain level of a map's tile layers. */
export class TerrainReader {
  private readonly size: Size;
  private readonly seed: number;
  /** Whether the planes that an export stored still lie under the right cells. */
  private readonly keepsExportedSize: boolean;
  private readonly layerIds = new Set<string>();
  private grids = 0;

  constructor(
    private readonly map: TiledMap,
    private readonly layers: MapLayers,
    private readonly source: ImportSource,
    private readonly notes: Localizable[],
  ) {
    const { bounds, tileLayers } = layers;
    this.size = { width: bounds.width, height: bounds.height };
    requireLevelSize(mapFormat, this.size);
    requireLayers(tileLayers.length, this.size);
    requireCellCount(
      tileLayers.flatMap(({ chunks }) => chunks).reduce((sum, each) => sum + each.width * each.height, 0),
    );
    const exported = ownLevel.read(map.properties);
    this.seed = exported?.seed ?? 1;
    this.keepsExportedSize = exported?.width === bounds.width && exported.height === bounds.height;
  }

  read(tilesets: readonly MapTileset[]): MapLevel {
    const { map, size, seed } = this;
    const adopted = this.layers.tileLayers.flatMap((layer) =>
      within(msg('layer "{name}"', { name: layer.name }), () => this.readLayer(layer, tilesets)),
    );
    const layers = adopted.map(({ layer }) => layer);
    if (layers.length === 0) layers.push(createLayer('tiles', 'Tiles', firstSheet(tilesets).sheet));
    const hasOversized = tilesets.some(
      ({ imported }) =>
        imported?.image && (imported.sheet.tileWidth > map.tilewidth || imported.sheet.tileHeight > map.tileheight),
    );
    if (hasOversized && map.renderorder !== 'right-down') {
      this.notes.push(
        msg('The render order {renderorder} was left out: large tiles overlap right-down.', {
          renderorder: map.renderorder,
        }),
      );
    }
    return createLevel(mapFormat, {
      ...size,
      seed,
      settings: { cell: { width: map.tilewidth, height: map.tileheight }, layers },
      planes: Object.fromEntries(adopted.flatMap(({ planes }) => Object.entries(planes))),
    });
  }

  private readLayer(source: ChunkedLayer, tilesets: readonly MapTileset[]): AdoptedLayer[] {
    const { name, visible, locked, opacity } = source;
    const own = ownLayer.read(source.properties);
    const reserve = (): void => requireLayers(++this.grids, this.size);
    const gids = decodeLayer(source, this.layers.bounds, this.source);
    const parts = splitLayer(gids, tilesets, reserve);
    const isOwnSheet = (imported?: ImportedSheet): boolean =>
      own !== undefined && imported?.own?.id === own.settings.tileset;
    if (parts.length === 0) {
      reserve();
      const imported = tilesets.find((each) => isOwnSheet(each.imported))?.imported ?? firstSheet(tilesets);
      parts.push({ imported, tiles: { ...gids, cells: gids.cells.fill(0) }, uses: [] });
    }
    if (parts.length > 1)
      this.notes.push(
        msg('The layer "{name}" became {count} layers, one for each tileset.', { name, count: parts.length }),
      );

    const ownPart = parts.find(({ imported }) => isOwnSheet(imported));
    if (own && !(ownPart && this.keepsExportedSize)) {
      this.notes.push(
        msg('The layer "{name}" was rebuilt from its tiles, as the map\'s size or tileset was changed.', { name }),
      );
    }
    return parts.map((part, index) => {
      const { layer, planes } = own && part === ownPart ? this.restore(own, part) : this.adopt(name, part);
      const partName = index === 0 ? name : `${name} (${part.imported.sheet.name})`;
      return { layer: { ...withRules(layer, own?.settings), name: partName, visible, locked, opacity }, planes };
    });
  }

  private adopt(name: string, part: LayerPart): AdoptedLayer {
    const wanted =
      name
        .toLowerCase()
        .match(/[a-z][a-z0-9]*/g)
        ?.join('-') ?? 'layer';
    return adoptTiles({ id: this.takeId(wanted), name }, part.tiles, part.imported.sheet, likeliestSet(part));
  }

  private restore({ settings, planes: stored }: OwnLayer, part: LayerPart): AdoptedLayer {
    const { sheet } = part.imported;
    const layer: Layer = { ...settings, id: this.takeId(settings.id), tileset: sheet.id };
    if (stored && this.keepsExportedSize) {
      const planes = decodePlanes(layer, stored, this.size, this.source);
      mergeEdits(layer, planes, this.seed, part);
      return { layer, planes };
    }
    const set = sheet.sets.find(({ id }) => layer.type !== 'tiles' && id === layer.set);
    const adopted = adoptTiles(layer, part.tiles, sheet, set);
    return adopted.layer.type === layer.type ? { layer, planes: adopted.planes } : adopted;
  }

  private takeId(wanted: string): string {
    const id = freeId(wanted, this.layerIds);
    this.layerIds.add(id);
    return id;
  }
}

/** A layer that had to be rebuilt from its tiles is still walked on as it was. */
function withRules(layer: Layer, exported: Layer | undefined): Layer {
  if (!exported) return layer;
  const { blocking } = exported;
  return layer.type === 'corner' && exported.type === 'corner'
    ? { ...layer, blocking, costs: exported.costs }
    : { ...layer, blocking };
}

function requireLayers(layers: number, { width, height }: Size): void {
  if (layers > MAX_LAYERS)
    throw new InputError(msg('the map is over the limit of {limit} layers', { limit: MAX_LAYERS }));
  requireCellCount(layers * width * height);
}

/** The sheet for a layer that holds no tile. */
function firstSheet(tilesets: readonly MapTileset[]): ImportedSheet {
  return tilesets.find(({ imported }) => imported)?.imported ?? { sheet: classicSheet, slots: { width: 0, height: 0 } };
}

/** The set that drew the most of a layer, if that is more than a few stray tiles. */
function likeliestSet({ imported: { sheet }, uses }: LayerPart): AutoSet | undefined {
  const total = (among: LayerPart['uses']): number => among.reduce((sum, { cells }) => sum + cells, 0);
  const drawnBy = (set: AutoSet): number =>
    total(uses.filter(({ tile }) => setTilesOf(sheet, set).patternOf(tile) !== undefined));
  const counts = sheet.sets.map(drawnBy);
  const most = Math.max(0, ...counts);
  return most > total(uses) / 4 ? sheet.sets[counts.indexOf(most)] : undefined;
}
