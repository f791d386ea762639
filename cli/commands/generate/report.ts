import { msg, type Localizable } from '../../../shared/messages.ts';
import type { Level } from '../../../shared/pack/model.ts';
import type { Series } from '../../../shared/planning/generate/series.ts';

/** One line for each level. Difficulties are as in `analyze --json`. */
export function levelLines({ candidates }: Series, levels: readonly Level[]): Localizable[] {
  return candidates.map(({ target, difficulty }, index) =>
    msg('{id}  difficulty {difficulty}, target {target}  {name}', {
      id: levels[index].id,
      name: levels[index].name,
      difficulty: difficulty.toFixed(2),
      target: target.toFixed(2),
    }),
  );
}

export function shortfalls({ candidates, gaps }: Series, levels: readonly Level[]): Localizable[] {
  const missed = candidates.flatMap(({ isOnTarget, target, difficulty }, index) =>
    isOnTarget
      ? []
      : msg('level {id} missed its target of {target}; the nearest that was found has {difficulty}', {
          id: levels[index].id,
          target: target.toFixed(2),
          difficulty: difficulty.toFixed(2),
        }),
  );
  const empty = gaps.map(({ place, target, cause }) =>
    msg('there is no level for place {place}, with the target {target}. {cause}', {
      place: place + 1,
      target: target.toFixed(2),
      cause,
    }),
  );
  return [...missed, ...empty];
}
