import { shallowEqual } from 'fast-equals';
import type { Compositor } from '../../shared/draw/compositor.ts';
import { contentBox } from '../../shared/draw/extent.ts';
import type { Scene } from '../../shared/draw/scene.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { grow, intersect, isEmpty, mergeOverlapping, union, unionOf } from '../../shared/grid/rect.ts';
import { advance, ChunkLayer, isCurrent, nextChange, type Chunk } from './chunk-layer.ts';
import {
  affectedArea,
  areaOfBox,
  detailFor,
  projectArea,
  visibleArea,
  type Detail,
  type Projection,
} from './projection.ts';

/** Milliseconds of a frame that may go to drawing chunks. */
const FRAME_BUDGET = 2;
/** Less goes to an animation's next picture, which nobody is waiting for. */
const ANIMATION_BUDGET = 1.5;
/** A zoom that has not changed for this long gets chunks of its own; until then, the nearest power of two is used. */
const SETTLE_TIME = 150;
const OVERVIEW_PIXELS = 256;
/** Smaller scenes are quick enough to draw whole, and need no overview to stand in. */
const OVERVIEW_FROM_CELLS = 48 * 48;
const SPARE_LAYERS = 2;
/** More changed areas than this, as from a large fill, are redrawn as one. */
const MOST_AREAS = 1000;
/** In cells of fewer pixels than this, an animation is only flicker. */
const SMALLEST_ANIMATED = 4;
/** Smoothing smaller cells only blurs them, and without a GPU it takes a third of a frame. */
const SMALLEST_SMOOTHED = 7;

export interface PaintOptions {
  /** The time for animations. Without it, nothing moves. */
  clock?: number;
  /** The only parts of the canvas that are being drawn, in its pixels. */
  parts?: readonly Rect[];
}

/** Paints the visible part of a scene from cached chunks. Where a frame has no time to draw one, a coarser one stands in. */
export class ScenePainter {
  /** The most recently used first. */
  private layers: ChunkLayer[] = [];
  private overview: ChunkLayer | null = null;
  /** The part of the plane that the scene covers. */
  private extent: Rect;
  private frame = 0;
  private zoom = { pixels: 0, since: -Infinity };

  constructor(
    private scene: Scene,
    private compositor: Compositor,
  ) {
    this.extent = extentOf(scene);
  }

  /** `changed` lists the cells that differ from the last scene; without it, all may. Returns the areas that may look different. */
  show(scene: Scene, compositor: Compositor, changed?: readonly Rect[]): Rect[] | undefined {
    const [before, extent] = [this.scene, extentOf(scene)];
    const hasSameFrame = shallowEqual(extent, this.extent) && shallowEqual(scene.cell, before.cell);
    if (!hasSameFrame) this.release();
    this.scene = scene;
    this.extent = extent;
    this.compositor = compositor;
    // A tile that has gone may have been larger than any that is left.
    const affectedBy = (cells: Rect): Rect => union(affectedArea(before, cells), affectedArea(scene, cells));
    const areas = changed && joined(changed).map(affectedBy);
    for (const affected of areas ?? [extent]) {
      for (const layer of this.layers) layer.invalidate(affected);
      this.overview?.invalidate(affected);
    }
    return hasSameFrame ? areas : undefined;
  }

  release(): void {
    for (const layer of this.layers.splice(0)) layer.trim(0);
    this.overview = null;
  }

