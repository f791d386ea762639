import { cellAt, isInside, pointAt, type Point, type ReadonlyGrid } from '../../../grid/grid.ts';
import type { Random } from '../../../random.ts';
import { imagesOf, type Symmetry } from '../../board/outlines/symmetry.ts';
import { regionCount } from '../../board/wall-groups.ts';
import { cellsWith, type Sketch, type Stack } from './sketch.ts';
import type { Stacking } from './stacking.ts';

/** Where and how a search may change a sketch. */
export interface Workspace {
  stacking: Stacking;
  /** 1 on the cells that may change. */
  free: ReadonlyGrid;
  symmetry: Symmetry;
  random: Random;
}

const TRIES = 20;

/** Changes a copy of a sketch. Each change says whether it could be made. */
export class SketchEditor {
  private readonly cells: (Stack | null)[];

  constructor(
    private readonly start: Sketch,
    private readonly space: Workspace,
  ) {
    this.cells = [...start.cells];
  }

  get sketch(): Sketch {
    return { ...this.start, cells: this.cells };
  }

  /** Puts one of each piece down, often beside or on another piece, since pieces far apart seldom have to do with each other. */
  add(group: readonly string[]): boolean {
    const { random } = this.space;
    let last = random.below(2) === 0 ? this.pickCell(group[0]) : undefined;
    const isTogether = random.below(3) > 0;
    return group.every((piece, index) => {
      last = this.put(piece, index === 0 || isTogether ? last : undefined);
      return last !== undefined;
    });
  }

  remove(group: readonly string[]): boolean {
    return group.every((piece) => this.take(piece) !== undefined);
  }

  move(piece: string): boolean {
    const from = this.take(piece);
    const to = from === undefined ? from : this.put(piece, this.space.random.below(2) === 0 ? from : undefined);
    return to !== undefined && to !== from;
  }

  /** Moves every one of a piece to these cells. */
  moveAll(piece: string, to: readonly number[]): boolean {
    const { stacking, free } = this.space;
    const from = cellsWith({ cells: this.cells }, piece);
    if (from.length !== to.length || ![...from, ...to].every((cell) => free.cells[cell])) return false;
    for (const cell of from) this.cells[cell] = stacking.without(this.cells[cell] ?? [], piece);
    return to.every((cell) => {
      const below = this.cells[cell];
      const stack = below && stacking.with(below, piece);
      if (stack) this.cells[cell] = stack;
      return Boolean(stack);
    });
  }

  /** Adds a wall with its mirror images. The open cells stay in one piece. */
  build(wall: string): boolean {
    const { stacking, free, random } = this.space;
    for (let tries = 0; tries < TRIES; tries++) {
      const images = this.imagesOf(random.below(this.cells.length));
      if (!images.every((cell) => free.cells[cell] && stacking.isBackground(this.cells[cell]))) continue;
      const regions = this.regionsBetween(wall);
      for (const cell of images) this.cells[cell] = stacking.with(stacking.background, wall) ?? stacking.background;
      return this.regionsBetween(wall) <= regions;
    }
    return false;
  }

  demolish(wall: string): boolean {
    const { stacking, free } = this.space;
    const chosen = this.pickCell(wall);
    if (chosen === undefined) return false;
    const regions = this.regionsBetween(wall);
    for (const cell of this.imagesOf(chosen))
      if (free.cells[cell] && this.cells[cell]?.includes(wall)) this.cells[cell] = stacking.background;
    return this.regionsBetween(wall) <= regions;
  }

  private imagesOf(cell: number): number[] {
    const { start } = this;
    return imagesOf(pointAt(start, cell), start, this.space.symmetry).map(({ x, y }) => y * start.width + x);
  }

  private regionsBetween(wall: string): number {
    const { free } = this.space;
    return regionCount(free, (x, y) => Number(this.cells[y * free.width + x]?.includes(wall) === false));
  }

  /** The middle is likelier than the edges. */
  private anyPoint(): Point {
    const { free, random } = this.space;
    const along = (side: number): number => (random.below(side) + random.below(side + 1)) >> 1;
    return random.below(2) === 0
      ? { x: along(free.width), y: along(free.height) }
      : pointAt(free, random.below(this.cells.length));
  }

  private pickCell(piece: string): number | undefined {
    const cells = cellsWith({ cells: this.cells }, piece).filter((cell) => this.space.free.cells[cell]);
    return cells.length > 0 ? this.space.random.pick(cells) : undefined;
  }

  private take(piece: string): number | undefined {
    const cell = this.pickCell(piece);
    if (cell !== undefined) this.cells[cell] = this.space.stacking.without(this.cells[cell] ?? [], piece);
    return cell;
  }

  /** With `near`, it first tries that cell, and those up to two steps from it in a line. */
  private put(piece: string, near?: number): number | undefined {
    const { stacking, free, random } = this.space;
    for (let tries = 0; tries < 2 * TRIES; tries++) {
      const isNear = near !== undefined && tries < TRIES / 2;
      const origin = isNear ? pointAt(free, near) : this.anyPoint();
      const step = isNear ? random.pick([0, 0, -1, 1, -1, 1, -2, 2]) : 0;
      const { x, y } = random.below(2) === 0 ? { ...origin, x: origin.x + step } : { ...origin, y: origin.y + step };
      const cell = y * free.width + x;
      const below = isInside(free, x, y) && cellAt(free, x, y) ? this.cells[cell] : null;
      const stack = below && stacking.with(below, piece);
      if (!stack) continue;
      this.cells[cell] = stack;
      return cell;
    }
    return undefined;
  }
}
