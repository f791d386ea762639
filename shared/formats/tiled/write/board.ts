import { tileSize, type Bitmap, type Tile } from '../../../draw/scene.ts';
import type { Size } from '../../../grid/grid.ts';
import type { PackArt } from '../../../pack/context.ts';
import type { Level } from '../../../pack/model.ts';
import { contentFor } from '../../../pack/references.ts';
import { writePlanes } from '../../../pack/write.ts';
import { kindOf, kinds } from '../../../puzzles/registry.ts';
import { exportScene, numberTiles } from '../../picture.ts';
import { layerChecksum, ownBoard, ownDefinitions } from '../own-data.ts';
import type { BuiltMap, ImageNamer, SharedTileset, TilesetToWrite } from './model.ts';
import { describeTileImage, drawTileImage, type TileImage } from './tile-image.ts';

/** Every tile of one size that the exported boards show, borders included. */
class BoardTileset implements SharedTileset {
  private readonly gids = new Map<string, number>();
  private readonly tiles: Tile[] = [];

  constructor(
    readonly fileName: string,
    private readonly tileSize: Size,
    private readonly art: PackArt,
  ) {}

  gidOf(tile: Tile): number {
    const gid = this.gids.get(tile.name) ?? this.tiles.push(tile);
    this.gids.set(tile.name, gid);
    return gid;
  }

  describe(): TilesetToWrite {
    return describeTileImage(this.image());
  }

  draw(): Bitmap {
    return drawTileImage(this.image(), this.art);
  }

  private image(): TileImage {
    const { fileName, tileSize, tiles } = this;
    return { fileName, tileSize, tiles, columns: Math.max(1, Math.ceil(Math.sqrt(tiles.length))) };
  }
}

/** Bakes levels of any kind into tiles, and stores the level itself in a property. */
export class BoardMaps {
  readonly tilesets = new Map<string, BoardTileset>();

  constructor(
    private readonly art: PackArt,
    private readonly nameImage: ImageNamer,
  ) {}

  /** Adds the level's tilesets at once, and their tiles when the result is called. */
  plan(level: Level): () => BuiltMap {
    const { bounds, geometry, cell, layers } = exportScene(level, this.art);
    const tilesets = layers.map((layer) => this.tilesetFor(tileSize(layer, cell)));
    return () => {
      const built = layers.map((layer, index) => ({
        name: layer.name,
        visible: !layer.hidden,
        locked: false,
        opacity: layer.opacity ?? 1,
        tileset: tilesets[index],
        tiles: numberTiles(layer, bounds, (tile) => tilesets[index].gidOf(tile)),
        properties: [],
      }));
      const { definitions } = contentFor({ ...this.art, images: [], levels: [] }, [level], kinds);
      const properties: BuiltMap['properties'] = (gids) => [
        ownBoard.write({
          settings: level.settings,
          planes: writePlanes(kindOf(level), level),
          layers: built.map((layer, index) => ({ name: layer.name, checksum: layerChecksum(layer, gids[index]) })),
        }),
        ...(definitions.length > 0 ? [ownDefinitions.write([...definitions])] : []),
      ];
      return { bounds, geometry, cell, layers: built, properties };
    };
  }

  private tilesetFor(size: Size): BoardTileset {
    const key = `${size.width}x${size.height}`;
    const tileset = this.tilesets.get(key) ?? new BoardTileset(this.nameImage('boards', size), size, this.art);
    this.tilesets.set(key, tileset);
    return tileset;
  }
}
