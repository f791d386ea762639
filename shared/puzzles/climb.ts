export interface Costed {
  /** Lower is better. */
  cost: number;
}

/** Keeps each change that is no worse. Equal ones let the search wander where nothing nearby is better. */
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
