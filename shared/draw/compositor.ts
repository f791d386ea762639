import type { Point, Rect, Size } from '../grid/grid.ts';
import { boundsOf, intersect, isEmpty, wholePixel, wholePixels } from '../grid/rect.ts';
import type { Steps } from '../steps.ts';
import { frameAt } from './animation.ts';
import { createBitmap, drawBitmap, fadeBitmap, pixelsOf, resizeBitmap, tintBitmap } from './bitmap.ts';
import { reachOf, scaleOf, shiftOf, spritesIn } from './extent.ts';
import { halvesOf, isSampled, samplePlaced } from './large-picture.ts';
import { boxAround, copiesIn, drawPlaced, isUpright, scalePlacement } from './placement.ts';
import {
  scaleSize,
  tileSize,
  type Art,
  type Bitmap,
  type Frame,
  type Placement,
  type Scene,
  type Tile,
  type TileLayer,
} from './scene.ts';
import { blit, prepareBitmap, type PreparedBitmap } from './blit.ts';
import { drawTile } from './tile.ts';

export interface DrawOptions {
  /** Whole pixels per cell; the scene's own size by default. */
  cell?: Size;
  /** In cells; the whole scene by default. */
  area?: Rect;
  /** In whole pixels, instead of `area`. With `stride`, `cell` is the size of each cell that is drawn. */
  box?: Rect;
  /** Draws only every nth cell in each direction, for views where a cell is smaller than a pixel. */
  stride?: number;
  /** In milliseconds, for animations. */
  time?: number;
  /** Called for each animation that is drawn. */
  onAnimation?: (frames: readonly Frame[]) => void;
  /**
   * The scene's pixel in the middle of the view, measured from its parallax origin. Without it, parallax is ignored.
   */
  view?: Point;
  /** Supplies the transparent bitmap to draw on. */
  allocate?: (size: Size) => Bitmap;
  /**
   * Is offered the slow work of caching each new tile. If it takes the work, by returning true, the tile is left out,
   * and the picture must be drawn again later.
   */
  postpone?: (cacheTile: () => void) => boolean;
}

/** How one key of a layer is drawn, from the top left of its cell's box. */
interface Drawing {
  prepared: PreparedBitmap;
  at: Point;
  turned?: Placement;
}

/** One call of `draw`. */
interface Pass extends Pick<DrawOptions, 'time' | 'onAnimation' | 'view' | 'postpone'> {
  target: Bitmap;
  box: Rect;
  scene: Scene;
  cell: Size;
}

type TileLook = Pick<TileLayer, 'opacity' | 'tint'>;

const CACHED_PIXELS = 6_000_000;
const LEFT_OUT = prepareBitmap(createBitmap({ width: 1, height: 1 }));

/**
 * Draws scenes to pixels. It is plain arithmetic rather than a canvas, so the editor and the command line give the
 * same bytes, tiles always meet on whole pixels, and a cell costs a few nanoseconds however far the view zooms out.
 */
export class Compositor {
  private readonly cache = new Map<string, PreparedBitmap>();
  private cachedPixels = 0;
  /** At their own size. Most are the art's own bitmaps, and take no more memory. */
  private readonly largeTiles = new Map<string, Bitmap>();

  constructor(readonly art: Art) {}

  /** Draws every layer that is not hidden; see `withRoles`. */
  draw(scene: Scene, options: DrawOptions = {}): Bitmap {
    const { cell = scene.cell, area = scene.bounds, stride = 1, allocate = createBitmap } = options;
    if (stride > 1) {
      const size = { width: Math.ceil(area.width / stride), height: Math.ceil(area.height / stride) };
      const coarse = sampled(scene, options.box ? { x: 0, y: 0 } : area, stride);
      return this.draw(coarse, { ...options, cell, area: boundsOf(size), stride: 1 });
    }
    const { box = wholePixels(scene.geometry.boxOf(area, cell)) } = options;
    const target = allocate({ width: box.width, height: box.height });
    const pass = { ...options, target, box, scene, cell };
    for (const layer of scene.layers) {
      if (layer.hidden) continue;
      const shift = shiftOf(scene, layer, cell, options.view);
      const onLayer = { ...pass, box: { ...box, x: box.x - shift.x, y: box.y - shift.y } };
      if (!layer.withoutTiles) this.drawTiles(onLayer, layer);
      this.drawSprites(onLayer, layer);
    }
    return target;
  }

  /** `draw`, with a step of its own for each tile that is not cached yet. */
  *drawingTileByTile(scene: Scene, options: DrawOptions): Steps<Bitmap> {
    const postponed: (() => void)[] = [];
    const first = this.draw(scene, { ...options, postpone: (cacheTile) => postponed.push(cacheTile) > 0 });
    for (const cacheTile of postponed) {
      cacheTile();
      yield;
    }
    return postponed.length === 0 ? first : this.draw(scene, options);
  }

