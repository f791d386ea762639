import { msg } from '../../../messages.ts';
import { stopsIn, type Knob } from '../../targeting.ts';
import { MAX_MOVES, type Match3Level, type Match3Settings } from '../settings.ts';

export const MOVES_KNOB = 'moves';

export function movesKnob({ settings }: Match3Level): Knob<Match3Settings> {
  return {
    name: MOVES_KNOB,
    label: msg('Moves'),
    limits: [1, MAX_MOVES],
    usual: [15, 35],
    byDefault: true,
    harder: 'lower',
    value: settings.moveLimit,
    stops: (range) => stopsIn(range),
    turn: (level, moveLimit) => ({ ...level, settings: { ...level.settings, moveLimit } }),
    describe: (level) => msg('{n, plural, one {# move} other {# moves}}', { n: level.settings.moveLimit }),
  };
}
