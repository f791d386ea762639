import type { Point, Rect, Size } from '../grid/grid.ts';
import { boundsOf, intersect } from '../grid/rect.ts';
import { blend, createBitmap, drawBitmap, fadeBitmap, pixelsOf, resizeBitmap } from './bitmap.ts';
import { tileSize, type Art, type Bitmap, type Scene, type Tile, type TileLayer } from './scene.ts';
import { drawTile } from './tile.ts';

export interface DrawOptions {
  /** Whole pixels per cell; the scene's own size by default. */
  cell?: Size;
  /** In cells; the whole scene by default. */
  area?: Rect;
  /** In pixels, instead of `area`. It cannot be used with `stride`. */
  box?: Rect;
  /** Draws only every so many cells each way, for views of less than a pixel a cell. */
  stride?: number;
  /** Supplies the transparent bitmap to draw on. */
  allocate?: (size: Size) => Bitmap;
}

interface Stamp {
  bitmap: Bitmap;
  pixels: Uint32Array;
  opaque: boolean;
}

const CACHED_PIXELS = 6_000_000;

/**
 * Draws scenes to pixels. It is plain arithmetic rather than a canvas, so the editor and the command line give the
 * same bytes, tiles always meet on whole pixels, and a cell costs a few nanoseconds however far the view zooms out.
 */
export class Compositor {
  private readonly stamps = new Map<string, Stamp>();
  private cachedPixels = 0;

  constructor(readonly art: Art) {}

  /** Draws every layer that is not hidden; see `withRoles`. */
  draw(scene: Scene, options: DrawOptions = {}): Bitmap {
    const { cell = scene.cell, area = scene.bounds, stride = 1, allocate = createBitmap } = options;
    if (stride > 1) {
      const size = { width: Math.ceil(area.width / stride), height: Math.ceil(area.height / stride) };
      return this.draw(sampled(scene, area, stride), { cell, area: boundsOf(size), allocate });
    }
    const { box = scene.geometry.boxOf(area, cell) } = options;
    const target = allocate({ width: box.width, height: box.height });
    for (const layer of scene.layers) if (!layer.hidden) this.drawLayer(target, box, scene, layer, cell);
    return target;
  }

  /** `drawTile`, remembered. */
  tile(tile: Tile, size: Size = tile): Bitmap {
    return this.stamp(tile, size).bitmap;
  }

  /** A tile stands on its cell's bottom left, so a large one reaches in from cells to the left of the box and below it. */
  private drawLayer(target: Bitmap, box: Rect, { geometry, bounds }: Scene, layer: TileLayer, cell: Size): void {
    const size = tileSize(layer, cell);
    const stampFor = this.stampsOf(layer, size);
    const to = pixelsOf(target);
    const wider = Math.max(0, size.width - cell.width);
    const taller = Math.max(0, size.height - cell.height);
    const reach = { x: box.x - wider, y: box.y, width: box.width + wider, height: box.height + taller };
    const [shiftX, shiftY] = [-box.x, cell.height - size.height - box.y];
    const [lastX, lastY] = [target.width - size.width, target.height - size.height];
    geometry.forEachBox(intersect(geometry.cellsIn(reach, cell), bounds), cell, (column, row, left, top) => {
      const key = layer.keyAt(column, row);
      if (!key) return;
      const x = left + shiftX;
      const y = top + shiftY;
      if (x >= 0 && y >= 0 && x <= lastX && y <= lastY) place(to, target.width, y * target.width + x, stampFor(key));
      else drawBitmap(target, stampFor(key).bitmap, x, y);
    });
  }

  private stampsOf(layer: TileLayer, size: Size): (key: number) => Stamp {
    const byKey = new Map<number, Stamp>();
    return (key) => {
      let stamp = byKey.get(key);
      if (!stamp) byKey.set(key, (stamp = this.stamp(layer.tile(key), size, layer.opacity)));
      return stamp;
    };
  }

  private stamp(tile: Tile, size: Size, opacity = 1): Stamp {
    const name = `${size.width} ${size.height} ${opacity} ${tile.name}`;
    const cached = this.stamps.get(name);
    if (cached) return cached;
    if (this.cachedPixels > CACHED_PIXELS) this.forgetLargest();
    const bitmap = fadeBitmap(this.drawAfresh(tile, size), opacity);
    const pixels = pixelsOf(bitmap);
    const stamp = { bitmap, pixels, opaque: isOpaque(pixels) };
    this.stamps.set(name, stamp);
    this.cachedPixels += pixels.length;
    return stamp;
  }

  /** Small stamps stay: a zoomed-out view needs hundreds at once, and a zoomed-in one only a few. */
  private forgetLargest(): void {
    for (const [name, { pixels }] of [...this.stamps].sort(([, a], [, b]) => b.pixels.length - a.pixels.length)) {
      if (this.cachedPixels <= CACHED_PIXELS / 2) return;
      this.stamps.delete(name);
      this.cachedPixels -= pixels.length;
    }
  }

  /** Zooming asks for each tile at many sizes, so the costly steps that they have in common are remembered too. */
  private drawAfresh(tile: Tile, size: Size): Bitmap {
    const quarter = { width: tile.width / 4, height: tile.height / 4 };
    const isTiny = quarter.width >= 32 && size.width < quarter.width && size.height < quarter.height;
    if (isTiny && tile.width % 4 === 0 && tile.height % 4 === 0) return resizeBitmap(this.tile(tile, quarter), size);
    const isResized = size.width !== tile.width || size.height !== tile.height;
    return isResized && tile.parts.length > 1 ? resizeBitmap(this.tile(tile), size) : drawTile(tile, this.art, size);
  }
}

/** A smaller scene that has every so many cells of this one, counted from `origin`. */
function sampled(scene: Scene, origin: Point, stride: number): Scene {
  const { x, y, width, height } = scene.bounds;
  const [left, right] = [x, x + width].map((edge) => Math.ceil((edge - origin.x) / stride));
  const [top, bottom] = [y, y + height].map((edge) => Math.ceil((edge - origin.y) / stride));
  const layers = scene.layers.map((layer): TileLayer => ({
    ...layer,
    span: undefined,
    keyAt: (column, row) => layer.keyAt(origin.x + column * stride, origin.y + row * stride),
  }));
  return { ...scene, bounds: { x: left, y: top, width: right - left, height: bottom - top }, layers };
}

function isOpaque(pixels: Uint32Array): boolean {
  let common = -1;
  for (let index = 0; index < pixels.length; index++) common &= pixels[index];
  return common >>> 24 === 255;
}

function place(to: Uint32Array, rowLength: number, start: number, { bitmap, pixels, opaque }: Stamp): void {
  const { width } = bitmap;
  for (let read = 0, rowStart = start; read < pixels.length; rowStart += rowLength) {
    const end = rowStart + width;
    if (opaque) for (let write = rowStart; write < end; write++) to[write] = pixels[read++];
    else for (let write = rowStart; write < end; write++) to[write] = blend(pixels[read++], to[write]);
  }
}

/** Only the layers with these roles. An export takes `backdrop` and `pieces`. */
export function withRoles(scene: Scene, ...roles: TileLayer['role'][]): Scene {
  return { ...scene, layers: scene.layers.filter(({ role }) => roles.includes(role)) };
}
