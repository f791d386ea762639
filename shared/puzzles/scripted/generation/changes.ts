import { sumOf } from '../../../sum.ts';
import { clampTo } from '../../pacing.ts';
import { SketchEditor, type Workspace } from './editor.ts';
import type { Example } from './examples.ts';
import type { Quotas } from './quotas.ts';
import { tunableSettings, type ScriptedBrief } from './recipe.ts';
import { cellsWith, countOf, keyOf, type Sketch } from './sketch.ts';
import type { Study } from './study.ts';
import type { TrialLimits, Trials } from './trials.ts';

/** All that the search for one level works with. */
export interface SearchContext {
  trials: Trials;
  study: Study;
  space: Workspace;
  quotas: Quotas;
  brief: ScriptedBrief;
  /** What a new level should resemble. */
  example?: Example;
}

type Change = [weight: number, make: () => Sketch | null];

/** A miss of more than this calls for more or fewer pieces. */
const FAR = 0.04;

/**
 * One change at random. `miss` is how much too hard the sketch is, or undefined if it cannot be won. `reach` is how far
 * a search should get before the win.
 */
export function changeSketch(
  searchContext: SearchContext,
  sketch: Sketch,
  miss: number | undefined,
  reach: TrialLimits,
): Sketch | null {
  const { trials, space, quotas, brief, example } = searchContext;
  const { random } = space;
  const { wall } = quotas;
  const { lacking, surplus, growing, shrinking } = quotas.groupsFor(sketch);
  const scarce = growing.filter(([piece]) => countOf(sketch, piece) < (example?.counts.get(piece) ?? 0));
  const present = quotas.pieces.filter((piece) => countOf(sketch, piece) > 0);
  const settings = tunableSettings(trials.outline).filter(
    ({ name }) => new Set(brief.recipe[`setting.${name}`]).size > 1,
  );
  const [isWon, isTooEasy, isTooHard] = [miss !== undefined, (miss ?? 0) < -FAR, (miss ?? 0) > FAR];

  const editor = new SketchEditor(sketch, space);
  const move = (): boolean => present.length > 0 && editor.move(random.pick(present));
  const rebuild = (): boolean => {
    const roll = random.below(5);
    return wall !== undefined && (roll < 2 || editor.demolish(wall)) && (roll === 4 || editor.build(wall));
  };
  const edit = (weight: number | false, make: () => boolean): Change => [
    Number(weight),
    () => (make() ? editor.sketch : null),
  ];
  // A change mostly spoils the way to the goals, so they are moved to wherever it now leads.
  const aimed = (weight: number | false, make: () => boolean): Change => [
    goalsOf(searchContext, sketch).length > 0 ? Number(weight) * (isTooEasy || !isWon ? 4 : 1) : 0,
    () => (make() ? withFarGoals(searchContext, editor.sketch, reach) : null),
  ];
  const changes: Change[] = [
    edit(6, move),
    edit(2, () => move() && move()),
    edit(wall !== undefined && 5, rebuild),
    edit(isWon && lacking.length > 0 && 30, () => editor.add(random.pick(lacking))),
    edit(surplus.length > 0 && 30, () => editor.remove(random.pick(surplus))),
    edit(isWon && scarce.length > 0 && 4, () => editor.add(random.pick(scarce))),
    edit(isTooEasy && growing.length > 0 && 3, () => editor.add(random.pick(growing))),
    edit(isTooEasy && growing.length > 0 && 2, () => editor.add(random.pick(growing)) && move()),
    edit(shrinking.length > 0 && (isTooHard ? 4 : 1), () => editor.remove(random.pick(shrinking))),
    aimed(1, move),
    aimed(wall !== undefined && 3, rebuild),
    aimed(isTooEasy && growing.some(({ length }) => length > 1) && 3, () => editor.add(random.pick(growing))),
    [isWon ? 2 : 0, () => scrambled(searchContext, sketch)],
    [settings.length > 0 ? 4 : 0, () => withSettingChanged(searchContext, sketch, random.pick(settings).name)],
  ];
  let roll = random.below(sumOf(changes, ([weight]) => weight));
  return changes.find(([weight]) => (roll -= weight) < 0)?.[1]() ?? null;
}

/** Pairs each fixed piece with a moving piece of the same count, such as an exit with the player. */
function goalsOf(
  { study: { active, groups }, quotas }: SearchContext,
  sketch: Sketch,
): [goal: string, mover: string][] {
  return quotas.pieces
    .filter((piece) => !active.includes(piece) && countOf(sketch, piece) > 0)
    .flatMap((goal) => {
      const partners = groups.find((group) => group.length > 1 && group.includes(goal)) ?? quotas.pieces;
      const movers = partners.filter(
        (piece) => active.includes(piece) && countOf(sketch, piece) === countOf(sketch, goal),
      );
      return movers.map((mover): [string, string] => [goal, mover]);
    });
}

/** Puts one sort of goal where its movers stand in a state far from the start. */
function withFarGoals(searchContext: SearchContext, sketch: Sketch, reach: TrialLimits): Sketch | null {
  const goals = goalsOf(searchContext, sketch);
  if (goals.length === 0) return null;
  const [goal, mover] = searchContext.space.random.pick(goals);
  const editor = new SketchEditor(sketch, searchContext.space);
  return editor.moveAll(goal, cellsWith(searchContext.trials.explore(sketch, reach), mover)) ? editor.sketch : null;
}

/** Where moves can be taken back, as in a sliding puzzle, playing some gives another level that can be won. */
function scrambled({ trials, study, space: { free, stacking, random } }: SearchContext, sketch: Sketch): Sketch | null {
  const next = trials.scramble(sketch, 1 + random.below(6), random.below(2 ** 30));
  const isAllowed = next.cells.every(
    (stack, cell) =>
      keyOf(stack) === keyOf(sketch.cells[cell]) || (stack && free.cells[cell] && stacking.allows(stack)),
  );
  const keepsGroups = study.groups.every(
    (group) => new Set(group.map((piece) => countOf(next, piece) - countOf(sketch, piece))).size === 1,
  );
  return isAllowed && keepsGroups ? next : null;
}

function withSettingChanged({ brief, space: { random } }: SearchContext, sketch: Sketch, name: string): Sketch {
  const range = brief.recipe[`setting.${name}`];
  const step = random.pick([-1, 1]) * (1 + random.below(Math.ceil((range[1] - range[0]) / 4)));
  return { ...sketch, settings: { ...sketch.settings, [name]: clampTo(range, Number(sketch.settings[name]) + step) } };
}
