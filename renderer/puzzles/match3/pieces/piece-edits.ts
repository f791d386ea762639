import { deepEqual } from 'fast-equals';
import type { Drop } from '../../../../shared/puzzles/match3/definitions/drop-table.ts';
import type { Effect } from '../../../../shared/puzzles/match3/definitions/effects.ts';
import type { PieceData } from '../../../../shared/puzzles/match3/definitions/piece.ts';
import { fullHits, hasColor, isGemLike } from '../../../../shared/puzzles/match3/definitions/traits.ts';
import { piecePictureChoices } from '../../../../shared/puzzles/match3/pictures.ts';
import { hasStarterPictures } from './starters.ts';

// Edits in the forms that change other fields too.

/** The built-in pictures that are drawn to lie on a gem, and leave its colour in view. */
const gemOverlays = new Set(['line-row', 'line-column', 'bomb', 'timer', 'spark'].map((name) => `match3/${name}`));

export function changedPiece(before: PieceData, fields: Partial<PieceData>): PieceData {
  const after = { ...before, ...fields };
  const startsToMatch = isGemLike(after) && !isGemLike(before);
  return {
    ...after,
    // Otherwise it would stay in its match for ever.
    ...(startsToMatch && { hitBy: { ...after.hitBy, match: true } }),
    ...(coversColor(after) && !coversColor(before) && { colorLook: 'badge' }),
    special: specialAfter(before, after),
  };
}

function coversColor(data: PieceData): boolean {
  const showsGem = hasColor(data) && Object.keys(data.colorPictures).length === 0;
  return showsGem && data.pictures.some((picture) => !gemOverlays.has(picture));
}

/**
 * If a pair only repeats the special's own effects, it is updated with them. A pair that uses up both pieces is left
 * alone, as its effects may match only briefly during an edit.
 */
function specialAfter(before: PieceData, after: PieceData): PieceData['special'] {
  const { special } = after;
  const [old, effects] = [before, after].map(firingEffects);
  if (!special || deepEqual(old, effects)) return special;
  const pairs = special.pairs.map((pair) =>
    pair.keepsPartner && deepEqual(pair.effects, old) ? { ...pair, effects } : pair,
  );
  return { ...special, pairs };
}

function firingEffects({ triggers }: PieceData): Effect[] {
  return triggers.find(({ when }) => when === 'destroyed')?.effects ?? [];
}

/** The pictures with that of one stage set or removed. The first choice takes the place of all the placeholders. */
export function picturesWith(data: PieceData, stage: number, picture: string | undefined): string[] {
  const { pictures } = data;
  const length = Math.max(1, fullHits(data));
  if (!picture) return length > 1 ? pictures.toSpliced(stage, 1) : [];
  const isBuiltIn = (id: string): boolean => piecePictureChoices.some((choice) => choice.id === id);
  const replacesAll = isBuiltIn(picture)
    ? hasStarterPictures(data) && !pictures.includes(picture)
    : pictures.every(isBuiltIn);
  if (replacesAll) return [picture];
  const stages = Array.from({ length }, (_, each) =>
    each === stage ? picture : (pictures[each] ?? pictures.at(-1) ?? picture),
  );
  // The last picture serves for more hits.
  return stages.slice(0, stages.findLastIndex((each) => each !== stages.at(-1)) + 2);
}

/** Changing the least or the most also moves the other if needed, so that the least is never above the most. */
export function changedDrop(before: Drop, fields: Partial<Drop>): Drop {
  const after = { ...before, ...fields };
  if (after.most === null || after.least <= after.most) return after;
  return 'least' in fields ? { ...after, most: after.least } : { ...after, least: after.most };
}
