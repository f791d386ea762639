/** Work that may still be done. It counts steps and never time, so results are the same on every machine. */
export class Budget {
  constructor(private steps: number) {}

  get isSpent(): boolean {
    return this.steps < 0;
  }

  /** Returns false if the budget is too small for these steps. */
  spend(steps: number): boolean {
    this.steps -= steps;
    return !this.isSpent;
  }
}
