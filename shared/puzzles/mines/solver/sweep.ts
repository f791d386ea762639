import type { Field } from '../field.ts';
import { flood, type Layout } from '../layout.ts';
import { Knowledge, UNKNOWN } from './knowledge.ts';
import type { Deduction } from './patterns.ts';

/** A solver's game in progress. It holds the hidden layout, and tells `knowledge` only what has been opened. */
export class Sweep {
  readonly knowledge: Knowledge;
  /** The cells opened or flagged, in order, without those that a flood opened. */
  readonly clicks: number[] = [];

  constructor(
    readonly field: Field,
    readonly layout: Layout,
  ) {
    this.knowledge = new Knowledge(field, layout.mineCount);
  }

  get isCleared(): boolean {
    return this.knowledge.unknownCount === this.knowledge.minesLeft;
  }

  open(cell: number): void {
    if (this.knowledge.status[cell] !== UNKNOWN) return;
    this.clicks.push(cell);
    flood(this.field, this.layout, cell, this.uncover);
  }

  apply({ safe, mines }: Deduction): void {
    for (const cell of mines) {
      this.clicks.push(cell);
      this.knowledge.learnMine(cell);
    }
    for (const cell of safe) this.open(cell);
  }

  private readonly uncover = (cell: number): boolean => {
    if (this.knowledge.status[cell] !== UNKNOWN) return false;
    this.knowledge.learnNumber(cell, this.layout.numbers[cell]);
    return true;
  };
}
