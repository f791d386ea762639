import { msg, type Localizable } from '../../../messages.ts';
import { maskOf } from '../../board/mask.ts';
import { outlineFields, outlineRecipeLike, type OutlineRecipe } from '../../board/outlines/recipe.ts';
import type { Basis } from '../../generation.ts';
import { rangeOf, type PieceUse, type Range, type RecipeFields, type RecipeOption } from '../../recipe.ts';
import { picture, placedTile, withDropSample } from '../art.ts';
import { spriteTile } from '../../../draw/scene.ts';
import { colorNames } from '../colors.ts';
import { isBuiltIn } from '../definitions/ids.ts';
import { exportIdOf } from '../definitions/lookup.ts';
import { readyMade } from '../definitions/ready-made.ts';
import { dropTableIdsOf, placementsOf } from '../placed.ts';
import { MIN_COLORS, spawningColors, specialsOf, type Goal, type Match3Settings } from '../settings.ts';
import { canBeGoal, elementsOf, needsGoal, type Element } from './roles.ts';

type GoalSort = 'pieces' | 'collect' | 'score';

export interface Match3Recipe extends OutlineRecipe {
  play: 'swap' | 'tap';
  moves: Range;
  colors: Range;
  goals: readonly GoalSort[];
  /** How many of `pieces` share a level. */
  mix: Range;
  pieces: readonly PieceUse[];
}

const SIDES: Range = [4, 20];
const MOST_MOVES = 100;
/** Models' move limits are widened by this, so that there is room to tune. */
const SPARE_MOVES = 4;

const usualPieces: readonly PieceUse[] = [
  { id: 'jelly', introduce: 2 },
  { id: 'crate', introduce: 4 },
  { id: 'lock', introduce: 7 },
  { id: 'ingredient', introduce: 10 },
  { id: 'stone', introduce: 14 },
  { id: 'spreader', introduce: 18 },
  { id: 'bomb', introduce: 24 },
];

export function match3Fields(basis: Basis<Match3Settings>): RecipeFields<Match3Recipe> {
  const elements = elementsOf(basis.context);
  const own = elements.filter(({ id }) => !isBuiltIn(id) && !readyMade.some(({ definition }) => definition.uid === id));
  return {
    ...outlineFields(SIDES, { width: [8, 9], height: [8, 9] }),
    play: {
      type: 'choice',
      label: msg('A move'),
      options: [
        { id: 'swap', label: msg('Swaps two pieces') },
        { id: 'tap', label: msg('Taps a group') },
      ],
      initial: basis.settings.play ?? 'swap',
    },
    moves: { type: 'range', label: msg('Moves'), min: 1, max: MOST_MOVES, initial: [15, 35] },
    colors: {
      type: 'range',
      label: msg('Colours // how many'),
      min: MIN_COLORS,
      max: colorNames.length,
      initial: [4, 6],
    },
    goals: {
      type: 'choices',
      label: msg('Goals'),
      options: [
        { id: 'pieces', label: msg('Clear or deliver pieces') },
        { id: 'collect', label: msg('Collect colours') },
        { id: 'score', label: msg('Reach a score') },
      ],
      initial: ['pieces', 'collect'],
    },
    mix: {
      type: 'range',
      label: msg('Pieces together'),
      hint: msg('How many different pieces share a level. Harder levels get more.'),
      min: 1,
      max: 4,
      initial: [1, 3],
    },
    pieces: {
      type: 'pieces',
      label: msg('Pieces'),
      options: [...new Set([...own, ...elements])].map((element) => optionOf(element, basis)),
      initial: [...usualPieces, ...own.map(({ id }) => ({ id }))],
    },
  };
}

function optionOf(element: Element, { context }: Basis): RecipeOption {
  const { id, label } = element;
  if (element.role !== 'drops') {
    const { data } = element.piece;
    return { id, label, alias: exportIdOf(element.piece), icon: placedTile(data, { color: data.color ?? 'red' }) };
  }
  const icon = withDropSample(spriteTile(picture('icon-spawner-table')), element.table, context);
  return { id, label, icon, alias: element.table.name };
}

export function match3RecipeLike({ models, context }: Basis<Match3Settings>): Match3Recipe {
  const goals = [...new Set(models.flatMap(({ settings }) => settings.goals.map(sortOf)))];
  const usable = elementsOf(context).filter((element) => goals.includes('pieces') || !needsGoal(element));
  const known = usable.map(({ id }) => id);
  const painted = models.map((level) => {
    const ids = [...placementsOf(level, context).map(({ placed }) => placed.piece), ...dropTableIdsOf(level)];
    return known.filter((id) => ids.includes(id));
  });
  const made = models.flatMap(({ settings }) => specialsOf(settings)).filter((id) => !isBuiltIn(id));
  const used = new Set([...painted.flat(), ...made]);
  const [fewest, most] = rangeOf(models.map(({ settings }) => settings.moveLimit));
  const spare = Math.max(0, SPARE_MOVES - Math.floor((most - fewest) / 2));
  const tapped = models.filter(({ settings }) => settings.play === 'tap');
  return {
    ...outlineRecipeLike(models.map(maskOf)),
    play: tapped.length > models.length / 2 ? 'tap' : 'swap',
    moves: [fewest - spare, most + spare],
    colors: rangeOf(models.map(({ settings }) => spawningColors(settings).length)),
    goals,
    mix: rangeOf(painted.map(({ length }) => length)),
    pieces: known.filter((id) => used.has(id)).map((id) => ({ id })),
  };
}

function sortOf({ type }: Goal): GoalSort {
  return type === 'collect' || type === 'score' ? type : 'pieces';
}

export function refuseMatch3(recipe: Match3Recipe, { context }: Basis<Match3Settings>): Localizable | undefined {
  const elements = new Map(elementsOf(context).map((element) => [element.id, element]));
  const chosen = recipe.pieces.flatMap((use) => {
    const element = elements.get(use.id);
    return element ? { ...use, element } : [];
  });
  const twin = chosen.find(
    ({ id, introduce }) => introduce && chosen.some((other) => other.introduce === introduce && other.id !== id),
  );
  if (twin) {
    return msg('Level {number} would introduce two pieces at once. Give each a level of its own.', {
      number: twin.introduce ?? 1,
    });
  }
  const idle = chosen.filter(({ element }) => needsGoal(element) && !recipe.goals.includes('pieces'));
  if (idle.length > 0) {
    return msg('These pieces do nothing without a goal: {pieces}. Leave them out, or allow goals about pieces.', {
      pieces: idle.map(({ element }) => element.label),
    });
  }
  if (
    recipe.goals.every((sort) => sort === 'pieces') &&
    !chosen.some(({ element, introduce = 1 }) => introduce === 1 && canBeGoal(element))
  ) {
    return msg('The first level would have no goal. Allow another goal, or start with a piece that can be cleared.');
  }
  return undefined;
}

/** The pieces that players know at this place, the one that it introduces, and the one that the place before did. */
export function elementsAt(
  recipe: Match3Recipe,
  place: number,
  { context }: Basis,
): { known: Element[]; introduced?: Element; recent?: Element } {
  const where = (test: (introduce: number) => boolean): Element[] =>
    elementsOf(context).filter(({ id }) => recipe.pieces.some((use) => use.id === id && test(use.introduce ?? -1)));
  return {
    known: where((introduce) => introduce <= place),
    introduced: where((introduce) => introduce === place + 1).at(0),
    recent: where((introduce) => introduce === place).at(0),
  };
}
