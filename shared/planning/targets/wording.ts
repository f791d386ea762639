import { distinctTexts, inSeries } from '../../message-lists.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { kindOf } from '../../puzzles/registry.ts';
import type { TargetScale } from '../../puzzles/targeting.ts';
import { describeTarget, measureOf, scaleOf } from './scale.ts';
import type { Standing } from './standing.ts';
import type { KnobChange, Tuning } from './tune.ts';

/** Null for a level that is not off target. */
export function describeMiss(level: Level, standing: Standing | null, context: PackContext): Localizable | null {
  if (!standing?.off || level.target === undefined) return null;
  const values = { measured: standing.fullText, target: describeTarget(level.target, scaleOf(level, context)) };
  return standing.off === 'hard'
    ? msg('Too hard: {measured}, and the target is {target}', values)
    : msg('Too easy: {measured}, and the target is {target}', values);
}

/** How a level compares with its target. It is called on target only if the games were enough to tell. */
export function describeStanding(
  level: Level,
  standing: Standing,
  context: PackContext,
  isQuick: boolean,
): Localizable {
  const isRough = isQuick && standing.games !== undefined;
  const values = { scale: measureOf(level, context), measured: isRough ? roughly(standing.text) : standing.text };
  if (standing.off === 'hard') return msg('Too hard. {scale}: {measured}.', values);
  if (standing.off === 'easy') return msg('Too easy. {scale}: {measured}.', values);
  if (isRough) return msg('A quick pass cannot tell if it is on target. {scale}: {measured}.', values);
  return standing.isNear
    ? msg('On target. {scale}: {measured}.', values)
    : msg('Too few games to tell if it is on target. {scale}: {measured}.', values);
}

/** Marks a figure from a quick pass. */
export function roughly(figure: Localizable): Localizable {
  return msg('≈{figure}', { figure });
}

/** What tuning has set in these levels beside their knobs. */
export function describeFinishing(tuned: readonly Level[]): Localizable[] {
  return distinctTexts([...new Set(tuned.flatMap((level) => kindOf(level).targeting?.sampler?.finishNote ?? []))]);
}

/** What was measured before and after, on the level's scale. */
export function describeMeasures({ before, after, value }: Tuning, scale: TargetScale): Localizable[] {
  return [before, after].map((difficulty) =>
    difficulty === null ? '–' : scale.describe(value ?? scale.valueOf(difficulty)),
  );
}

/** Such as "20 moves → 24 moves". Empty if there are none. */
export function describeChanges(changes: readonly KnobChange[]): Localizable {
  return changes.length > 0
    ? inSeries(changes.map(({ from, to, summary }) => summary ?? msg('{from} → {to}', { from, to })))
    : '';
}

/** What was changed, and why that was not enough if it was not. */
export function describeOutcome({ changes, shortfall }: Tuning): Localizable {
  if (changes.length === 0) return shortfall?.message ?? msg('No change was needed.');
  const changed = describeChanges(changes);
  return shortfall ? msg('{changed}. {reason}', { changed, reason: shortfall.message }) : changed;
}

export function describeTotals(reached: number, total: number): Localizable {
  return msg('{reached, number} of {total, plural, one {# level is} other {# levels are}} on target.', {
    reached,
    total,
  });
}
