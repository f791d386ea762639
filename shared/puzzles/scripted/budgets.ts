import type { Budget } from './guest/solver.ts';

export const budgets = {
  quick: { breadth: 3000, best: 3000, survey: 1500, spare: 2000, work: 60 },
  full: { breadth: 150_000, best: 300_000, survey: 20_000, spare: 40_000, work: 15_000 },
  hint: { breadth: 10_000, best: 30_000, survey: 0, spare: 0, work: 500 },
} satisfies Record<string, Budget>;

/** How many games the bots play. */
export const botRuns = { quick: 12, full: 200 };

/** The bots stop early once they have done this much work. */
export const botWork = { quick: 120, full: 5000 };
