import { cellAt, type ReadonlyGrid, type Size } from '../../grid/grid.ts';

/** A board's shape. Cells are row-major indices, which fit 16 bits. Blank cells do not count as neighbours. */
export interface Field extends Size {
  mask: Uint8Array;
  land: Uint16Array;
  /** The neighbours of a cell run from `links[first[cell]]` up to `links[first[cell + 1]]`. */
  first: Uint32Array;
  links: Uint16Array;
}

export function createField(mask: ReadonlyGrid): Field {
  const { width, height, cells } = mask;
  const land: number[] = [];
  const first = new Uint32Array(cells.length + 1);
  const links = new Uint16Array(cells.length * 8);
  let linked = 0;
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, first[++cell] = linked) {
      if (!cells[cell]) continue;
      land.push(cell);
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          if ((dx || dy) && cellAt(mask, x + dx, y + dy)) links[linked++] = cell + dy * width + dx;
        }
      }
    }
  }
  return { width, height, mask: cells.slice(), land: Uint16Array.from(land), first, links };
}

/** Inner loops walk `links` themselves, to avoid allocating this view. */
export function neighboursOf({ first, links }: Field, cell: number): Uint16Array {
  return links.subarray(first[cell], first[cell + 1]);
}

export function areNeighbours({ width }: Field, a: number, b: number): boolean {
  const across = Math.abs((a % width) - (b % width));
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return Math.max(across, down) === 1;
}

/** The candidate nearest to the middle of the board. */
export function mostCentral({ width, height }: Size, candidates: Iterable<number>): number {
  let best = -1;
  let least = Infinity;
  for (const cell of candidates) {
    const distance = ((cell % width) - (width - 1) / 2) ** 2 + (Math.floor(cell / width) - (height - 1) / 2) ** 2;
    if (distance < least) [best, least] = [cell, distance];
  }
  return best;
}
