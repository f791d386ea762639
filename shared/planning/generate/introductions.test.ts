import { expect, it } from 'vitest';
import { english } from '../../messages.ts';
import { emptyContext } from '../../pack/context.ts';
import { definePiece } from '../../puzzles/match3/definitions/piece.ts';
import { readRecipe } from '../../puzzles/recipe.ts';
import { basisOf } from './basis.ts';
import { describeIntroductions } from './introductions.ts';
import { generationOf } from './steps.ts';

const moss = definePiece('moss', 'Moss', { place: 'under', hitBy: { match: true }, hits: 3 });
const fields = generationOf('match3').fields(basisOf('match3', { ...emptyContext, definitions: [moss] }, []));

it('says which pieces a series starts with, which it introduces, and which come after its end', () => {
  const pieces = ['moss', { id: 'crate', introduce: 5 }, { id: 'jelly', introduce: 4 }];
  expect(describeIntroductions(fields, readRecipe(fields, { pieces }), 4).map(english)).toEqual([
    'Used from level 1, with no introduction: Moss.',
    'New: Jelly in level 4.',
    'Not until a later series: Crate.',
  ]);
});

it('has no plan to show where nothing is introduced', () => {
  expect(describeIntroductions(fields, readRecipe(fields, { pieces: ['moss', 'jelly'] }), 4)).toEqual([]);
});

it('offers the pack’s own pieces first', () => {
  expect(fields.pieces.options[0].id).toBe('moss');
});
