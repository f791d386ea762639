import type { Sheet } from '../../../autotile/sheet.ts';
import type { Bitmap } from '../../../draw/scene.ts';
import type { Size } from '../../../grid/grid.ts';
import type { ImageRef } from '../../../pack/model.ts';
import type { Json, Syntax, TiledTemplate } from '../model.ts';

export interface WangSetToWrite {
  name: string;
  type: 'corner' | 'edge' | 'mixed';
  tile: number;
  colors: { name: string; color: string; tile: number; probability: number }[];
  wangtiles: { tileid: number; wangid: number[] }[];
}

/** A tileset whose image an export draws. Its maps share it, and it is whole once all of them have been built. */
export interface DrawnTileset {
  readonly fileName: string;
  /** In the shape of Tiled's JSON. */
  describe(): Json & { tilecount: number };
  draw(): Bitmap;
}

/** Gives a tileset's image a file name that no other in the export has. */
export type ImageNamer = (source: string, tileSize: Size) => string;

/** Where a map is written, and so how it refers to the files that it needs. Each method returns a path from the map. */
export interface Destination {
  readonly syntax: Syntax;
  /** Layers keep the encoding that they came in. Otherwise they get the usual one for the syntax. */
  readonly keepsEncoding: boolean;
  image(image: ImageRef): string;
  /** Undefined if the tileset goes inside the map. `link` is the path that the map had to it. */
  tileset(sheet: Sheet, link: string | undefined): string | undefined;
  /** Undefined if its instances are written in full. `tileset` is the path from the map to the template's tileset. */
  template(reference: string, template: TiledTemplate, tileset: string | undefined): string | undefined;
}
