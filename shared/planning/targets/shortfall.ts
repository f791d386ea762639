import { inSeries } from '../../message-lists.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { Knob } from '../../puzzles/targeting.ts';
import type { Dial } from './trials.ts';

/** Why a target was not reached. */
export interface Shortfall {
  code:
    | 'invalid'
    | 'no-knobs'
    | 'none-allowed'
    | 'unmeasured'
    | 'too-hard'
    | 'too-easy'
    | 'between-steps'
    | 'beyond-fit'
    | 'edited';
  message: Localizable;
  /** Whether another knob or a wider range might reach it. The message names them. */
  canAllowMore?: boolean;
}

/** `miss` is by how much the nearest version is too hard, and `hasCrossed` that another missed on the other side. */
export function shortfallOf(
  knobs: readonly Knob[],
  dials: readonly Dial[],
  miss: number | undefined,
  hasCrossed: boolean,
): Shortfall {
  if (knobs.length === 0)
    return { code: 'no-knobs', message: msg('It has nothing that tuning can change. Edit it, or change its target.') };
  if (dials.length === 0) {
    const message = msg('Nothing that it has may be changed. Allow one of these: {knobs}.', {
      knobs: knobs.map(({ label }) => label),
    });
    return { code: 'none-allowed', message, canAllowMore: true };
  }
  if (miss === undefined)
    return {
      code: 'unmeasured',
      message: msg('Within the allowed ranges, analysis cannot tell how hard it is. Check that it can be won.'),
    };
  const unused = knobs
    .filter((knob) => !dials.some((dial) => dial.knob === knob))
    .map(({ label }) => msg('“{label}”', { label }));
  if (hasCrossed) return withAdvice('between-steps', msg('One step is too easy and the next too hard.'), unused);
  const isTooHard = miss >= 0;
  const options = [...dials.flatMap((dial) => widening(dial, isTooHard) ?? []), ...unused];
  return isTooHard
    ? withAdvice('too-hard', msg('It is too hard even at the easy end of the allowed ranges.'), options)
    : withAdvice('too-easy', msg('It is too easy even at the hard end of the allowed ranges.'), options);
}

/** Which end of its range is in the way. Null if the range already goes as far as the knob does. */
function widening({ knob, range: [least, most] }: Dial, isTooHard: boolean): Localizable | null {
  const { label, limits, harder } = knob;
  const possible = knob.stops(limits);
  const [canFall, canRise] = [possible.some((value) => value < least), possible.some((value) => value > most)];
  if (harder === 'unknown') return canFall || canRise ? msg('a wider range for “{label}”', { label }) : null;
  if ((harder === 'higher') === isTooHard)
    return canFall ? msg('“{label}” below {least, number}', { label, least }) : null;
  return canRise ? msg('“{label}” above {most, number}', { label, most }) : null;
}

function withAdvice(code: Shortfall['code'], reason: Localizable, options: Localizable[]): Shortfall {
  if (options.length === 0) return { code, message: msg('{reason} Edit the level, or change its target.', { reason }) };
  const message = msg('{reason} Edit the level, or allow one of these: {options}.', {
    reason,
    options: inSeries(options),
  });
  return { code, message, canAllowMore: true };
}
