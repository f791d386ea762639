import { availableParallelism } from 'node:os';
import { ThreadPool } from './files/threads/pool.ts';

/** Even on a small machine, an image must not wait for an import and an export. */
const LEAST_THREADS = 3;

/** Keeps long work off the main process, which serves every window. */
export const threads = new ThreadPool(Math.max(LEAST_THREADS, availableParallelism()));
