/** One row of the results: our figure beside a peer's or a baseline's, taken in the same run. */
export interface Result {
  work: string;
  ours: string;
  baseline: string;
  /** Ours over the baseline's. */
  ratio: number;
  target: string;
  met: boolean;
}

/** Each `*.bench.ts` file exports one of these as `run`. */
export type Benchmark = () => Result[] | Promise<Result[]>;

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))];
}

/** Median milliseconds of each task. After a warm-up they run in turn, so that noise falls on all alike. */
export async function timeInTurn(rounds: number, ...tasks: (() => unknown)[]): Promise<number[]> {
  const samples = tasks.map((): number[] => []);
  for (let round = -Math.ceil(rounds / 5); round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      const pending = task();
      if (pending instanceof Promise) await pending;
      if (round >= 0) samples[index].push(performance.now() - start);
    }
  }
  return samples.map(median);
}

export function ms(milliseconds: number): string {
  return `${Number(milliseconds.toPrecision(3))} ms`;
}

/** Of this process so far, which other work on the machine does not change. */
export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
