import { msg } from '../../../messages.ts';
import { MASK, maskOf } from '../../board/mask.ts';
import { outlineFields, outlineRecipeLike, type OutlineRecipe } from '../../board/outlines/recipe.ts';
import type { Basis, Brief } from '../../generation.ts';
import { introducedAt } from '../../pacing.ts';
import type { PieceUse, Range, RecipeFields, RecipeOption } from '../../recipe.ts';
import { isPainted, markedCells, mineCountOf, type MinesLevel, type MinesSettings } from '../level.ts';
import { analysePainted } from '../painted-analysis.ts';
import type { Rule } from '../solver/patterns.ts';

export interface MinesRecipe extends OutlineRecipe {
  layout: MinesSettings['layout'];
  /** In percent of the land. */
  density: Range;
  logic: readonly PieceUse[];
}

export type MinesBrief = Brief<MinesSettings, MinesRecipe>;

/** The deductions beyond reading one number. */
export interface Logic {
  allowed: Rule[];
  /** The solver, which always takes the simplest step, must use each of these. */
  needed: Rule[];
}

/** Simplest first, each with the target from which a level may or must need it. These follow the scale of targets. */
const deductions: (RecipeOption<Rule> & { from: number; isNeeded: boolean })[] = [
  { id: 'pair', label: msg('Two numbers together'), from: 0.15, isNeeded: true },
  { id: 'region', label: msg('A chain of numbers'), from: 0.31, isNeeded: true },
  { id: 'total', label: msg('Counting the mines left'), from: 0.5, isNeeded: false },
];

const SOLVER_STEPS = 2_000_000;

export function minesFields(): RecipeFields<MinesRecipe> {
  return {
    ...outlineFields([4, 40], { width: [7, 28], height: [7, 24] }),
    layout: {
      type: 'choice',
      label: msg('Mines'),
      hint: msg('Random mines are different in each game, and need no guessing.'),
      options: [
        { id: 'painted', label: msg('Painted') },
        { id: 'random', label: msg('Random') },
      ],
      initial: 'painted',
    },
    density: { type: 'range', label: msg('Mines, %'), min: 3, max: 35, initial: [10, 25] },
    logic: {
      type: 'pieces',
      label: msg('Logic beyond one number'),
      hint: msg('For painted mines. If no first level is set, each appears when the targets are hard enough.'),
      options: deductions.map(({ id, label }) => ({ id, label })),
      initial: deductions.map(({ id }) => ({ id })),
    },
  };
}

export function minesRecipeLike({ models }: Basis<MinesSettings>): Partial<MinesRecipe> {
  const densities = models.map((model) => (100 * mineCountOf(model)) / Math.max(1, markedCells(model, MASK).length));
  const used = new Set(models.flatMap(rulesUsedBy));
  return {
    ...outlineRecipeLike(models.map(maskOf)),
    layout: models.some(isPainted) ? 'painted' : 'random',
    density: [Math.floor(Math.min(...densities)) - 1, Math.ceil(Math.max(...densities)) + 1],
    logic: deductions.filter(({ id }) => used.has(id)).map(({ id }) => ({ id })),
  };
}

/** Random mines may need any. */
function rulesUsedBy(level: MinesLevel): Rule[] {
  const canBePlayed = isPainted(level) && mineCountOf(level) < markedCells(level, MASK).length;
  const steps = canBePlayed ? analysePainted(level, SOLVER_STEPS).steps : undefined;
  return deductions.map(({ id }) => id).filter((rule) => !steps || steps[rule] > 0);
}

export function logicFor({ recipe, place, target, locked }: MinesBrief): Logic {
  const { known, fresh } = introducedAt<Rule>(recipe.logic, place);
  const isPlanned = (rule: Rule): boolean => recipe.logic.some(({ id, introduce }) => id === rule && introduce);
  const allowed = deductions.filter(
    ({ id, from }) => known.includes(id) && (target >= from || isPlanned(id) || locked),
  );
  return {
    allowed: allowed.map(({ id }) => id),
    needed: allowed
      .filter(({ id, from, isNeeded }) => fresh.includes(id) || (isNeeded && target >= from))
      .map(({ id }) => id),
  };
}
