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

it('says which pieces a series introduces, and which come after its end', () => {
  const pieces = ['moss', { id: 'crate', introduce: 5 }, { id: 'jelly', introduce: 4 }];
  expect(describeIntroductions(fields, readRecipe(fields, { pieces }), 4).map(english)).toEqual([
    'New: Jelly in level 4.',
    'Not until a later series: Crate.',
  ]);
});

it('offers the pack’s own pieces first', () => {
  expect(fields.pieces.options[0].id).toBe('moss');
});