  /** A cached `drawTile`. */
  tile(tile: Tile, size: Size = tile, look: TileLook = {}): Bitmap {
    return this.prepare(tile, size, look).bitmap;
  }

  /** A large tile reaches in from cells outside the box. */
  private drawTiles(pass: Pass, layer: TileLayer): void {
    const { target, box, scene, cell } = pass;
    const reach = reachOf(scene, layer, cell);
    // The range of cell positions whose tiles can be visible.
    const [firstLeft, lastLeft] = [box.x - reach.x - reach.width, box.x + box.width - reach.x];
    const [firstTop, lastTop] = [box.y - reach.y - reach.height, box.y + box.height - reach.y];
    const near = {
      x: firstLeft + cell.width,
      y: firstTop + cell.height,
      width: lastLeft - firstLeft - cell.width,
      height: lastTop - firstTop - cell.height,
    };
    const drawingFor = this.drawingsOf(pass, layer);
    const to = pixelsOf(target);
    const cells = intersect(scene.geometry.cellsIn(near, cell), scene.bounds);
    if (layer.isEmptyIn?.(cells)) return;
    scene.geometry.forEachBox(cells, cell, (column, row, left, top) => {
      if (left <= firstLeft || left >= lastLeft || top <= firstTop || top >= lastTop) return;
      const key = layer.keyAt(column, row);
      if (!key) return;
      const { prepared, at, turned } = drawingFor(key);
      const x = wholePixel(left) - box.x + at.x;
      const y = wholePixel(top) - box.y + at.y;
      if (turned) drawPlaced(target, prepared.bitmap, turned, { x, y });
      else blit(to, target.width, x, y, prepared);
    });
  }

  private drawingsOf(pass: Pass, layer: TileLayer): (key: number) => Drawing {
    const { scene, cell } = pass;
    const size = tileSize(layer, cell);
    // Without a placement, a tile stands on its cell's bottom left.
    const standing = { x: 0, y: cell.height - size.height, ...size };
    const byKey = new Map<number, Drawing>();
    const prepare = (key: number): Drawing => {
      const placed = layer.placement ? scalePlacement(layer.placement.of(key), scaleOf(scene, cell)) : standing;
      const prepared = this.prepare(currentFrame(pass, layer.tile(key)), scaleSize(placed, 1), layer, pass.postpone);
      if (!isUpright(placed)) return { prepared, at: { x: 0, y: 0 }, turned: placed };
      return { prepared, at: { x: Math.round(placed.x), y: Math.round(placed.y) } };
    };
    return (key) => {
      let drawing = byKey.get(key);
      if (!drawing) byKey.set(key, (drawing = prepare(key)));
      return drawing;
    };
  }

  /** A sprite is shrunk smoothly for the view, but never enlarged in advance, as it may be a huge image. */
  private drawSprites(pass: Pass, layer: TileLayer): void {
    if (!layer.sprites) return;
    const { target, box } = pass;
    const scale = scaleOf(pass.scene, pass.cell);
    const shown = scalePlacement(box, { x: 1 / scale.x, y: 1 / scale.y });
    for (const sprite of spritesIn(layer.sprites, shown)) {
      const { tile } = sprite;
      const { width, height } = sprite.smooth ? sprite : tile;
      const size = scaleSize(
        tile,
        Math.min(1, (scale.x * width) / tile.width),
        Math.min(1, (scale.y * height) / tile.height),
      );
      const look = { tint: layer.tint, opacity: (layer.opacity ?? 1) * (sprite.opacity ?? 1) };
      const frame = currentFrame(pass, tile);
      const prepared = isSampled(frame, this.art) ? undefined : this.prepare(frame, size, look, pass.postpone);
      for (const copy of copiesIn(sprite, shown, scale)) {
        const placed = scalePlacement(copy, scale);
        if (prepared) drawPlaced(target, prepared.bitmap, placed, { x: -box.x, y: -box.y });
        else this.drawLarge(pass, frame, placed, { size, look });
      }
    }
  }

  private drawLarge(
    { target, box, postpone }: Pass,
    tile: Tile,
    placed: Placement,
    { size, look }: { size: Size; look: TileLook },
  ): void {
    const area = intersect(wholePixels(boxAround(placed)), box);
    if (isEmpty(area)) return;
    const source = this.largeTiles.get(tile.name) ?? drawTile(tile, this.art);
    this.largeTiles.set(tile.name, source);
    const halvings = Math.floor(Math.log2(Math.min(tile.width / size.width, tile.height / size.height)));
    const halves = halvesOf(source);
    // A drawing that cannot wait makes do with the halves that are there.
    const step = (): void => halves.stepTowards(halvings);
    if (postpone) for (let left = halves.stepsTo(halvings); left > 0; left--) if (!postpone(step)) step();
    if (postpone && halves.stepsTo(halvings) > 0) return;
    const nearest = halves.nearest(halvings);
    const seen = samplePlaced(nearest, placed, area, nearest.width > size.width ? 2 : 1);
    drawBitmap(target, withLook(seen, look), area.x - box.x, area.y - box.y);
  }

