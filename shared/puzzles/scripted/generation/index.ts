import { createGrid, type ReadonlyGrid } from '../../../grid/grid.ts';
import type { SettingValue } from '../../../sandbox/script-types.ts';
import { sumOf } from '../../../sum.ts';
import { randomOutline } from '../../board/outlines/outline.ts';
import { symmetryOf } from '../../board/outlines/symmetry.ts';
import { wallGroups } from '../../board/wall-groups.ts';
import type { Generation, Proposal } from '../../generation.ts';
import { aimOf, clampTo, introducedAt, isOutOfReach, sizeAlong } from '../../pacing.ts';
import { rateLevel } from '../analysis.ts';
import { buildLevel } from '../build-level.ts';
import { levelData, settingValues, type ScriptedLevel, type ScriptedSettings } from '../level.ts';
import { SketchEditor, type Workspace } from './editor.ts';
import { exampleAt, type Example } from './examples.ts';
import { LevelSearch } from './level-search.ts';
import { Quotas } from './quotas.ts';
import { askScript } from './own-generator.ts';
import {
  gameFor,
  modelsOf,
  refuseScripted,
  scriptedFields,
  scriptedRecipeLike,
  tunableSettings,
  type ScriptedBrief,
  type ScriptedRecipe,
} from './recipe.ts';
import { buildRoom } from './room.ts';
import { dataOf, sketchOf, type Sketch } from './sketch.ts';
import { Stacking } from './stacking.ts';
import { studyGame, type Study } from './study.ts';
import { withTrials, type Trials } from './trials.ts';
import { largestGroup, wallingOf, withInnerBorder } from './walls.ts';

/** From this target up, the first attempt already uses the largest room. */
const HIGH_TARGET = 0.42;
const WALL_SHARE = 0.14;

export const scriptedGeneration: Generation<ScriptedSettings, ScriptedRecipe> = {
  budget: { proposals: 10, measurements: 3 },
  tolerance: 0.05,
  fields: scriptedFields,
  recipeLike: scriptedRecipeLike,
  refuse: refuseScripted,
  propose,
  vary,
  fit(level, { context }) {
    const { difficulty, replay } = rateLevel(level, context);
    return replay && difficulty !== null ? { level, difficulty, replay } : null;
  },
};

function propose(brief: ScriptedBrief): Proposal<ScriptedSettings> | null {
  if (isBeyondGame(brief)) return null;
  const game = gameFor(brief);
  const models = modelsOf(brief, game.data.outline);
  if (brief.recipe.ownGenerator)
    return proposalOf(
      withTrials(game, (trials) => askScript(trials, brief, settingsFor(brief, models))),
      brief,
    );

  const study = studyGame(brief);
  return withTrials(game, (trials) => {
    const made = buildFromScratch(trials, study, brief, models);
    if (made || models.length === 0) return made;
    // In some games, random placement never gives a level that can be won. Their levels are made by changing a model.
    const model = brief.random.pick(models);
    return proposalOf(rework(trials, study, brief, model, createGrid(model.width, model.height)), brief);
  });
}

function vary(level: ScriptedLevel, locked: ReadonlyGrid, brief: ScriptedBrief): Proposal<ScriptedSettings> | null {
  if (isBeyondGame(brief)) return null;
  const game = gameFor(brief);
  const model = sketchOf(levelData(level, game.data.outline));
  const sketch = withTrials(game, (trials) =>
    brief.recipe.ownGenerator && !locked.cells.includes(1)
      ? askScript(trials, brief, model.settings)
      : rework(trials, studyGame(brief), brief, model, locked),
  );
  const made = proposalOf(sketch, brief)?.level;
  return made ? { level: { ...level, settings: made.settings, planes: made.planes } } : null;
}

function isBeyondGame(brief: ScriptedBrief): boolean {
  return isOutOfReach(brief, brief.target < HIGH_TARGET ? 2 : 1);
}

/** A model's settings, with the numbers taken from the example and kept within the recipe's ranges. */
function settingsFor(brief: ScriptedBrief, models: readonly Sketch[], example?: Example): Record<string, SettingValue> {
  const { outline } = gameFor(brief).data;
  const values = models.length > 0 ? brief.random.pick(models).settings : settingValues(brief.settings, outline);
  const numbers = tunableSettings(outline).map(
    ({ name }) =>
      [name, clampTo(brief.recipe[`setting.${name}`], example?.settings.get(name) ?? Number(values[name]))] as const,
  );
  return { ...values, ...Object.fromEntries(numbers) };
}

