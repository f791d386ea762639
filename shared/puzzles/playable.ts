import { msg, type Localizable } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import { checkLevel } from './analyze.ts';
import { identityOf, kindOf, kinds } from './registry.ts';

/** Why no level of this one's kind can be played, as a sentence. Null if the kind has rules. */
export function whyNoGame(level: Level, context: PackContext): Localizable | null {
  const { label, hasRules } = identityOf(level, context);
  if (hasRules) return null;
  return kinds.includes(kindOf(level))
    ? msg('{kind} levels have no rules to play by.', { kind: label })
    : msg('This version of Tilewright does not know the kind “{kind}”, so it cannot play it.', { kind: level.kind });
}

/** Like `whyNoGame`, but also gives the level's first error. */
export function whyUnplayable(level: Level, context: PackContext): Localizable | null {
  return (
    whyNoGame(level, context) ??
    checkLevel(level, context).find(({ severity }) => severity === 'error')?.message ??
    null
  );
}
