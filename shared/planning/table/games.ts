import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { identityOf } from '../../puzzles/registry.ts';

/** The first level of each game, by the game's name. */
export function firstOfEachGame(levels: readonly Level[], context: PackContext): Map<string, Level> {
  const first = new Map<string, Level>();
  for (const level of levels) {
    const { name } = identityOf(level, context);
    if (!first.has(name)) first.set(name, level);
  }
  return first;
}
