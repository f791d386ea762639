/**
 * How many ways there are to use each number of mines, from `fewest` up. They are logarithms, so the huge counts of a
 * large board do not overflow or underflow. Zero ways is NEVER.
 */
export interface Tally {
  fewest: number;
  logs: number[];
}

export const NEVER = -Infinity;

/** One way, with no mines. */
export const UNIT: Tally = { fewest: 0, logs: [0] };

export function logAdd(a: number, b: number): number {
  if (a === NEVER) return b;
  if (b === NEVER) return a;
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

export function waysAt({ fewest, logs }: Tally, mines: number): number {
  return mines >= fewest && mines < fewest + logs.length ? logs[mines - fewest] : NEVER;
}

/** A tally over the same numbers of mines as `shape`. */
export function tallyLike(shape: Tally, ways: (mines: number) => number): Tally {
  return { fewest: shape.fewest, logs: shape.logs.map((_, index) => ways(shape.fewest + index)) };
}

export function shifted({ fewest, logs }: Tally, mines: number): Tally {
  return { fewest: fewest + mines, logs };
}

/** The sum of two tallies, for two alternatives. */
export function either(a: Tally, b: Tally): Tally {
  const fewest = Math.min(a.fewest, b.fewest);
  const end = Math.max(a.fewest + a.logs.length, b.fewest + b.logs.length);
  const logs: number[] = [];
  for (let mines = fewest; mines < end; mines++) logs.push(logAdd(waysAt(a, mines), waysAt(b, mines)));
  return { fewest, logs };
}

/** The product of two tallies, for two independent parts. */
export function both(a: Tally, b: Tally): Tally {
  const logs = new Array<number>(a.logs.length + b.logs.length - 1).fill(NEVER);
  a.logs.forEach((left, i) => b.logs.forEach((right, j) => (logs[i + j] = logAdd(logs[i + j], left + right))));
  return { fewest: a.fewest + b.fewest, logs };
}

/** All the ways to begin as `start`, add `extra` mines, and finish, where `finish` is by the mines used so far. */
export function waysThrough(start: Tally, extra: number, finish: Tally): number {
  return start.logs.reduce(
    (sum, ways, index) => logAdd(sum, ways + waysAt(finish, start.fewest + index + extra)),
    NEVER,
  );
}

const logFactorials = [0];

export function logChoose(cells: number, mines: number): number {
  if (mines < 0 || mines > cells) return NEVER;
  for (let next = logFactorials.length; next <= cells; next++)
    logFactorials.push(logFactorials[next - 1] + Math.log(next));
  return logFactorials[cells] - logFactorials[mines] - logFactorials[cells - mines];
}
