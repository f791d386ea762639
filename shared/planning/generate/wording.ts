import { msg, type Localizable } from '../../messages.ts';
import { createLevel } from '../../pack/level.ts';
import type { Level } from '../../pack/model.ts';
import type { Basis } from '../../puzzles/generation.ts';
import { kinds, requireKindNamed } from '../../puzzles/registry.ts';
import { rangeMissedBy } from '../players/predict.ts';
import { describeMissedRange } from '../players/wording.ts';
import type { Series } from './series.ts';

/** A warning if the targets mean players' win rates, and the fit to players never predicts some of them. */
export function describeTargetsBeyondFit(kind: string, basis: Basis, targets: readonly number[]): Localizable[] {
  const blank = createLevel(requireKindNamed(kinds, kind), { settings: basis.settings });
  const range = rangeMissedBy(targets, blank, basis.context);
  return range ? [describeMissedRange(range)] : [];
}

/** The targets that were missed, and the places that stayed empty. `levels` are the candidates as they were added. */
export function describeShortfalls({ candidates, gaps }: Series, levels: readonly Level[]): Localizable[] {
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
