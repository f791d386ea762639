export const COVERED = 0;
export const FLAGGED = 1;
export const OPEN = 2;

const PAGE = 256;

/** What lies on each cell, in pages that successive states share: a move on a huge board copies little. */
export type Covers = readonly Uint8Array[];

export function createCovers(cellCount: number): Covers {
  return Array.from({ length: Math.ceil(cellCount / PAGE) }, () => new Uint8Array(PAGE));
}

export function coverAt(covers: Covers, cell: number): number {
  return covers[Math.floor(cell / PAGE)][cell % PAGE];
}

export function withCover(covers: Covers, cells: Iterable<number>, cover: number): Covers {
  const pages = [...covers];
  for (const cell of cells) {
    const page = Math.floor(cell / PAGE);
    if (pages[page] === covers[page]) pages[page] = covers[page].slice();
    pages[page][cell % PAGE] = cover;
  }
  return pages;
}
