import { msg } from '../../../messages.ts';
import { winRateScale, type Targeting } from '../../targeting.ts';
import type { Match3Report } from '../analysis/report.ts';
import type { Match3Settings } from '../settings.ts';
import { colorsKnob } from './colors.ts';
import { goalsKnob } from './goals.ts';
import { hitsKnob } from './hits.ts';
import { movesKnob } from './moves.ts';
import { featuresOf, greedySampler } from './sampler.ts';

const scale = winRateScale(msg('Bot win rate'));

export const match3Targeting: Targeting<Match3Settings, Match3Report> = {
  scale: () => scale,
  read: ({ runs, byMoveLimit, moveLimit }) => ({ games: runs, features: featuresOf(byMoveLimit, moveLimit) }),
  knobs: (level, context) =>
    [movesKnob(level), goalsKnob(level, context), hitsKnob(level, context), colorsKnob(level)].flatMap(
      (knob) => knob ?? [],
    ),
  sampler: greedySampler,
};
