import type { Rect, Size } from '../grid/grid.ts';
import { intersect } from '../grid/rect.ts';
import { blend, createBitmap, drawBitmap, fadeBitmap, pixelsOf, resizeBitmap } from './bitmap.ts';
import type { Art, Bitmap, Scene, Tile, TileLayer } from './scene.ts';
import { drawTile } from './tile.ts';

export interface DrawOptions {
  /** Whole pixels per cell; the scene's own size by default. */
  cell?: Size;
  /** In cells; the whole scene by default. */
  area?: Rect;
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
  draw(
    scene: Scene,
    { cell = scene.cell, area = scene.bounds, stride = 1, allocate = createBitmap }: DrawOptions = {},
  ): Bitmap {
    const target = allocate({
      width: Math.ceil(area.width / stride) * cell.width,
      height: Math.ceil(area.height / stride) * cell.height,
    });
    for (const layer of scene.layers) {
      if (layer.hidden) continue;
      if (layer.span && stride === 1) this.drawOversized(target, layer, layer.span, scene.bounds, area, cell);
      else this.drawLayer(target, layer, scene.bounds, area, cell, stride);
    }
    return target;
  }

  /** `drawTile`, remembered. */
  tile(tile: Tile, size: Size = tile): Bitmap {
    return this.stamp(tile, size).bitmap;
  }

  private drawLayer(target: Bitmap, layer: TileLayer, bounds: Rect, area: Rect, cell: Size, stride: number): void {
    const stampFor = this.stampsOf(layer, cell);
    const to = pixelsOf(target);
    const inside = intersect(area, bounds);
    const firstColumn = Math.ceil((inside.x - area.x) / stride);
    for (let row = Math.ceil((inside.y - area.y) / stride); area.y + row * stride < inside.y + inside.height; row++) {
      for (let column = firstColumn; area.x + column * stride < inside.x + inside.width; column++) {
        const key = layer.keyAt(area.x + column * stride, area.y + row * stride);
        if (key) place(to, target.width, row * cell.height * target.width + column * cell.width, stampFor(key));
      }
    }
  }

  /** Tiles that are not one cell in size may reach in from the cells to the left of the area and below it. */
  private drawOversized(target: Bitmap, layer: TileLayer, span: Size, bounds: Rect, area: Rect, cell: Size): void {
    const width = Math.max(1, Math.round(span.width * cell.width));
    const height = Math.max(1, Math.round(span.height * cell.height));
    const stampFor = this.stampsOf(layer, { width, height });
    const left = Math.ceil(span.width) - 1;
    const below = Math.ceil(span.height) - 1;
    const reach = intersect(
      { ...area, x: area.x - left, width: area.width + left, height: area.height + below },
      bounds,
    );
    for (let y = reach.y; y < reach.y + reach.height; y++) {
      for (let x = reach.x; x < reach.x + reach.width; x++) {
        const key = layer.keyAt(x, y);
        if (key)
          drawBitmap(target, stampFor(key).bitmap, (x - area.x) * cell.width, (y - area.y + 1) * cell.height - height);
      }
    }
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
