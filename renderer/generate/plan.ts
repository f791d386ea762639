import { msg, type Localizable } from '../../shared/messages.ts';
import { countOn } from '../../shared/pack/counting.ts';
import type { Level } from '../../shared/pack/model.ts';
import { levelsInOrder } from '../../shared/pack/variants.ts';
import { basisOf, levelsOfGame } from '../../shared/planning/generate/basis.ts';
import { continuedRecipe, savedRecipeOf, targetsOf, type Curve } from '../../shared/planning/generate/saved.ts';
import { MAX_SERIES, type SeriesRequest } from '../../shared/planning/generate/series.ts';
import { generationOf, runStep } from '../../shared/planning/generate/steps.ts';
import { scaleOf } from '../../shared/planning/targets/scale.ts';
import type { Basis } from '../../shared/puzzles/generation.ts';
import { nearestRecipe, type RecipeFields, type RecipeValues } from '../../shared/puzzles/recipe.ts';
import { identityOf } from '../../shared/puzzles/registry.ts';
import type { SavedRecipe } from '../../shared/puzzles/saved-recipe.ts';
import type { EditorSession } from '../session/session.ts';
import { Store } from '../state/store.ts';
import { executorOf } from './gallery.ts';
import { gamesToGenerate, type Game } from './games.ts';

/** Where a recipe's values come from. */
export type Origin = 'usual' | 'saved' | 'selected' | 'pack';

export interface Plan extends Curve {
  game: Game;
  /** The selected levels' targets take the place of the curve. */
  copiesTargets: boolean;
  group: string;
  origin: Origin;
  basis: Basis;
  fields: RecipeFields;
  recipe: RecipeValues;
  /** The recipe is still being read from levels. */
  isReading: boolean;
  seed: number;
}

const USUAL_CURVE: Curve = { count: 10, from: 0.1, to: 0.6, tooth: undefined };

/** What the Generate dialog's form holds. */
export class Planner extends Store<Plan> {
  readonly games: readonly Game[];

  constructor(private readonly session: EditorSession) {
    const games = gamesToGenerate(session.context);
    const shown = session.level && identityOf(session.level, session.context).name;
    super(firstPlan(session, games.find(({ name }) => name === shown) ?? games[0]));
    this.games = games;
  }

  /** The origins to offer. One is left out if the pack has no levels or saved recipe for it. */
  get origins(): Origin[] {
    const { session } = this;
    const { game } = this.state;
    const has = {
      usual: true,
      saved: savedRecipeOf(game.name, session.context) !== undefined,
      selected: modelsOf(session, game, 'selected').length > 0,
      pack: modelsOf(session, game, 'pack').length > 0,
    };
    return (Object.keys(has) as Origin[]).filter((origin) => has[origin]);
  }

  get selectedTargets(): number[] {
    return this.session.selectedLevels.flatMap(({ target }) => target ?? []).slice(0, MAX_SERIES);
  }

  get targets(): number[] {
    return this.state.copiesTargets ? this.selectedTargets : targetsOf(this.state);
  }

  get refusal(): Localizable | undefined {
    const { game, recipe, basis, isReading } = this.state;
    return isReading ? undefined : generationOf(game.blank.kind).refuse?.(recipe, basis);
  }

  chooseGame(game: Game): void {
    this.set(firstPlan(this.session, game));
  }

  async chooseOrigin(origin: Origin): Promise<void> {
    const { session } = this;
    const { game } = this.state;
    const part = recipePart(session, game, origin);
    const { basis } = part;
    this.set({ ...part, isReading: basis.models.length > 0 });
    if (basis.models.length === 0) return;
    try {
      const recipe = await runStep(executorOf(session), { type: 'recipeLike', kind: game.blank.kind, basis });
      if (this.state.basis === basis) this.set({ recipe, isReading: false });
    } catch (error) {
      session.notifyError(msg('The levels could not be read'), error);
      if (this.state.basis === basis) this.set(recipePart(session, game, 'usual'));
    }
  }

  request(): SeriesRequest {
    const { game, basis, recipe, seed } = this.state;
    return { kind: game.blank.kind, basis, recipe, seed, targets: this.targets, existing: this.session.pack.levels };
  }
}

/** What the pack should remember of a plan, once these of its levels are added. */
export function savedRecipeFor(plan: Plan, added: readonly { place: number }[]): SavedRecipe {
  const { game, fields, recipe, count, from, to, tooth, group } = plan;
  return {
    game: game.name,
    recipe: continuedRecipe(fields, recipe, added),
    count,
    from,
    to,
    tooth,
    group: group.trim() || undefined,
  };
}

function firstPlan(session: EditorSession, game: Game): Plan {
  const saved = savedRecipeOf(game.name, session.context);
  const scale = scaleOf(game.blank, session.context);
  const { count, from, to, tooth } = saved ?? USUAL_CURVE;
  const onScale = (difficulty: number): number => scale.difficultyOf(scale.valueOf(difficulty));
  const group = saved?.group ?? '';
  return {
    game,
    count: Math.min(MAX_SERIES, count),
    from: onScale(from),
    to: onScale(to),
    tooth,
    copiesTargets: false,
    group: countOn(group) ?? group,
    seed: session.pack.levels.length + 1,
    ...recipePart(session, game, saved ? 'saved' : 'usual'),
  };
}

function recipePart(
  session: EditorSession,
  game: Game,
  origin: Origin,
): Pick<Plan, 'origin' | 'basis' | 'fields' | 'recipe' | 'isReading'> {
  const { kind, settings } = modelsOf(session, game, 'pack').at(-1) ?? game.blank;
  const basis = basisOf(kind, session.context, modelsOf(session, game, origin), settings);
  const fields = generationOf(kind).fields(basis);
  const saved = origin === 'saved' ? savedRecipeOf(game.name, session.context) : undefined;
  return { origin, basis, fields, recipe: nearestRecipe(fields, saved?.recipe ?? {}), isReading: false };
}

function modelsOf(session: EditorSession, game: Game, origin: Origin): Level[] {
  const levels =
    origin === 'selected' ? session.selectedLevels : origin === 'pack' ? levelsInOrder(session.pack.levels) : [];
  return levelsOfGame(levels, game.name, session.context);
}
