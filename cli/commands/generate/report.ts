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
