import type { TriggerTime } from './effects.ts';
import type { PieceData, Placed } from './piece.ts';

export type Trait = 'footprint' | 'falls' | 'swaps' | 'matches' | 'holds' | 'stopsGems' | 'stopsBlasts' | 'special';

/** Whether a field means anything, given the others. A form hides the fields that do not. */
export function applies(data: PieceData, trait: Trait): boolean {
  const { place } = data;
  const isSmall = place === 'cell' && data.width * data.height === 1;
  switch (trait) {
    case 'footprint':
      return place === 'under' || place === 'cell' || place === 'over';
    case 'falls':
    case 'swaps':
    case 'special':
      return isSmall;
    case 'matches':
      return isSmall || place === 'over';
    case 'holds':
      return place === 'over' && data.matches;
    case 'stopsGems':
      return place === 'side' || (place === 'cell' && !(isSmall && data.falls));
    case 'stopsBlasts':
      return place === 'cell' || place === 'over' || place === 'side';
  }
}

export function has(data: PieceData, trait: Trait): boolean {
  if (trait === 'footprint') return applies(data, trait) && data.width * data.height > 1;
  return applies(data, trait) && Boolean(data[trait]);
}

export function hasTrigger({ triggers }: PieceData, time: TriggerTime): boolean {
  return triggers.some(({ when }) => when === time);
}

/** It stands in a cell and takes part in matches. */
export function isGemLike(data: PieceData): boolean {
  return data.place === 'cell' && has(data, 'matches');
}

export function hasColor(data: PieceData): boolean {
  return isGemLike(data) || (data.place !== 'collectable' && data.hitBy.color === 'own');
}

export function canBeHit({ place, hitBy }: PieceData): boolean {
  return place !== 'collectable' && (hitBy.match || hitBy.beside || hitBy.blast);
}

/** The colours that it needs one match of each, if that is how it is hit. */
export function neededColors(data: PieceData, { colors }: Pick<Placed, 'colors'> = {}): PieceData['hitBy']['colors'] {
  const { hitBy } = data;
  return hitBy.color === 'each' && hitBy.colors.length > 0 && !isGemLike(data)
    ? [...new Set(colors ?? hitBy.colors)]
    : [];
}

/** How many hits destroy a fresh one; 0 if none do. */
export function fullHits(data: PieceData): number {
  return canBeHit(data) ? neededColors(data).length || data.hits : 0;
}

/** The values that can be set for each placed piece. */
export function placedValues(data: PieceData): Exclude<keyof Placed, 'piece'>[] {
  return [
    ...(fullHits(data) > 0 && neededColors(data).length === 0 ? (['hits'] as const) : []),
    ...(hasColor(data) ? (['color'] as const) : []),
    ...(canBeHit(data) && neededColors(data).length > 0 ? (['colors'] as const) : []),
    ...(hasTrigger(data, 'countdown') ? (['countdown'] as const) : []),
  ];
}

/** A piece without behaviour is only painted and exported. Games are played without it. */
export function hasBehaviour(data: PieceData): boolean {
  const traits = ['falls', 'swaps', 'holds', 'stopsGems', 'stopsBlasts', 'special'] as const;
  return canBeHit(data) || data.triggers.length > 0 || isGemLike(data) || traits.some((trait) => has(data, trait));
}

/** It fills its cell for the whole game and does nothing else, as stone does. */
export function isSolid(data: PieceData): boolean {
  const isActive = canBeHit(data) || data.triggers.length > 0 || isGemLike(data) || has(data, 'swaps');
  return data.place === 'cell' && has(data, 'stopsGems') && !isActive;
}
