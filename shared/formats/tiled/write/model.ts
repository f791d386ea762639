import type { Bitmap, Scene } from '../../../draw/scene.ts';
import type { Grid, Size } from '../../../grid/grid.ts';
import type { TiledProperty } from '../model.ts';

export interface WangSetToWrite {
  name: string;
  type: 'corner' | 'edge' | 'mixed';
  tile: number;
  colors: { name: string; color: string; tile: number; probability: number }[];
  wangtiles: { tileid: number; wangid: number[] }[];
}

/** An embedded tileset, in the shape of Tiled's JSON. */
export interface TilesetToWrite {
  name: string;
  image: string;
  imagewidth: number;
  imageheight: number;
  tilewidth: number;
  tileheight: number;
  margin: number;
  spacing: number;
  columns: number;
  tilecount: number;
  properties?: TiledProperty[];
  tiles?: { id: number; probability: number }[];
  wangsets?: WangSetToWrite[];
}

/** A tileset that an export's maps share. It is whole once all of them have been built. */
export interface SharedTileset {
  readonly fileName: string;
  describe(): TilesetToWrite;
  draw(): Bitmap;
}

/** Gives a tileset's image a file name that no other in the export has. */
export type ImageNamer = (source: string, tileSize: Size) => string;

export interface BuiltLayer {
  name: string;
  visible: boolean;
  locked: boolean;
  opacity: number;
  tileset: SharedTileset;
  /** Gids as they would be if the tileset were the map's first. */
  tiles: Grid<Uint32Array>;
  properties: TiledProperty[];
}

/** The part of a map that depends on how its level is drawn. */
export interface BuiltMap extends Pick<Scene, 'bounds' | 'geometry' | 'cell'> {
  layers: BuiltLayer[];
  /** Given each layer's final gids. */
  properties(gids: readonly Uint32Array[]): TiledProperty[];
}
