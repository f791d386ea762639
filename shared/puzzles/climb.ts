export interface Costed {
  /** Lower is better. */
  cost: number;
}

/** Hill climbing: keeps each change that is no worse. Accepting equal changes lets the search leave a plateau. */
export function climb<Draft extends Costed>(
  start: Draft,
  change: (current: Draft) => Draft | null,
  goesOn: (current: Draft, steps: number) => boolean,
): Draft {
  let current = start;
  for (let steps = 0; goesOn(current, steps); steps++) {
    const next = change(current);
    if (next && next.cost <= current.cost) current = next;
  }
  return current;
}
