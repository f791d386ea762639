import type { Field } from './field.ts';

/** Where the mines are. */
export interface Layout {
  mineCount: number;
  mines: Uint8Array;
  /** How many mines each cell touches. */
  numbers: Uint8Array;
}

export function createLayout(field: Field, mineCells: Iterable<number>): Layout {
  const size = field.mask.length;
  const layout = { mineCount: 0, mines: new Uint8Array(size), numbers: new Uint8Array(size) };
  for (const cell of mineCells) toggleMine(field, layout, cell);
  return layout;
}

export function toggleMine({ first, links }: Field, layout: Layout, cell: number): void {
  const change = layout.mines[cell] ? -1 : 1;
  layout.mines[cell] += change;
  layout.mineCount += change;
  for (let link = first[cell]; link < first[cell + 1]; link++) layout.numbers[links[link]] += change;
}

/**
 * Opens a safe cell, and floods on from every cell that touches no mine. `open` is offered each cell reached, nearest
 * first, and says whether it opened it.
 */
export function flood({ first, links }: Field, layout: Layout, from: number, open: (cell: number) => boolean): void {
  if (!open(from) || layout.numbers[from]) return;
  const zeros = [from];
  for (const zero of zeros) {
    for (let link = first[zero]; link < first[zero + 1]; link++) {
      if (open(links[link]) && !layout.numbers[links[link]]) zeros.push(links[link]);
    }
  }
}

/** The cells that each opening uncovers, its rim of numbers included. */
export function openingsOf(field: Field, layout: Layout): number[][] {
  const openings: number[][] = [];
  const reachedBy = new Int32Array(field.mask.length).fill(-1);
  for (const zero of field.land) {
    if (layout.mines[zero] || layout.numbers[zero] || reachedBy[zero] >= 0) continue;
    const opening: number[] = [];
    flood(field, layout, zero, (cell) => {
      if (reachedBy[cell] === openings.length) return false;
      reachedBy[cell] = openings.length;
      opening.push(cell);
      return true;
    });
    openings.push(opening);
  }
  return openings;
}

/** 3BV, the fewest clicks that clear a board: its openings, plus the numbers that touch no opening. */
export function bbbvOf(field: Field, layout: Layout): number {
  const openings = openingsOf(field, layout);
  return openings.length + field.land.length - layout.mineCount - new Set(openings.flat()).size;
}
