import type { Art, Bitmap, Tile } from '../../../draw/scene.ts';
import type { Size } from '../../../grid/grid.ts';
import type { DrawnTileset } from './model.ts';
import { describeTileImage, drawTileImage, type TileImage } from './tile-image.ts';

/** Any tiles of one size, in the order in which they were first asked for. */
export class TileList implements DrawnTileset {
  private readonly gids = new Map<string, number>();
  private readonly tiles: Tile[] = [];

  constructor(
    readonly fileName: string,
    private readonly tileSize: Size,
    private readonly art: Art,
  ) {}

  /** As it would be if the tileset were a map's first. */
  gidOf(tile: Tile): number {
    const gid = this.gids.get(tile.name) ?? this.tiles.push(tile);
    this.gids.set(tile.name, gid);
    return gid;
  }

  describe(): ReturnType<DrawnTileset['describe']> {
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
