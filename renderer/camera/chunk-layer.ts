import { shallowEqual } from 'fast-equals';
import { frameAt } from '../../shared/draw/animation.ts';
import type { Compositor } from '../../shared/draw/compositor.ts';
import type { Frame, Scene } from '../../shared/draw/scene.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { forEachCell, intersect, isEmpty, union } from '../../shared/grid/rect.ts';
import { contextOf, releaseCanvases } from '../art/canvas.ts';
import { isFrameLate } from './frame-time.ts';
import { alignArea, pixelsAt, type Detail } from './projection.ts';
import { drawToScratch } from './scratch.ts';

const CHUNK_PIXELS = 256;
/** Keeps a chunk quick to draw when its cells are tiny. */
const CHUNK_CELLS = 96;
/** With more layers than this, a chunk has fewer cells. */
const USUAL_LAYERS = 8;

/** With more phases than this, a chunk draws each one afresh. */
const MOST_PHASES = 12;

interface Picture {
  /** Null until it is first drawn. */
  canvas: OffscreenCanvas | null;
  /** Where its pixels are out of date. */
  stale: Rect | null;
}

export interface Chunk extends Picture {
  /** A part of the plane, as are all areas here. */
  area: Rect;
  lastFrame: number;
  /** The animations that it shows, by the lengths of their frames. Animations with the same lengths change together. */
  timings: Map<string, readonly Frame[]>;
  /** Which frame of each timing its picture shows. */
  phase: string;
  /** Its pictures of other phases, so that an animation is drawn only once. */
  otherPhases: Map<string, Picture>;
  /** The work on new tiles that earlier frames had no time for. */
  postponed: (() => void)[];
}

function phaseAt({ timings }: Chunk, time: number): string {
  return Array.from(timings.values(), (frames) => frameAt(frames, time).index).join();
}

/** The time at which a chunk's animations next change. */
export function nextChange({ timings }: Chunk, time: number): number {
  return Math.min(...Array.from(timings.values(), (frames) => frameAt(frames, time).until));
}

export function isCurrent(chunk: Chunk, time: number): boolean {
  return !chunk.stale && chunk.phase === phaseAt(chunk, time);
}

/** Shows the picture for this time, if it is ready. */
export function advance(chunk: Chunk, time: number): void {
  const phase = phaseAt(chunk, time);
  if (chunk.otherPhases.get(phase)?.stale === null) turnTo(chunk, phase);
}

function turnTo(chunk: Chunk, phase: string): void {
  if (phase === chunk.phase) return;
  const { canvas, stale, area, otherPhases } = chunk;
  const kept = otherPhases.get(phase);
  otherPhases.delete(phase);
  const hasRoom = otherPhases.size < MOST_PHASES - 1;
  if (hasRoom) otherPhases.set(chunk.phase, { canvas, stale });
  Object.assign(chunk, kept ?? { canvas: hasRoom ? null : canvas, stale: area }, { phase });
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
    layers: number,
  ) {
    this.bounds = alignArea(bounds, detail);
    const mostCells = Math.round(CHUNK_CELLS / Math.sqrt(Math.max(1, layers / USUAL_LAYERS)));
    const cellsAlong = (cell: number): number =>
      Math.max(1, Math.min(mostCells, Math.floor(CHUNK_PIXELS / cell))) * detail.stride;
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
      const chunk = this.chunks.get(key) ?? {
        area: slotArea,
        canvas: null,
        stale: slotArea,
        lastFrame: frame,
        timings: new Map(),
        phase: '',
        otherPhases: new Map(),
        postponed: [],
      };
      this.chunks.set(key, chunk);
      chunk.lastFrame = frame;
      covering.push(chunk);
    });
    return covering;
  }

  /** The chunks that cover `area`, if all of them have been drawn. */
  drawn(area: Rect): Chunk[] | null {
    const inside = intersect(area, this.bounds);
    // A quick check for the common case while zooming out: far fewer chunks exist than are needed.
    if ((inside.width / this.columns) * (inside.height / this.rows) > this.chunks.size) return null;
    const covering: (Chunk | undefined)[] = [];
    this.forEachSlot(area, (key) => covering.push(this.chunks.get(key)));
    return covering.every((chunk): chunk is Chunk => Boolean(chunk?.canvas)) ? covering : null;
  }

  invalidate(changed: Rect): void {
    const area = alignArea(changed, this.detail);
    for (const chunk of this.chunks.values()) {
      const overlap = intersect(chunk.area, area);
      if (isEmpty(overlap)) continue;
      for (const picture of [chunk, ...chunk.otherPhases.values()]) {
        picture.stale = picture.stale ? union(picture.stale, overlap) : overlap;
      }
    }
  }

  /** Redraws only the chunk's stale part. It stays stale if the frame has no time for its new tiles. */
  refresh(chunk: Chunk, scene: Scene, compositor: Compositor, time = 0): void {
    const { postponed } = chunk;
    // A second try is never postponed, or tiles that are too large for the cache would never show.
    const isFirstTry = postponed.length === 0;
    if (isFrameLate()) return;
    // The last tile is left to the drawing below.
    while (postponed.length > 1) {
      postponed.pop()?.();
      if (isFrameLate()) return;
    }
    postponed.length = 0;
    const postpone = (cacheTile: () => void): boolean => isFirstTry && isFrameLate() && postponed.push(cacheTile) > 0;

    turnTo(chunk, phaseAt(chunk, time));
    if (!chunk.stale) return;
    const { detail } = this;
    const [whole, box] = [chunk.area, chunk.stale].map((area) => pixelsAt(area, detail));
    const known = chunk.timings;
    // Redrawing the whole chunk shows which animations are no longer in it.
    const timings = new Map(shallowEqual(box, whole) ? [] : known);
    const onAnimation = (frames: readonly Frame[]): unknown =>
      timings.set(frames.map(({ milliseconds }) => milliseconds).join(), frames);
    const image = drawToScratch(compositor, scene, { ...detail, box, time, onAnimation, postpone });
    if (postponed.length > 0) return;
    chunk.canvas ??= new OffscreenCanvas(whole.width, whole.height);
    contextOf(chunk.canvas).putImageData(image, box.x - whole.x, box.y - whole.y);
    chunk.stale = null;
    if (timings.size === known.size && [...timings.keys()].every((timing) => known.has(timing))) return;
    releaseCanvases(chunk.otherPhases.values());
    chunk.otherPhases.clear();
    chunk.timings = timings;
    chunk.phase = phaseAt(chunk, time);
  }

  /** Drops the chunks that have been out of view longest. */
  trim(keep: number): void {
    const surplus = this.chunks.size - keep;
    if (surplus <= 0) return;
    for (const [key, chunk] of [...this.chunks].sort(([, a], [, b]) => a.lastFrame - b.lastFrame).slice(0, surplus)) {
      releaseCanvases([chunk, ...chunk.otherPhases.values()]);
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
