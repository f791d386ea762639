// It must run before any schema is made.
import './no-eval.ts';
import { expose } from 'comlink';
import { hintFor, replyFor } from '../../shared/puzzles/advice.ts';

const advice = { hintFor, replyFor };

export type Advice = typeof advice;

expose(advice);
