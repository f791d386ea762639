import { InputError } from '../../errors.ts';
import { english, msg, translate, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { kindOf } from '../../puzzles/registry.ts';
import { difficultyScale, stopsIn, winRateScale, type TargetScale } from '../../puzzles/targeting.ts';
import { aimsAtPlayers } from '../players/predict.ts';

const playersScale = winRateScale(msg('Players’ win rate'));
const predictedRate = msg('Players’ predicted win rate');

/** The terms in which this level's target is shown and typed. The context must be the whole pack's. */
export function scaleOf(level: Level, context: PackContext): TargetScale {
  if (aimsAtPlayers(level, context)) return playersScale;
  return kindOf(level).targeting?.scale?.(level) ?? difficultyScale;
}

/** The terms that all these levels' targets share, if they do. */
export function sharedScale(levels: readonly Level[], context: PackContext): TargetScale | undefined {
  const scales = [...new Set(levels.map((level) => scaleOf(level, context)))];
  return new Set(scales.map(({ label }) => english(label))).size === 1 ? scales[0] : undefined;
}

/** Names what a level's target is compared with. For players, that is only a prediction. */
export function measureOf(level: Level, context: PackContext): Localizable {
  return aimsAtPlayers(level, context) ? predictedRate : scaleOf(level, context).label;
}

/** Such as "70%" or "Mate in 3". */
export function describeTarget(difficulty: number, scale: TargetScale): Localizable {
  return scale.describe(scale.valueOf(difficulty));
}

/** Such as "70% win rate". A higher percentage is easier on one scale and harder on another, so it is named. */
export function spellOut(value: number, scale: TargetScale): Localizable {
  return scale.spellOut?.(value) ?? scale.describe(value);
}

export function spellOutTarget(difficulty: number, scale: TargetScale): Localizable {
  return spellOut(scale.valueOf(difficulty), scale);
}

/** Reads what `describeTarget` or `spellOutTarget` wrote, or the bare value, as a difficulty. A percentage may be a fraction, as 0.7 is. */
export function readTarget(text: string, scale: TargetScale): number {
  const plain = (words: string): string => words.normalize('NFKC').trim().toLowerCase();
  const typed = plain(text);
  const values = stopsIn(scale.range);
  const isTyped = (words: Localizable): boolean => [english, translate].some((say) => plain(say(words)) === typed);
  const named = values.find((value) => isTyped(scale.describe(value)) || isTyped(spellOut(value, scale)));
  if (named !== undefined) return scale.difficultyOf(named);

  const [, digits, sign] = /^(\d+(?:[.,]\d+)?|[.,]\d+)\s*(%?)$/.exec(typed) ?? [];
  const number = Number(digits?.replace(',', '.'));
  if (scale.unit === 'percent') {
    const value = number < 1 && !sign ? number * 100 : number;
    if (value <= 100) return Number(scale.difficultyOf(value).toFixed(6));
  } else if (!sign && values.includes(number)) return scale.difficultyOf(number);

  const [first, last] = scale.range.map((value) => scale.describe(value));
  throw new InputError(
    scale.unit === 'name'
      ? msg('"{text}" is not a target; use one of {names}', { text, names: values.map((each) => scale.describe(each)) })
      : msg('"{text}" is not a target; use one from "{first}" to "{last}"', { text, first, last }),
  );
}
