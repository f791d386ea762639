import type { Compositor } from '../../shared/draw/compositor.ts';
import type { Scene } from '../../shared/draw/scene.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { forEachCell, intersect, isEmpty, union } from '../../shared/grid/rect.ts';
import { contextOf } from '../art/canvas.ts';
import { alignArea, pixelsAt, type Detail } from './projection.ts';
import { drawBriefly } from './scratch.ts';

const CHUNK_PIXELS = 256;
/** Keeps a chunk quick to draw when its cells are tiny. */
const CHUNK_CELLS = 96;

export interface Chunk {
  /** A part of the plane, as are all areas here. */
  area: Rect;
  /** Null until it is first drawn. */
  canvas: OffscreenCanvas | null;
  /** Where its pixels are out of date. */
  stale: Rect | null;
  lastFrame: number;
}

/** A scene at one level of detail, as cached images of up to 256 pixels a side. */
export class ChunkLayer {
  private readonly chunks = new Map<number, Chunk>();
  private readonly bounds: Rect;
  private readonly columns: number;
  private readonly rows: number;

  constructor(
    readonly detail: Detail,
    bounds: Rect,
  ) {
    this.bounds = alignArea(bounds, detail);
    const cellsAlong = (cell: number): number =>
      Math.max(1, Math.min(CHUNK_CELLS, Math.floor(CHUNK_PIXELS / cell))) * detail.stride;
    this.columns = cellsAlong(detail.cell.width);
    this.rows = cellsAlong(detail.cell.height);
  }

  get size(): number {
    return this.chunks.size;
  }

  /** The chunks that cover `area`, drawn or not. */
  cover(area: Rect, frame: number): Chunk[] {
    const covering: Chunk[] = [];
    this.forEachSlot(area, (key, slotArea) => {
      const chunk = this.chunks.get(key) ?? { area: slotArea, canvas: null, stale: slotArea, lastFrame: frame };
      this.chunks.set(key, chunk);
      chunk.lastFrame = frame;
      covering.push(chunk);
    });
    return covering;
  }

  /** The chunks that cover `area`, if all of them have been drawn. */
  drawn(area: Rect): Chunk[] | null {
    const covering: (Chunk | undefined)[] = [];
    this.forEachSlot(area, (key) => covering.push(this.chunks.get(key)));
    return covering.every((chunk): chunk is Chunk => Boolean(chunk?.canvas)) ? covering : null;
  }

  invalidate(changed: Rect): void {
    const area = alignArea(changed, this.detail);
    for (const chunk of this.chunks.values()) {
      const overlap = intersect(chunk.area, area);
      if (!isEmpty(overlap)) chunk.stale = chunk.stale ? union(chunk.stale, overlap) : overlap;
    }
  }

  /** Redraws only the chunk's stale part. */
  refresh(chunk: Chunk, scene: Scene, compositor: Compositor): void {
    if (!chunk.stale) return;
    const { detail } = this;
    const [whole, box] = [chunk.area, chunk.stale].map((area) => pixelsAt(area, detail));
    chunk.canvas ??= new OffscreenCanvas(whole.width, whole.height);
    const image = drawBriefly(compositor, scene, { ...detail, box });
    contextOf(chunk.canvas).putImageData(image, box.x - whole.x, box.y - whole.y);
    chunk.stale = null;
  }

  /** Drops the chunks that have been out of view longest. */
  trim(keep: number): void {
    const surplus = this.chunks.size - keep;
    if (surplus <= 0) return;
    for (const [key, { canvas }] of [...this.chunks]
      .sort(([, a], [, b]) => a.lastFrame - b.lastFrame)
      .slice(0, surplus)) {
      // The garbage collector does not feel a canvas's weight, so its pixels are released by hand.
      if (canvas) canvas.width = 0;
      this.chunks.delete(key);
    }
  }

  private forEachSlot(area: Rect, visit: (key: number, area: Rect) => unknown): void {
    const { bounds, columns, rows } = this;
    const inside = intersect(area, bounds);
    if (isEmpty(inside)) return;
    const x = Math.floor((inside.x - bounds.x) / columns);
    const y = Math.floor((inside.y - bounds.y) / rows);
    const width = Math.ceil((inside.x + inside.width - bounds.x) / columns) - x;
    const height = Math.ceil((inside.y + inside.height - bounds.y) / rows) - y;
    forEachCell({ x, y, width, height }, (column, row) => {
      const slot = { x: bounds.x + column * columns, y: bounds.y + row * rows, width: columns, height: rows };
      visit(row * bounds.width + column, intersect(slot, bounds));
    });
  }
}
