// It must run before any schema is made.
import './no-eval.ts';
import { hintFor, replyFor } from '../../shared/puzzles/advice.ts';
import { serveTasks } from '../workers/serve.ts';

serveTasks({ hintFor, replyFor });
