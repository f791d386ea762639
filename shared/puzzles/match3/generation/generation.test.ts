import { describe, expect, it } from 'vitest';
import { levels as samples } from '../../../../scripts/samples/match3.ts';
import { createGrid } from '../../../grid/grid.ts';
import { contextOf, type PackContext } from '../../../pack/context.ts';
import { hash, Random } from '../../../random.ts';
import { maskOf } from '../../board/mask.ts';
import { symmetryOf } from '../../board/outlines/symmetry.ts';
import type { Proposal } from '../../generation.ts';
import { nearestRecipe } from '../../recipe.ts';
import { checkMatch3 } from '../checks/check.ts';
import { definePiece } from '../definitions/piece.ts';
import { readyMade } from '../definitions/ready-made.ts';
import { placedAt, placementsOf } from '../placed.ts';
import { asPieceGoal, defaultSettings, type Match3Level, type Match3Settings } from '../settings.ts';
import { roundAmount } from './amounts.ts';
import { match3Generation } from './index.ts';
import type { Match3Brief } from './propose.ts';
import type { Match3Recipe } from './recipe.ts';

const moss = definePiece('moss', 'Moss', { place: 'under', hitBy: { match: true }, hits: 3 });
const barrel = definePiece('barrel', 'Barrel', { falls: true, hitBy: { beside: true, blast: true }, hits: 2 });
const context: PackContext = contextOf({
  tilesets: [],
  definitions: [...readyMade.map(({ definition }) => definition), moss, barrel],
});
const basis = { settings: defaultSettings, context, models: [] };

function briefOf(recipe: object, place: number, attempt: number): Match3Brief {
  const values = nearestRecipe(match3Generation.fields(basis), { ...recipe }) as unknown as Match3Recipe;
  return {
    ...basis,
    recipe: values,
    target: 0.5,
    place,
    count: 20,
    seed: 1,
    attempt,
    misses: [],
    random: Random.seeded(hash(1, place, attempt)),
  };
}

function firstOf(make: (attempt: number) => Proposal<Match3Settings> | null): Match3Level {
  for (let attempt = 0; attempt < 40; attempt++) {
    const level = make(attempt)?.level;
    if (level && checkMatch3(level, context).length === 0) return level;
  }
  throw new Error('No proposal was free of problems');
}

const proposed = (recipe: object, place = 0): Match3Level =>
  firstOf((attempt) => match3Generation.propose(briefOf(recipe, place, attempt)));
const obstaclesOf = (level: Match3Level) => placementsOf(level, context).filter(({ placed }) => placed.piece !== 'gem');
const known = (...ids: string[]) => ids.map((id) => ({ id }));

describe('match-3 proposals', () => {
  const { pieces } = match3Generation.fields(basis);
  const ids = 'options' in pieces ? pieces.options.map(({ id }) => id) : [];

  it.each(ids)('can introduce %s, alone', (id) => {
    const level = proposed({ pieces: [{ id: id === 'crate' ? 'jelly' : 'crate' }, { id, introduce: 3 }] }, 2);
    expect([
      ...new Set(obstaclesOf(level).map(({ placed }) => placed.piece)),
      ...(level.settings.dropTables ?? []),
    ]).toEqual([id]);
    expect(obstaclesOf(level).filter(({ placed }) => (placed.hits ?? 1) > 1)).toEqual([]);
  });

  it('hold no piece before it is introduced', () => {
    const recipe = { pieces: [{ id: 'jelly' }, { id: 'crate', introduce: 6 }] };
    const hasCrates = [0, 1, 2, 3, 4, 5, 6].map((place) =>
      obstaclesOf(proposed(recipe, place)).some(({ placed }) => placed.piece === 'crate'),
    );
    expect(hasCrates).toEqual([false, false, false, false, false, true, true]);
  });

  it.each(['swap', 'tap'])('mirror the designer’s own pieces, and make them the goal, in %s play', (play) => {
    for (let place = 0; place < 6; place++) {
      const level = proposed({ play, symmetry: ['mirror'], pieces: known('moss', 'barrel', 'ready-cabinet') }, place);
      expect(symmetryOf(maskOf(level))).toMatch(/mirror|both/);
      const at = (x: number, y: number) => placedAt(level, context, x, y).map(({ placed }) => placed);
      for (const { area } of obstaclesOf(level))
        expect(at(level.width - 1 - area.x, area.y)).toEqual(at(area.x, area.y));
      expect(['moss', 'barrel', 'ready-cabinet']).toContain(asPieceGoal(level.settings.goals[0])?.piece);
      expect(level.settings.play ?? 'swap').toBe(play);
    }
  });

  it('have round amounts', () => {
    expect([0.2, 7.4, 37, 123, 12_345].map(roundAmount)).toEqual([1, 7, 35, 120, 12_500]);
  });
});

describe('the sample levels', () => {
  it('give a recipe', () => {
    const recipe = match3Generation.recipeLike({ ...basis, models: samples.slice(1, 3) });
    expect(recipe).toMatchObject({
      width: [9, 11],
      colors: [5, 5],
      goals: ['pieces'],
      pieces: known('crate', 'jelly'),
      moves: [19, 27],
    });
  });

  it.each(samples.slice(0, 11))('have variations that leave the locked rows and the goals alone: $name', (sample) => {
    const before = structuredClone(sample);
    const locked = createGrid(sample.width, sample.height);
    locked.cells.fill(1, 0, 3 * sample.width);
    const level = firstOf((attempt) => match3Generation.vary(sample, locked, briefOf({}, 0, attempt)));
    const top = (each: Match3Level) => placementsOf(each, context).filter(({ area }) => area.y < 3);
    expect(top(level)).toEqual(top(sample));
    expect(level.settings.goals).toEqual(sample.settings.goals);
    expect(sample).toEqual(before);
  });
});
