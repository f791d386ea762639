import { deepEqual } from 'fast-equals';
import { memoize } from '../../memoize.ts';
import { contextOf } from '../../pack/context.ts';
import type { Level, Pack } from '../../pack/model.ts';
import { identityOf, kindOf } from '../../puzzles/registry.ts';
import { difficultyScale } from '../../puzzles/targeting.ts';
import { scaleOf } from '../targets/scale.ts';
import type { TableSource } from './column.ts';

/** So many levels are enough to tell whether a game has a rate. */
const LEVELS_PER_GAME = 20;

const samplesOf = memoize((pack: Pack): Level[] => {
  const counts = new Map<string, number>();
  return pack.levels.filter((level) => {
    const { name } = identityOf(level, pack);
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return count < LEVELS_PER_GAME;
  });
});

const measuresDifficulty = memoize((pack: Pack) =>
  pack.levels.every((level) => deepEqual(scaleOf(level, contextOf(pack)).label, difficultyScale.label)),
);

/** The names of the columns that would stay empty, or repeat `measured`. The window leaves them out, and files do not. */
export function idleColumns(source: TableSource): string[] {
  const [offered, used] = [new Set<string>(), new Set<string>()];
  for (const level of samplesOf(source.pack)) {
    for (const rate of kindOf(level).listing?.rates ?? []) {
      offered.add(rate.name);
      const report = rate.isOccasional ? source.reportOf(level) : null;
      const hasValue = report !== null && report.verdict !== 'invalid' && rate.read(report) !== null;
      if (!rate.isOccasional || hasValue) used.add(rate.name);
    }
  }
  return [
    ...[...offered].filter((name) => !used.has(name)),
    ...(measuresDifficulty(source.pack) ? ['difficulty'] : []),
  ];
}