/** Starts from an outline with groups of walls, and as few other pieces as make a level. */
function buildFromScratch(
  trials: Trials,
  study: Study,
  brief: ScriptedBrief,
  models: readonly Sketch[],
): Proposal<ScriptedSettings> | null {
  const { recipe, random, attempt } = brief;
  const example = exampleAt(study.examples, brief.target);
  const settings = settingsFor(brief, models, example);
  const stacking = new Stacking(trials.outline, models, study.wall);
  const wall = introducedAt(recipe.pieces, brief.place).known.find((piece) => piece === study.wall);
  const hasBlanks = trials.outline.board === true;
  const size = sizeAlong(recipe, sizeShareFor(study, brief), random);
  const hasBorder = recipe.border && wall !== undefined && Math.min(size.width, size.height) > 2;
  const inner = hasBorder ? { width: size.width - 2, height: size.height - 2 } : size;
  const canBeShaped = hasBlanks || wall !== undefined;
  const { mask, symmetry, name } = randomOutline(canBeShaped ? recipe : { ...recipe, outlines: 'plain' }, brief, inner);

  const land = sumOf(mask.cells, (cell) => cell);
  const cells = wall === undefined ? 0 : clampTo(recipe[`count.${wall}`], Math.round(WALL_SHARE * land));
  const largest = models.length > 0 ? Math.max(...models.map((model) => largestGroup(wallingOf(model, wall)))) : 2;
  const walls = wallGroups(mask, { symmetry, cells, largest }, random);
  const { sketch, free } = buildRoom({ stacking, wall, hasBorder, hasBlanks, settings }, mask, walls);

  const space: Workspace = { stacking, free, symmetry, random };
  const quotas = new Quotas(study, brief, free);
  const editor = new SketchEditor(sketch, space);
  for (const [piece, fewest] of study.fewest) {
    // Many pieces at random can seldom be won, so every other attempt starts below the recipe and adds them one by one.
    const isTied = study.groups.some((group) => group.length > 1 && group.includes(piece));
    const canGrow = models.length > 0 && attempt % 2 === 0 && isTied;
    const usual = (!isTied && attempt % 2 === 0 ? example?.counts.get(piece) : undefined) ?? fewest;
    const count = Math.min(quotas.rangeOf(piece)[1], canGrow ? Math.min(1, fewest) : usual);
    const isGrouped = study.groups.some((group) => group.includes(piece));
    editor.add(new Array<string>(isGrouped ? count : Math.max(count, quotas.rangeOf(piece)[0])).fill(piece));
  }
  const search = new LevelSearch({ trials, study, space, brief, quotas, example });
  const proposal = proposalOf(search.improve(editor.sketch), brief);
  return proposal && { ...proposal, names: name && [name] };
}

/**
 * A small room is enough if the game uses chance, or if more pieces give many more positions. In other games, only a
 * larger room makes a level harder.
 */
function sizeShareFor({ groups, active, usesChance }: Study, brief: ScriptedBrief): number {
  const canMultiply = groups.some((group) =>
    group.some((piece) => active.includes(piece) && brief.recipe[`count.${piece}`][1] > 1),
  );
  return canMultiply || usesChance ? aimOf(brief) * (brief.models.length > 0 ? 0.9 : 0.42) : 3.6 * aimOf(brief) - 0.4;
}

function rework(
  trials: Trials,
  study: Study,
  brief: ScriptedBrief,
  model: Sketch,
  locked: ReadonlyGrid,
): Sketch | null {
  const room = withInnerBorder(model, study.wall);
  const free = { ...room, cells: room.cells.map((isRoom, cell) => Number(isRoom && !locked.cells[cell])) };
  const walls = {
    ...room,
    cells: room.cells.map((_, cell) => Number(model.cells[cell]?.includes(study.wall ?? '') ?? true)),
  };
  const stacking = new Stacking(trials.outline, modelsOf(brief, trials.outline), study.wall);
  const space = { stacking, free, symmetry: symmetryOf(walls), random: brief.random };
  return new LevelSearch({ trials, study, space, brief, quotas: new Quotas(study, brief) }, model).improve(model);
}

function proposalOf(sketch: Sketch | null, brief: ScriptedBrief): Proposal<ScriptedSettings> | null {
  if (!sketch) return null;
  const game = gameFor(brief);
  const { width, height, pieces, settings, mask } = dataOf(sketch, game.data.outline);
  const { skin } = brief.settings;
  const content = { pieces, settings, mask: mask?.map((row) => row.map((land): 0 | 1 => (land ? 1 : 0))) };
  const own = { game: game.uid, values: {}, ...(skin !== undefined && { skin }) };
  return { level: buildLevel(game, content, { width, height, settings: own }) };
}
