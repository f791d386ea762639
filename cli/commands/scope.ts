import { InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../shared/errors.ts';
import { msg, t } from '../../shared/messages.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { allLevelsIn, levelsIn } from '../../shared/planning/targets/scope.ts';
import type { Range } from '../../shared/puzzles/targeting.ts';
import { levelOption, parseNumber } from '../arguments.ts';

export interface ScopeFlags {
  level?: string[];
  group?: string;
  range?: Range;
}

export function scopeOptions(): Option[] {
  return [
    levelOption(),
    new Option('--group <name>', t('only the levels of this group')),
    new Option('--range <first:last>', t('only the levels with these numbers, counted from 1')).argParser((text) => {
      const range = parsePair(text);
      if (range.every(Number.isInteger) && range[0] >= 1 && range[0] <= range[1]) return range;
      throw new InvalidArgumentError(t('It must be two level numbers, the lower first, such as 11:20.'));
    }),
  ];
}

/** Two numbers with a colon between them. */
export function parsePair(text: string): [number, number] {
  const parts = text.split(':');
  if (parts.length !== 2) throw new InvalidArgumentError(t('It must be two numbers with a colon between them.'));
  return [parseNumber(parts[0]), parseNumber(parts[1])];
}

export function levelsInScope(pack: Pack, path: string, { level: ids, group, range }: ScopeFlags): Level[] {
  const levels = levelsIn(pack.levels, { ids, group, range });
  if (levels.length > 0) return levels;
  throw new InputError(msg('none of the levels that were asked for is in the pack and can have a target'), [path]);
}

/** The same, with levels of any kind. */
export function chosenLevels(pack: Pack, path: string, { level: ids, group, range }: ScopeFlags): Level[] {
  const levels = allLevelsIn(pack.levels, { ids, group, range });
  if (levels.length > 0) return levels;
  throw new InputError(msg('none of the levels that were asked for is in the pack'), [path]);
}