  /** Returns the milliseconds until it wants to paint again: 0 if the picture is not final. */
  paint(context: CanvasRenderingContext2D, projection: Projection, { clock, parts }: PaintOptions): number {
    const start = performance.now();
    if (projection.width !== this.zoom.pixels) {
      this.zoom = { pixels: projection.width, since: this.zoom.pixels ? start : -Infinity };
    }
    const settled = start - this.zoom.since > SETTLE_TIME;
    const layer = this.layerFor(
      detailFor(this.scene, settled ? projection.width : 2 ** Math.round(Math.log2(projection.width))),
    );
    const chunks = layer.cover(visibleArea(context.canvas, projection), ++this.frame);
    const moves = clock !== undefined && layer.detail.cell.width >= SMALLEST_ANIMATED;
    const time = moves ? clock : 0;
    for (const chunk of chunks) advance(chunk, time);
    context.imageSmoothingEnabled = settled && layer.detail.cell.width >= SMALLEST_SMOOTHED;
    // The smallest first, so that a brush's dab never waits behind a pan.
    const refreshInTime = (owner: ChunkLayer, wanted: Chunk[], at: number): void => {
      for (const chunk of wanted.toSorted((a, b) => staleSize(a) - staleSize(b))) {
        const budget = chunk.stale ? FRAME_BUDGET : ANIMATION_BUDGET;
        if (performance.now() - start < budget) owner.refresh(chunk, this.scene, this.compositor, at);
      }
    };
    refreshInTime(layer, chunks, time);
    if (this.overview) refreshInTime(this.overview, this.overview.cover(this.extent, this.frame), 0);
    for (const chunk of chunks) {
      if (parts?.every((part) => isEmpty(intersect(part, projectArea(chunk.area, projection))))) continue;
      if (!chunk.canvas && this.paintStandIn(context, projection, chunk.area)) continue;
      if (!chunk.canvas) layer.refresh(chunk, this.scene, this.compositor, time);
      paintChunk(context, projection, chunk);
    }
    layer.trim(chunks.length * 2);
    if (!settled || !chunks.every((chunk) => isCurrent(chunk, time))) return 0;
    return moves ? Math.min(...chunks.map((chunk) => nextChange(chunk, time))) - time : Infinity;
  }

  private layerFor(detail: Detail): ChunkLayer {
    const isWanted = ({ detail: { cell, stride } }: ChunkLayer): boolean =>
      cell.width === detail.cell.width && stride === detail.stride;
    const layer = this.layers.find(isWanted) ?? new ChunkLayer(detail, this.extent, this.scene.layers.length);
    this.layers = [layer, ...this.layers.filter((other) => other !== layer)];
    for (const dropped of this.layers.splice(1 + SPARE_LAYERS)) dropped.trim(0);
    return layer;
  }

  private paintStandIn(context: CanvasRenderingContext2D, projection: Projection, area: Rect): boolean {
    const chunks = this.layers.map((layer) => layer.drawn(area)).find(Boolean) ?? this.overviewChunks(area);
    if (!chunks) return false;
    const { x, y, width, height } = projectArea(area, projection);
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    for (const chunk of chunks) paintChunk(context, projection, chunk);
    context.restore();
    return true;
  }

  private overviewChunks(area: Rect): Chunk[] | null {
    const bounds = this.extent;
    if (bounds.width * bounds.height < OVERVIEW_FROM_CELLS) return null;
    this.overview ??= new ChunkLayer(
      detailFor(this.scene, OVERVIEW_PIXELS / Math.max(bounds.width, bounds.height)),
      bounds,
      this.scene.layers.length,
    );
    const chunks = this.overview.cover(area, this.frame);
    for (const chunk of chunks) if (!chunk.canvas) this.overview.refresh(chunk, this.scene, this.compositor);
    return chunks;
  }
}

/** A stroke comes as many thin rows that touch. */
function joined(areas: readonly Rect[]): Rect[] {
  if (areas.length > MOST_AREAS) return [unionOf(areas)];
  return mergeOverlapping(areas.map((area) => grow(area, 1))).map((area) => grow(area, -1));
}

function extentOf(scene: Scene): Rect {
  return areaOfBox(scene, contentBox(scene, scene.cell));
}

/** A chunk that waits only for an animation's next frame comes last. */
function staleSize({ stale }: Chunk): number {
  return stale ? stale.width * stale.height : Number.MAX_VALUE;
}

function paintChunk(context: CanvasRenderingContext2D, projection: Projection, { canvas, area }: Chunk): void {
  const { x, y, width, height } = projectArea(area, projection);
  if (canvas) context.drawImage(canvas, x, y, width, height);
}
