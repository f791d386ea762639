import { expose } from 'comlink';
import { checkLevel } from '../../shared/puzzles/analyze.ts';

expose(checkLevel);
