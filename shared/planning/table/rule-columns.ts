import { memoize } from '../../memoize.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import type { RuleColumn } from '../../puzzles/listing.ts';
import { identityOf, kindOf } from '../../puzzles/registry.ts';
import { looseForm } from '../../typed-values.ts';
import type { Column } from './column.ts';
import { firstOfEachGame } from './games.ts';

/**
 * The rules of the games of these levels. Games share a column where their rules have one name. A script may give its
 * setting any name, so one that is `taken` is headed `rules.NAME`.
 */
export function ruleColumns(context: PackContext, levels: readonly Level[], taken: readonly string[]): Column[] {
  const byName = new Map<string, Map<string, RuleColumn>>();
  for (const [game, level] of firstOfEachGame(levels, context)) {
    for (const rule of kindOf(level).listing?.rules?.(level, context) ?? [])
      byName.set(rule.name, (byName.get(rule.name) ?? new Map<string, RuleColumn>()).set(game, rule));
  }
  const gameOf = memoize((level: Level) => identityOf(level, context).name);
  return [...byName].map(([name, byGame]): Column => {
    const [first] = byGame.values();
    const ruleOf = (level: Level): RuleColumn | undefined => byGame.get(gameOf(level));
    return {
      name: taken.some((other) => looseForm(other) === looseForm(name)) ? `rules.${name}` : name,
      label: first.label,
      type: [...byGame.values()].every(({ type }) => type === first.type) ? first.type : 'text',
      read: (level) => ruleOf(level)?.read(level),
      show(level) {
        const rule = ruleOf(level);
        return rule?.show?.(level) ?? rule?.choices?.find(({ value }) => value === rule.read(level))?.label;
      },
      hint: (level) => ruleOf(level)?.hint?.(level),
      choices: (level) => ruleOf(level)?.choices,
      write: (level, text) => ({ ...level, settings: ruleOf(level)?.write(level, text) ?? level.settings }),
    };
  });
}
