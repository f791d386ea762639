import type { Brief } from '../../generation.ts';
import { aimOf, introducedAt } from '../../pacing.ts';
import type { LinkSettings } from '../level.ts';
import { featuresOf, type Feature, type LinkRecipe } from './recipe.ts';

/**
 * For each feature: the pressure from which it may appear, and the pressure from which a level is too easy without it.
 */
const uses: Partial<Record<Feature, { from: number; neededFrom?: number }>> = {
  walls: { from: 0.12 },
  'gravity-down': { from: 0.2 },
  'time-limit': { from: 0.3, neededFrom: 0.62 },
  'closed-margin': { from: 0.42, neededFrom: 0.78 },
};
const otherGravity = { from: 0.35, neededFrom: undefined };

/** How often a level has a feature that it may have. */
const CHANCE = 0.45;

/** How much the level needs features that make it harder, from 0 to about 1. A shuffled deal needs far more. */
export function pressureOf(brief: Brief<LinkSettings, LinkRecipe>): number {
  return aimOf(brief) * (brief.recipe.deal === 'shuffled' ? 2.2 : 1);
}

function isGravity(feature: Feature): boolean {
  return feature.startsWith('gravity-');
}

/** The walls and rules of one level, with at most one gravity. */
export function chooseFeatures(brief: Brief<LinkSettings, LinkRecipe>): Feature[] {
  const { recipe, place, models, random } = brief;
  const { known, fresh } = introducedAt<Feature>(recipe.features, place);
  const aim = pressureOf(brief);
  const useOf = (feature: Feature): { from: number; neededFrom?: number } => uses[feature] ?? otherGravity;
  const needed = known.filter((feature) => aim >= (useOf(feature).neededFrom ?? Infinity));

  const isPlanned = (feature: Feature): boolean =>
    recipe.features.some(({ id, introduce }) => id === feature && introduce);
  const due = known.filter((feature) => isPlanned(feature) || aim >= useOf(feature).from);
  const offered = [
    ...due.filter((feature) => !isGravity(feature)),
    ...random.shuffle(due.filter(isGravity)).slice(0, 1),
  ];
  const inModels = models.flatMap(featuresOf);
  const optional = [
    ...(models.length > 0 ? featuresOf(random.pick(models)).filter((feature) => known.includes(feature)) : []),
    ...offered.filter((feature) => !inModels.includes(feature) && random.fraction() < CHANCE),
  ];

  // A level that introduces something has nothing else to distract from it.
  const chosen = [...new Set([...fresh, ...needed, ...(fresh.length > 0 ? [] : optional)])];
  return chosen.filter((feature) => !isGravity(feature) || feature === chosen.find(isGravity));
}
