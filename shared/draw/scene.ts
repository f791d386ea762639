import type { Geometry } from '../grid/geometry.ts';
import type { Point, Rect, Size } from '../grid/grid.ts';
import type { Orientation } from '../grid/orientation.ts';

/** RGBA pixels with straight alpha, laid out as in ImageData. */
export interface Bitmap extends Size {
  data: Uint8ClampedArray<ArrayBuffer>;
}

/**
 * A pack's pictures. An id is a built-in picture's path under `assets/art` without the extension, or an entry of
 * `Pack.images`, which takes priority. A host makes a new Art whenever an image changes.
 */
export interface Art {
  /** The ids of `Pack.images`. */
  imageIds: readonly string[];
  /** Undefined for a missing or broken image, which is drawn as a placeholder. */
  bitmap(id: string): Bitmap | undefined;
  /** For the screen, where speed counts. See `large-picture.ts`. */
  samplesLargePictures?: boolean;
}

/** A picture, or a flat `#rrggbb[aa]` colour, on a tile. `target` is in the tile's pixels and defaults to all of it. */
export type Part =
  | { image: string; source?: Rect; target?: Rect; orientation?: Orientation; opacity?: number }
  | { color: string; target?: Rect }
  | { missing: true; target?: Rect };

/** Parts, bottom first, composed at this pixel size and clipped to it. */
export interface Tile extends Size {
  /** A name that is unique within one Art. It is the cache key and the frame's name in an atlas. */
  name: string;
  parts: readonly Part[];
  /** An animation that is drawn in its place, over and over. A still picture shows the first frame. */
  frames?: readonly Frame[];
  /** For a tile of a sheet that has data about it: where exports find that data. */
  source?: { tileset: string; column: number; row: number; orientation: Orientation };
}

export interface Frame {
  tile: Tile;
  milliseconds: number;
}

/** A rectangle in the scene's pixels, which may be turned. */
export interface Placement extends Rect {
  /** Clockwise, in degrees. */
  rotation?: number;
  /** The centre of rotation, in the same coordinates as x and y. The middle by default. */
  pivot?: Point;
}

/** A picture at any place and size, such as a tile object or an image layer's image. */
export interface Sprite extends Placement {
  tile: Tile;
  opacity?: number;
  /** It is shrunk smoothly. Otherwise, as in Tiled, pixels are left out. */
  smooth?: boolean;
  /** It is repeated without end along these axes. */
  repeat?: { x: boolean; y: boolean };
}

export interface TileLayer {
  /** The id of the map's layer that it draws. */
  id?: string;
  name: string;
  /** A `backdrop` stays under the pieces in play. A `guide` is for the editor only and is never exported. */
  role: 'backdrop' | 'pieces' | 'guide';
  opacity?: number;
  hidden?: boolean;
  /** How many cells a tile covers, from its cell's bottom left. One by default. */
  span?: Size;
  /**
   * Instead of `span`, for tiles of any size. Both are measured from the top left of the tile's cell's box, and
   * `reach` holds every placement, turned or not.
   */
  placement?: { reach: Rect; of(key: number): Placement };
  /** Drawn after the tiles, first to last. */
  sprites?: readonly Sprite[];
  /** True if the layer has only sprites, so `keyAt` need not be called. */
  withoutTiles?: boolean;
  /** A quick check: true if these cells are known to have no tiles. */
  isEmptyIn?(cells: Rect): boolean;
  /** Moves the whole layer, in the scene's pixels. */
  offset?: Point;
  /** How fast it moves with the view: 1 as the map does, and 0 not at all. */
  parallax?: Point;
  /** A `#rrggbb[aa]` colour that its pixels are multiplied by. */
  tint?: string;
  /** In play it is drawn over the unit. */
  overUnit?: boolean;
  /** How many cells away `keyAt` may read the level. One by default. */
  reads?: number;
  /** A key for `tile`, or 0 for none. It is called per cell drawn. */
  keyAt(x: number, y: number): number;
  tile(key: number): Tile;
}

/** How a level looks. The canvas, thumbnails, play backdrops and every picture export draw this. */
export interface Scene {
  /** In cells. A board starts at -1, -1, to make room for its border. */
  bounds: Rect;
  geometry: Geometry;
  /** A cell's size in exported pixels. */
  cell: Size;
  /** A `#rrggbb[aa]` colour for the view to show behind it. As in Tiled, pictures leave it out. */
  background?: string;
  /** The pixel that is in the middle of the view when every layer is in its own place. */
  parallaxOrigin?: Point;
  /** What a picture of it shows, in its pixels; the box around its cells by default. */
  frame?: Rect;
  /** Bottom first. */
  layers: readonly TileLayer[];
}

/** The size in pixels of a layer's tiles. */
export function tileSize({ span }: TileLayer, cell: Size): Size {
  return span ? scaleSize(cell, span.width, span.height) : cell;
}

/** In whole pixels, and never empty. */
export function scaleSize({ width, height }: Size, across: number, down = across): Size {
  return { width: Math.max(1, Math.round(width * across)), height: Math.max(1, Math.round(height * down)) };
}

/** `raw` shows the stored values as flat colours. */
export type Look = 'finished' | 'raw';

const SPRITE_SIZE = 128;

/** A tile that stacks whole pictures, bottom first. */
export function spriteTile(...images: string[]): Tile {
  return { name: images.join('+'), width: SPRITE_SIZE, height: SPRITE_SIZE, parts: images.map((image) => ({ image })) };
}

export function colorTile(color: string): Tile {
  return { name: color, width: 1, height: 1, parts: [{ color }] };
}
