import type { Rect } from '../grid/grid.ts';
import { boundsOf, intersect, isEmpty } from '../grid/rect.ts';
import { sumOf } from '../sum.ts';
import { CellSnapshot } from './cell-snapshot.ts';
import type { WritablePlane } from './model.ts';

const BLOCK = 16;
/** Roughly the memory that a block takes, apart from its cells. */
const BLOCK_BYTES = 300;

type Cells = WritablePlane['cells'];

interface Block {
  area: Rect;
  saved: Cells;
}

/** The blocks of a plane that an edit wrote to, as they were before. Its size depends on the edit, not on the plane. */
export class CellDiff {
  private readonly blocks = new Map<number, Block>();

  constructor(readonly plane: WritablePlane) {}

  /** The memory that it takes. */
  get bytes(): number {
    return sumOf(this.blocks.values(), ({ saved }) => saved.byteLength + BLOCK_BYTES);
  }

  /** Each block's cells before the edit and now. */
  *changedCells(): Iterable<{ old: Cells; current: Cells }> {
    for (const { area, saved } of this.blocks.values()) yield { old: saved, current: this.copyCells(area) };
  }

  restoreInto({ cells }: WritablePlane): void {
    for (const { area, saved } of this.blocks.values()) {
      this.forEachIndex(area, (index, savedIndex) => (cells[index] = saved[savedIndex]));
    }
  }

  /** Call before writing inside `area`. */
  remember(area: Rect): void {
    const clipped = intersect(area, boundsOf(this.plane));
    if (isEmpty(clipped)) return;
    this.announce(clipped);
    const blocksPerRow = Math.ceil(this.plane.width / BLOCK);
    for (let row = Math.floor(clipped.y / BLOCK); row * BLOCK < clipped.y + clipped.height; row++) {
      for (let column = Math.floor(clipped.x / BLOCK); column * BLOCK < clipped.x + clipped.width; column++) {
        const key = row * blocksPerRow + column;
        if (!this.blocks.has(key)) this.blocks.set(key, this.copyBlock(column, row));
      }
    }
  }

  /** Forgets the blocks that ended up as they were, and says whether any differ. */
  prune(): boolean {
    for (const [key, { area, saved }] of this.blocks) {
      if (!this.differs(area, saved)) this.blocks.delete(key);
    }
    return this.blocks.size > 0;
  }

  /** Swaps the saved cells with the plane's, which undoes or redoes the edit. Returns the changed areas. */
  swap(): Rect[] {
    const { cells } = this.plane;
    return Array.from(this.blocks.values(), ({ area, saved }) => {
      this.announce(area);
      this.forEachIndex(area, (index, savedIndex) => {
        const current = cells[index];
        cells[index] = saved[savedIndex];
        saved[savedIndex] = current;
      });
      return area;
    });
  }

  private differs(area: Rect, saved: Cells): boolean {
    const { cells, width } = this.plane;
    for (let y = 0, at = 0; y < area.height; y++) {
      const start = (area.y + y) * width + area.x;
      for (let x = 0; x < area.width; x++) if (cells[start + x] !== saved[at++]) return true;
    }
    return false;
  }

  private announce({ y, height }: Rect): void {
    const { cells, width } = this.plane;
    CellSnapshot.beforeWrite(cells, y * width, (y + height) * width);
  }

  private copyBlock(column: number, row: number): Block {
    const area = intersect({ x: column * BLOCK, y: row * BLOCK, width: BLOCK, height: BLOCK }, boundsOf(this.plane));
    return { area, saved: this.copyCells(area) };
  }

  private copyCells(area: Rect): Cells {
    const { cells } = this.plane;
    const copy = new (cells instanceof Uint8Array ? Uint8Array : Uint32Array)(area.width * area.height);
    for (let y = 0, at = 0; y < area.height; y++) {
      const start = (area.y + y) * this.plane.width + area.x;
      for (let x = 0; x < area.width; x++) copy[at++] = cells[start + x];
    }
    return copy;
  }

  private forEachIndex(area: Rect, visit: (index: number, savedIndex: number) => unknown): void {
    for (let y = 0, savedIndex = 0; y < area.height; y++) {
      const start = (area.y + y) * this.plane.width + area.x;
      for (let x = 0; x < area.width; x++) visit(start + x, savedIndex++);
    }
  }
}
