import { msg } from '../../messages.ts';
import { steps, stopsIn, type Targeting, type TargetScale } from '../targeting.ts';
import { difficultyOfLength, type XiangqiReport } from './analysis.ts';
import type { XiangqiSettings } from './level.ts';

const LONGEST_TARGET = 20;
/** What a usual problem adds to the difficulty of its length: it has one key, which gives check, among thirty moves. */
const USUAL_KEY = 0.15;

const scale: TargetScale = {
  ...steps(stopsIn([1, LONGEST_TARGET]).map((moves) => Number((difficultyOfLength(moves) + USUAL_KEY).toFixed(3)))),
  label: msg('Mate length'),
  targetLabel: msg('Target mate'),
  unit: 'count',
  describe: (moves) => msg('Mate in {moves, number}', { moves }),
  tolerance: 0.08,
};

/** A position cannot be tuned: any change makes a different problem. */
export const xiangqiTargeting: Targeting<XiangqiSettings, XiangqiReport> = {
  scale: () => scale,
  read: ({ mateIn }) => ({ value: mateIn ?? undefined }),
};
