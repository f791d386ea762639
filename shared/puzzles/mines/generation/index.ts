import { createGrid, type Grid, type ReadonlyGrid, type Size } from '../../../grid/grid.ts';
import { createLevel } from '../../../pack/level.ts';
import { MASK, maskOf } from '../../board/mask.ts';
import { randomOutline, lookOfOutline, varyOutline } from '../../board/outlines/outline.ts';
import { climb, type Costed } from '../../climb.ts';
import type { Generation, Proposal } from '../../generation.ts';
import { aimOf, clampTo, sizeAlong } from '../../pacing.ts';
import type { Range } from '../../recipe.ts';
import { createField, mostCentral, neighboursOf, type Field } from '../field.ts';
import {
  isPainted,
  markedCells,
  mineCountOf,
  MINES,
  minesFormat,
  START,
  startOf,
  type MinesLevel,
  type MinesSettings,
} from '../level.ts';
import { reportRandom, sampleBoards } from '../random-analysis.ts';
import { workFor } from '../walk.ts';
import { searchMines } from './mine-search.ts';
import { logicFor, minesFields, minesRecipeLike, type MinesBrief, type MinesRecipe } from './recipe.ts';

/** The share of its rectangle that an outline usually fills. */
const LAND_SHARE = 0.8;
const SAMPLE = { runs: 24, steps: 2_000_000, rounds: 8, nearEnough: 0.015 };

export const minesGeneration: Generation<MinesSettings, MinesRecipe> = {
  budget: { proposals: 24, measurements: 4 },
  tolerance: 0.05,
  fields: minesFields,
  recipeLike: minesRecipeLike,
  propose,
  vary,
};

function propose(brief: MinesBrief): Proposal<MinesSettings> | null {
  const { recipe, random } = brief;
  // A second try on the largest board would fall short as well.
  if (brief.misses.length > 0 && sizeShareFor({ ...brief, misses: brief.misses.slice(0, -1) }) > 1.2) return null;
  const { mask, name } = randomOutline(recipe, brief, sizeAlong(recipe, sizeShareFor(brief), random));
  const { width, height } = mask;
  const settings = { ...brief.settings, layout: recipe.layout, noGuess: recipe.layout === 'random' };
  const planes = { [MASK]: mask };
  const ground = createLevel(minesFormat, { width, height, seed: 1 + random.below(9999), settings, planes });
  const level = withMines(ground, createGrid(width, height), brief);
  return level && { level, names: name && [name], look: lookOfOutline(mask) };
}

function vary(model: MinesLevel, locked: ReadonlyGrid, brief: MinesBrief): Proposal<MinesSettings> | null {
  const isReshaped = !isPainted(model) || brief.random.below(2) === 0;
  const mask = isReshaped ? varyOutline(maskOf(model), locked, brief.random) : maskOf(model);
  const level = withMines({ ...model, planes: { ...model.planes, [MASK]: mask } }, locked, brief);
  return level && { level };
}

/** The deeper the logic, the more work a cell can hold, and the smaller the board can be. */
function sizeShareFor(brief: MinesBrief): number {
  const { width, height, layout } = brief.recipe;
  const aim = clampTo([0, 0.95], aimOf(brief));
  const depth = layout === 'random' ? 0.6 : [0.6, 1.5, 2, 2.1][logicFor(brief).allowed.length];
  const area = workFor(aim) / (0.38 + aim * depth) / LAND_SHARE;
  const [least, most] = [0, 1].map((end) => Math.sqrt(width[end] * height[end]));
  return (Math.sqrt(area) - least) / Math.max(1, most - least);
}

/** Adds mines to a level. Locked cells stay as they are. */
function withMines(ground: MinesLevel, locked: ReadonlyGrid, brief: MinesBrief): MinesLevel | null {
  const { recipe, target, random } = brief;
  const field = createField(maskOf(ground));
  const [least, most] = recipe.density.map((percent) => (percent * field.land.length) / 100);
  const counts: Range = [Math.ceil(least), Math.max(Math.ceil(least), Math.floor(most))];
  const usual = brief.locked ? mineCountOf(ground) : Math.round(least + (most - least) * Math.min(0.75, 0.15 + target));
  if (!isPainted(ground)) return withMineCount(ground, counts, usual, target);

  const kept = markedCells(ground, MINES).filter((cell) => locked.cells[cell]);
  const start = chooseStart(ground, field, locked, kept);
  if (start < 0) return null;
  const opening = new Set([start, ...neighboursOf(field, start)]);
  const sites = [...field.land].filter((cell) => !locked.cells[cell] && !opening.has(cell));
  const onSites = (count: number): number => clampTo([0, sites.length], count - kept.length);
  const mines = searchMines({
    ...{ field, start, sites, kept, target, random, logic: logicFor(brief) },
    counts: [onSites(counts[0]), onSites(counts[1])],
    firstCount: onSites(clampTo(counts, usual)),
  });
  if (!mines) return null;
  const settings = { ...ground.settings, mineCount: mines.length };
  return {
    ...ground,
    settings,
    planes: { ...ground.planes, [MINES]: planeOf(field, mines), [START]: planeOf(field, [start]) },
  };
}

/** The level's own start, or else the most central cell with the most room. -1 if there is none. */
function chooseStart(ground: MinesLevel, field: Field, locked: ReadonlyGrid, mines: readonly number[]): number {
  const roomAround = (cell: number): number => neighboursOf(field, cell).filter((each) => !mines.includes(each)).length;
  const free = [...field.land].filter((cell) => !locked.cells[cell]);
  const most = free.reduce((room, cell) => Math.max(room, roomAround(cell)), 0);
  return (
    startOf(ground) ??
    mostCentral(
      field,
      free.filter((cell) => roomAround(cell) === most),
    )
  );
}

function planeOf({ width, height }: Size, cells: readonly number[]): Grid {
  const plane = createGrid(width, height);
  for (const cell of cells) plane.cells[cell] = 1;
  return plane;
}

/** For random mines, whose number is all that can be tuned. More mines are harder, so it uses a binary search. */
function withMineCount(ground: MinesLevel, counts: Range, usual: number, target: number): MinesLevel {
  let [least, most] = counts;
  const assess = (mineCount: number): Costed & { level: MinesLevel } => {
    const level = { ...ground, settings: { ...ground.settings, mineCount } };
    const sampled = sampleBoards(level, { seed: level.seed, firstRun: 0, runs: SAMPLE.runs, steps: SAMPLE.steps });
    const difficulty = sampled.failedDeals > 0 ? Infinity : (reportRandom(level, [sampled]).difficulty ?? Infinity);
    if (difficulty < target) least = mineCount + 1;
    else most = mineCount - 1;
    return { level, cost: Math.abs(difficulty - target) };
  };
  return climb(
    assess(clampTo(counts, usual)),
    () => assess((least + most) >> 1),
    ({ cost }, rounds) => cost > SAMPLE.nearEnough && least <= most && rounds < SAMPLE.rounds,
  ).level;
}