  private prepare(tile: Tile, size: Size, look: TileLook, postpone?: DrawOptions['postpone']): PreparedBitmap {
    const { opacity = 1, tint } = look;
    const name = `${size.width} ${size.height} ${opacity} ${tint} ${tile.name}`;
    const cached = this.cache.get(name);
    if (cached) return cached;
    if (postpone?.(() => this.prepare(tile, size, look))) return LEFT_OUT;
    if (this.cachedPixels > CACHED_PIXELS) this.forgetLargest();
    const prepared = prepareBitmap(withLook(this.drawUncached(tile, size), look));
    this.cache.set(name, prepared);
    this.cachedPixels += prepared.pixels.length;
    return prepared;
  }

  /**
   * Small pictures stay cached: a zoomed-out view needs hundreds at once, and a zoomed-in view only a few large ones.
   */
  private forgetLargest(): void {
    for (const [name, { pixels }] of [...this.cache].sort(([, a], [, b]) => b.pixels.length - a.pixels.length)) {
      if (this.cachedPixels <= CACHED_PIXELS / 2) return;
      this.cache.delete(name);
      this.cachedPixels -= pixels.length;
    }
  }

  /** Zooming asks for each tile at many sizes, so the slow steps that all sizes share are cached too. */
  private drawUncached(tile: Tile, size: Size): Bitmap {
    const quarter = { width: tile.width / 4, height: tile.height / 4 };
    const isTiny = quarter.width >= 32 && size.width < quarter.width && size.height < quarter.height;
    const hasQuarter = !isSampled(tile, this.art) && tile.width % 4 === 0 && tile.height % 4 === 0;
    if (isTiny && hasQuarter) return resizeBitmap(this.tile(tile, quarter), size);
    const isResized = size.width !== tile.width || size.height !== tile.height;
    return isResized && tile.parts.length > 1 ? resizeBitmap(this.tile(tile), size) : drawTile(tile, this.art, size);
  }
}

/** A smaller scene with every nth cell of this one, counted from `origin`. */
function sampled(scene: Scene, origin: Point, stride: number): Scene {
  const { x, y, width, height } = scene.bounds;
  const [left, right] = [x, x + width].map((edge) => Math.ceil((edge - origin.x) / stride));
  const [top, bottom] = [y, y + height].map((edge) => Math.ceil((edge - origin.y) / stride));
  const corner = origin.x || origin.y ? scene.geometry.toPixels(origin, scene.cell) : origin;
  const layers = scene.layers.map((layer): TileLayer => ({
    ...layer,
    span: undefined,
    placement: undefined,
    isEmptyIn: ({ x, y, width, height }) =>
      layer.isEmptyIn?.({
        x: origin.x + x * stride,
        y: origin.y + y * stride,
        width: width * stride,
        height: height * stride,
      }) ?? false,
    ...(layer.withoutTiles && {
      offset: { x: (layer.offset?.x ?? 0) - corner.x, y: (layer.offset?.y ?? 0) - corner.y },
    }),
    keyAt: (column, row) => layer.keyAt(origin.x + column * stride, origin.y + row * stride),
  }));
  const bounds = { x: left, y: top, width: right - left, height: bottom - top };
  return { ...scene, bounds, cell: scaleSize(scene.cell, stride), layers };
}

function withLook(bitmap: Bitmap, { tint, opacity = 1 }: TileLook): Bitmap {
  return fadeBitmap(tintBitmap(bitmap, tint), opacity);
}

function currentFrame({ time = 0, onAnimation }: Pass, tile: Tile): Tile {
  if (!tile.frames?.length) return tile;
  onAnimation?.(tile.frames);
  return tile.frames[frameAt(tile.frames, time).index].tile;
}

/** Only the layers with these roles. An export takes `backdrop` and `pieces`. */
export function withRoles(scene: Scene, ...roles: TileLayer['role'][]): Scene {
  return { ...scene, layers: scene.layers.filter(({ role }) => roles.includes(role)) };
}

/** What lies under the unit in play, and what lies over it. */
export function splitAtUnit(scene: Scene): [under: Scene, over: Scene] {
  return [
    { ...scene, layers: scene.layers.filter(({ overUnit }) => !overUnit) },
    { ...scene, background: undefined, layers: scene.layers.filter(({ overUnit }) => overUnit) },
  ];
}
