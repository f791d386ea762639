import { deepEqual } from 'fast-equals';
import { findSheet } from '../../../autotile/sheet-tiles.ts';
import type { Sheet } from '../../../autotile/sheet.ts';
import { isTileRef } from '../../../autotile/tile-ref.ts';
import { InputError } from '../../../errors.ts';
import type { ReadonlyGrid } from '../../../grid/grid.ts';
import { boundsOf } from '../../../grid/rect.ts';
import { adoptTiles } from '../../../map/adopt.ts';
import { layerTiles, patternReader } from '../../../map/layer-art.ts';
import { cellLayers } from '../../../map/layer-tree.ts';
import { importedPlane, layerPlanes, paintedOf, pinsPlane } from '../../../map/planes.ts';
import { geometryOf, type Layer, type MapLevel } from '../../../map/settings.ts';
import { msg } from '../../../messages.ts';
import { optionalPlane } from '../../../pack/plane.ts';
import type { ExportContext } from '../../../puzzles/file-format.ts';
import { numberTiles } from '../../picture.ts';
import { bytesOf, encodeBase64 } from '../base64.ts';
import { ownLayer } from '../own-data.ts';
import { sheetDrawing } from '../sheet-drawing.ts';
import type { BuiltLayer, BuiltMap, ImageNamer } from './model.ts';
import { SheetTileset } from './sheet-tileset.ts';

/** Writes terrain levels with their sheets' own tiles and Wang sets, so that they can be painted in Tiled. */
export class TerrainMaps {
  readonly tilesets = new Map<string, SheetTileset>();

  constructor(
    private readonly context: ExportContext,
    private readonly nameImage: ImageNamer,
  ) {}

  /** Adds the level's tilesets at once, and their extra tiles when the result is called. */
  plan(level: MapLevel): () => BuiltMap {
    const { cell } = level.settings;
    const layers = cellLayers(level.settings);
    const tilesets = layers.map((layer) => this.tilesetFor(level, layer));
    return () => ({
      bounds: boundsOf(level),
      geometry: geometryOf(level.settings),
      cell,
      layers: layers.map((layer, index) => this.buildLayer(level, layer, tilesets[index])),
      properties: () => [],
    });
  }

  private tilesetFor(level: MapLevel, layer: Layer): SheetTileset {
    const { art } = this.context;
    const sheet = findSheet(art.tilesets, layer.tileset);
    if (!sheet) {
      const where = [msg('level "{id}"', { id: level.id }), msg('layer "{name}"', { name: layer.name })];
      throw new InputError(msg('the tileset "{tileset}" is not in the pack', { tileset: layer.tileset }), where);
    }
    const size = layer.stretch ? level.settings.cell : { width: sheet.tileWidth, height: sheet.tileHeight };
    const key = `${size.width}x${size.height} ${sheet.id}`;
    const tileset = this.tilesets.get(key) ?? new SheetTileset(this.nameImage(sheet.id, size), sheet, size, art);
    this.tilesets.set(key, tileset);
    return tileset;
  }

  private buildLayer(level: MapLevel, layer: Layer, tileset: SheetTileset): BuiltLayer {
    const { sheet } = tileset;
    const setTiles = layerTiles(layer, [sheet]);
    const patternAt = setTiles && patternReader(layer, paintedOf(level, layer), setTiles);
    const tiles = numberTiles(sheetDrawing(level, layer, sheet), boundsOf(level), (tile, key, { x, y }) =>
      isTileRef(key)
        ? tileset.gidOfSlot(key, layer.stretch)
        : tileset.gidOfExtra(tile, { set: setTiles?.set.id, pattern: patternAt?.(x, y) ?? undefined }),
    );
    const tilesSayAll = !tileset.hasExtras && isAsImported(level, layer, sheet, tiles.cells);
    const planes = tilesSayAll ? undefined : this.encodePlanes(level, layer);
    const { name, visible, locked, opacity } = layer;
    return {
      name,
      visible,
      locked,
      opacity,
      tileset,
      tiles,
      properties: [ownLayer.write({ settings: layer, planes })],
    };
  }

  private encodePlanes(level: MapLevel, layer: Layer): (string | null)[] {
    return layerPlanes(layer)
      .slice(0, -1)
      .map(({ name }) => {
        const plane = optionalPlane(level, name);
        return plane ? encodeBase64(this.context.deflate(bytesOf(plane.cells.slice()))) : null;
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
