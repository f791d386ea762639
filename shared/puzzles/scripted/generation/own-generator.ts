import { InputError, within } from '../../../errors.ts';
import { msg } from '../../../messages.ts';
import type { SettingValue } from '../../../sandbox/script-types.ts';
import { aimOf, along, clampTo, introducedAt } from '../../pacing.ts';
import { buildLevel } from '../build-level.ts';
import { levelData } from '../level.ts';
import { limitsFor } from './level-search.ts';
import { gameFor, type ScriptedBrief } from './recipe.ts';
import { sketchOf, type Sketch } from './sketch.ts';
import type { Trials } from './trials.ts';

const MOST_CALLS = 50;
const NEAR_ENOUGH = 0.02;
/** How much of each miss is added to the difficulty that the script is asked for next. */
const STEERING = 0.7;

/**
 * The nearest to the target of the levels that the script's `generate` makes. The script's scale of difficulty may
 * differ from ours, so the requested difficulty is corrected by what the solver finds. If that is not enough, the size
 * is changed too.
 */
export function askScript(trials: Trials, brief: ScriptedBrief, settings: Record<string, SettingValue>): Sketch | null {
  const { recipe, target, place, random, locked } = brief;
  const game = gameFor(brief);
  const file = game.data.script?.file ?? game.name;
  const { known, fresh } = introducedAt(recipe.pieces, place);
  const limits = limitsFor(target);
  let [asked, sizeShare] = [aimOf(brief), game.data.outline.size ? 0 : aimOf(brief) / 2];
  let best: { sketch: Sketch; miss: number } | undefined;
  let hasMadeAny = false;
  for (let calls = 0; calls < MOST_CALLS && trials.work < 3 * limits.work && (best?.miss ?? 1) > NEAR_ENOUGH; calls++) {
    const { width, height } = locked ?? {
      width: along(recipe.width, sizeShare),
      height: along(recipe.height, sizeShare),
    };
    const content = trials.generate(
      { width, height, settings, difficulty: clampTo([0, 1], asked) },
      random.below(2 ** 30),
    );
    if (!content) continue;
    hasMadeAny = true;
    const complete = { ...content, settings: { ...settings, ...content.settings } };
    const level = within(file, () => within('generate', () => buildLevel(game, complete, { width, height })));
    const used = content.pieces.map(({ piece }) => piece);
    if (!used.every((piece) => known.includes(piece)) || !fresh.every((piece) => used.includes(piece))) continue;

    const sketch = sketchOf(levelData(level, game.data.outline));
    const trial = trials.run(sketch, { ...limits, runs: 40 });
    const miss = trial.verdict === 'won' ? trial.difficulty - target : trial.verdict === 'undecided' ? 0.2 : 0;
    if (trial.verdict === 'won' && Math.abs(miss) < (best?.miss ?? Infinity)) best = { sketch, miss: Math.abs(miss) };
    asked -= STEERING * miss;
    sizeShare = clampTo([0, 1], sizeShare + asked - clampTo([0, 1], asked));
    asked = clampTo([0, 1], asked);
  }
  if (!hasMadeAny)
    throw new InputError(msg('it made no level in {attempts} tries', { attempts: MOST_CALLS }), [file, 'generate']);
  return best?.sketch ?? null;
}
