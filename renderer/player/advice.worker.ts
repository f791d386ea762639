import { expose } from 'comlink';
import { hintFor, replyFor } from '../../shared/puzzles/advice.ts';

const advice = { hintFor, replyFor };

export type Advice = typeof advice;

expose(advice);
