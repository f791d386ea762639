import type { Localizable } from '../../shared/messages.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import { createLevel } from '../../shared/pack/level.ts';
import type { Level } from '../../shared/pack/model.ts';
import { builtInKinds } from '../../shared/puzzles/registry.ts';
import { gamesIn, hasRules } from '../../shared/puzzles/scripted/game.ts';
import { scripted } from '../../shared/puzzles/scripted/index.ts';
import { startingLevel } from '../../shared/puzzles/scripted/level.ts';

/** A built-in kind or one of the pack's games. */
export interface Game {
  name: string;
  label: Localizable;
  /** An empty level of it. */
  blank: Level;
}

export function gamesToGenerate(context: PackContext): Game[] {
  const builtIn = builtInKinds
    .filter(({ generation }) => generation)
    .map((kind) => ({
      name: kind.name,
      label: kind.label,
      blank: createLevel(kind, { settings: kind.localSettings?.(kind.defaultSettings) }),
    }));
  const own = gamesIn(context)
    .filter((game) => scripted.generation && hasRules(game))
    .map((game) => ({
      name: game.data.outline.name,
      label: game.name,
      blank: createLevel(scripted, startingLevel(game)),
    }));
  return [...builtIn, ...own];
}
