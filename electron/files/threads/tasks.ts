import { performStep } from '../../../shared/puzzles/analysis-steps.ts';
import type { Tasks } from '../../../shared/tasks.ts';

/** All that the command line and the main process do on other threads. */
export const threadTasks = {
  analyze: performStep,
} satisfies Tasks;

export type ThreadTasks = typeof threadTasks;
