import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { msg } from '../../messages.ts';
import { difficultyScale, logOdds, stopsIn, type Knob, type Targeting } from '../targeting.ts';
import type { LinkReport } from './analysis.ts';
import { isFilledByDeal, linkLimits, MAX_PICTURE, type LinkLevel, type LinkSettings } from './level.ts';
import { BUILT_IN_PICTURES } from './pictures.ts';

/** The difficulty depends in part on the one deal that is solved, so it differs more between seeds than a win rate. */
const scale = { ...difficultyScale, tolerance: 0.08 };

export const linkTargeting: Targeting<LinkSettings, LinkReport> = {
  scale: () => scale,
  read: ({ runs, randomClearRate }) => ({ games: runs, features: { randomBot: logOdds(randomClearRate) } }),
  // Shuffles and hints are not tuned, as the difficulty ignores them.
  knobs: (level) => [picturesKnob(level), timeKnob(level)].flatMap((knob) => knob ?? []),
};

/** Null unless the deal chooses pictures. */
function picturesKnob(level: LinkLevel): Knob<LinkSettings> | null {
  let filled = 0;
  forEachCell(boundsOf(level), (x, y) => (filled += Number(isFilledByDeal(level, x, y))));
  if (filled === 0) return null;
  return {
    name: 'pictures',
    label: msg('Pictures // how many different ones'),
    limits: [1, MAX_PICTURE],
    usual: [4, BUILT_IN_PICTURES],
    byDefault: true,
    harder: 'higher',
    value: level.settings.fillPictures,
    stops: ([least, most]) => stopsIn([least, Math.min(most, filled / 2)]),
    turn: (turned, fillPictures) => ({ ...turned, settings: { ...turned.settings, fillPictures } }),
    describe: ({ settings }) => msg('{n, plural, one {# picture} other {# pictures}}', { n: settings.fillPictures }),
  };
}

/** Null for a level without a clock. */
function timeKnob({ settings: { timeLimit: value } }: LinkLevel): Knob<LinkSettings> | null {
  if (value === 0) return null;
  return {
    name: 'time',
    label: msg('Time limit, in seconds'),
    limits: [1, linkLimits.timeLimit],
    usual: [30, 600],
    byDefault: true,
    harder: 'lower',
    value,
    stops: (range) => stopsIn(range, range[1] - range[0] < 30 ? 1 : 5),
    turn: (level, timeLimit) => ({ ...level, settings: { ...level.settings, timeLimit } }),
    describe: ({ settings }) => msg('{n, plural, one {# second} other {# seconds}}', { n: settings.timeLimit }),
  };
}
