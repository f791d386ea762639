import { neighboursOf, type Field } from '../field.ts';

export const UNKNOWN = 0;
export const CLUE = 1;
export const MINE = 2;

/** The clues that have changed since a rule last looked at them. */
class ClueQueue {
  private readonly clues: number[] = [];
  private readonly listed: Uint8Array;

  constructor(size: number) {
    this.listed = new Uint8Array(size);
  }

  add(clue: number): void {
    if (this.listed[clue]) return;
    this.listed[clue] = 1;
    this.clues.push(clue);
  }

  drop(clue: number): void {
    this.listed[clue] = 0;
  }

  /** The latest clue, or -1. */
  take(): number {
    for (let clue = this.clues.pop(); clue !== undefined; clue = this.clues.pop()) {
      if (!this.listed[clue]) continue;
      this.listed[clue] = 0;
      return clue;
    }
    return -1;
  }
}

/** What a player knows: the open numbers, the mines proved so far, and the total. It is all that the solver sees. */
export class Knowledge {
  readonly status: Uint8Array;
  /** For a clue, how many of its mines are still to be found. */
  readonly missing: Int8Array;
  readonly unknownAround: Uint8Array;
  /** Each rule passes the clues that it cannot use to the next rule. */
  readonly queues: Record<'single' | 'pair' | 'region', ClueQueue>;
  unknownCount: number;

  constructor(
    readonly field: Field,
    public minesLeft: number,
  ) {
    const size = field.mask.length;
    this.status = new Uint8Array(size);
    this.missing = new Int8Array(size);
    this.unknownAround = new Uint8Array(size);
    for (let cell = 0; cell < size; cell++) this.unknownAround[cell] = field.first[cell + 1] - field.first[cell];
    this.queues = { single: new ClueQueue(size), pair: new ClueQueue(size), region: new ClueQueue(size) };
    this.unknownCount = field.land.length;
  }

  /** Whether the cell is a number that still touches an unknown cell. */
  isLive(cell: number): boolean {
    return this.status[cell] === CLUE && this.unknownAround[cell] > 0;
  }

  learnNumber(cell: number, number: number): void {
    this.settle(cell, CLUE);
    this.missing[cell] += number;
    if (this.unknownAround[cell]) this.queues.single.add(cell);
  }

  learnMine(cell: number): void {
    this.settle(cell, MINE);
    this.minesLeft--;
  }

  /** Makes a known cell unknown again. */
  forget(cell: number): void {
    const wasMine = Number(this.status[cell] === MINE);
    this.status[cell] = UNKNOWN;
    this.missing[cell] = -this.around(cell, MINE).length;
    this.unknownCount++;
    this.minesLeft += wasMine;
    for (const neighbour of neighboursOf(this.field, cell)) {
      this.unknownAround[neighbour]++;
      this.missing[neighbour] += wasMine;
    }
  }

  /** Corrects the numbers and the total after a mine was put on (1) or taken off (-1) an unknown cell. */
  amend(cell: number, change: number): void {
    this.minesLeft += change;
    for (const clue of this.around(cell, CLUE)) {
      this.missing[clue] += change;
      this.queues.single.add(clue);
    }
  }

  /** The cells around `cell` that have this status. */
  around(cell: number, status: number): number[] {
    const { first, links } = this.field;
    const found: number[] = [];
    for (let link = first[cell]; link < first[cell + 1]; link++) {
      if (this.status[links[link]] === status) found.push(links[link]);
    }
    return found;
  }

  unknownCells(): number[] {
    const cells: number[] = [];
    for (const cell of this.field.land) if (this.status[cell] === UNKNOWN) cells.push(cell);
    return cells;
  }

  private settle(cell: number, status: number): void {
    const { first, links } = this.field;
    this.status[cell] = status;
    this.unknownCount--;
    for (let link = first[cell]; link < first[cell + 1]; link++) {
      const neighbour = links[link];
      this.unknownAround[neighbour]--;
      if (status === MINE) this.missing[neighbour]--;
      if (this.isLive(neighbour)) this.queues.single.add(neighbour);
    }
  }
}
