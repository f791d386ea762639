import { spriteTile } from '../../../draw/scene.ts';
import { msg } from '../../../messages.ts';
import { maskOf } from '../../board/mask.ts';
import { outlineFields, outlineRecipeLike, type OutlineRecipe } from '../../board/outlines/recipe.ts';
import type { Basis } from '../../generation.ts';
import { rangeOf, type PieceUse, type Range, type RecipeFields, type RecipeOption } from '../../recipe.ts';
import { tilesByPicture, tilesOf } from '../board.ts';
import { filledBoard } from '../deal.ts';
import { linkLimits, WALLS, type Gravity, type LinkLevel, type LinkSettings } from '../level.ts';
import { BUILT_IN_PICTURES, linkArt } from '../pictures.ts';

export type Feature = 'walls' | 'time-limit' | 'closed-margin' | `gravity-${Exclude<Gravity, 'none'>}`;

export interface LinkRecipe extends OutlineRecipe {
  deal: LinkSettings['deal'];
  pictures: Range;
  features: readonly PieceUse[];
  secondsPerPair: Range;
  hints: Range;
  shuffles: Range;
}

const features: RecipeOption<Feature>[] = [
  { id: 'walls', label: msg('Walls'), icon: spriteTile(linkArt.wall) },
  { id: 'time-limit', label: msg('Time limit') },
  { id: 'closed-margin', label: msg('Closed margin') },
  { id: 'gravity-down', label: msg('Tiles fall down') },
  { id: 'gravity-up', label: msg('Tiles rise') },
  { id: 'gravity-left', label: msg('Tiles slide left') },
  { id: 'gravity-right', label: msg('Tiles slide right') },
  { id: 'gravity-to-middle-row', label: msg('Rows move inward') },
  { id: 'gravity-from-middle-row', label: msg('Rows move outward') },
  { id: 'gravity-to-middle-column', label: msg('Columns move inward') },
  { id: 'gravity-from-middle-column', label: msg('Columns move outward') },
];

export function linkFields({ models }: Basis<LinkSettings>): RecipeFields<LinkRecipe> {
  const mostPictures = Math.max(BUILT_IN_PICTURES, ...models.map((model) => picturesOf(model).length));
  const helpHint = msg('Easy levels get the most.');
  return {
    ...outlineFields([3, 20], { width: [6, 13], height: [5, 9] }),
    deal: {
      type: 'choice',
      label: msg('Deal'),
      hint: msg('A fixed deal can hold traps, so it reaches harder targets.'),
      options: [
        { id: 'fixed', label: msg('Fixed') },
        { id: 'shuffled', label: msg('Shuffled') },
      ],
      initial: 'fixed',
    },
    pictures: {
      type: 'range',
      label: msg('Pictures // how many different ones'),
      min: 2,
      max: mostPictures,
      initial: [4, BUILT_IN_PICTURES],
    },
    features: {
      type: 'pieces',
      label: msg('Walls and rules'),
      hint: msg('If no first level is set, each appears when the targets are hard enough.'),
      options: features,
      initial: features.map(({ id }) => ({ id })),
    },
    secondsPerPair: {
      type: 'range',
      label: msg('Seconds per pair'),
      hint: msg('For levels with a time limit.'),
      min: 1,
      max: 30,
      initial: [3, 8],
    },
    hints: { type: 'range', label: msg('Hints'), hint: helpHint, min: 0, max: linkLimits.hints, initial: [1, 5] },
    shuffles: {
      type: 'range',
      label: msg('Shuffles'),
      hint: helpHint,
      min: 0,
      max: linkLimits.shuffles,
      initial: [1, 3],
    },
  };
}

export function linkRecipeLike({ models }: Basis<LinkSettings>): Partial<LinkRecipe> {
  const used = new Set(models.flatMap(featuresOf));
  const paces = models
    .filter(({ settings }) => settings.timeLimit > 0)
    .map((model) => model.settings.timeLimit / Math.max(1, tilesOf(filledBoard(model)).length / 2));
  return {
    ...outlineRecipeLike(models.map(maskOf)),
    deal: models.some(({ settings }) => settings.deal === 'fixed') ? 'fixed' : 'shuffled',
    pictures: rangeOf(models.map((model) => picturesOf(model).length)),
    features: features.filter(({ id }) => used.has(id)).map(({ id }) => ({ id })),
    ...(paces.length > 0 && { secondsPerPair: [Math.floor(Math.min(...paces)), Math.ceil(Math.max(...paces))] }),
    hints: rangeOf(models.map(({ settings }) => settings.hints)),
    shuffles: rangeOf(models.map(({ settings }) => settings.shuffles)),
  };
}

export function featuresOf({ settings: { gravity, margin, timeLimit }, planes }: LinkLevel): Feature[] {
  const found: (Feature | false)[] = [
    planes[WALLS].cells.includes(1) && 'walls',
    timeLimit > 0 && 'time-limit',
    !margin && 'closed-margin',
    gravity !== 'none' && `gravity-${gravity}`,
  ];
  return found.filter((feature) => feature !== false);
}

export function picturesOf(level: LinkLevel): number[] {
  return [...tilesByPicture(filledBoard(level)).keys()];
}
