import { performStep } from '../../../shared/puzzles/analysis-steps.ts';
import type { Tasks } from '../../../shared/tasks.ts';
import { readImage } from '../exchange/art.ts';
import { exchangeTasks } from '../exchange/tasks.ts';

/** All that the command line and the main process do on other threads. */
export const threadTasks = {
  analyze: performStep,
  readImage,
  ...exchangeTasks,
} satisfies Tasks;

export type ThreadTasks = typeof threadTasks;
