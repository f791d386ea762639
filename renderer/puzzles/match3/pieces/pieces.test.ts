import { expect, test } from 'vitest';
import { contextOf } from '../../../../shared/pack/context.ts';
import { referencesIn } from '../../../../shared/pack/references.ts';
import { kindOfPiece } from '../../../../shared/puzzles/match3/catalogue.ts';
import { builtInPieces } from '../../../../shared/puzzles/match3/definitions/built-in.ts';
import { effectSchema } from '../../../../shared/puzzles/match3/definitions/effects.ts';
import { readyMade } from '../../../../shared/puzzles/match3/definitions/ready-made.ts';
import { match3 } from '../../../../shared/puzzles/match3/index.ts';
import { readyMadeWithNeeds } from '../../../../shared/puzzles/match3/manage.ts';
import { sketchLevel } from '../../../../shared/puzzles/match3/sketch.ts';
import { testSession } from '../../../session/testing/session.ts';
import { withAdded, withoutDefinition } from './edits.ts';
import { savePieces } from './save.ts';
import { movedTo, newEffect, starters } from './starters.ts';
import { trialLevel } from './trial-level.ts';
import { effectLabels } from './words.ts';

const definitions = [
  ...readyMade.map(({ definition }) => definition),
  ...starters.map(({ create }, index) => create(`new-${index}`)),
];
const context = contextOf({ tilesets: [], definitions });

test.each([...builtInPieces, ...definitions])(
  'the trial of $name has a move, by swapping and by tapping',
  (definition) => {
    for (const play of ['swap', 'tap']) {
      expect(match3.rules.moves(match3.rules.start(trialLevel(definition, context, play), 1, context))).not.toEqual([]);
    }
  },
);

test.each(definitions.filter(({ data }) => data.special).concat(builtInPieces.filter(({ data }) => data.special)))(
  'one swap of its trial makes a $name',
  (definition) => {
    const board = match3.rules.start(trialLevel(definition, context, 'swap'), 1, context);
    const { catalogue } = board.layout;
    const made = match3.rules
      .moves(board)
      .flatMap((move) => match3.rules.play(board, move).events.find(({ type }) => type === 'create') ?? []);
    expect(made.map(({ piece }) => kindOfPiece(catalogue, piece).definition.uid)).toContain(definition.uid);
  },
);

test('the form offers every effect, and each starts valid', () => {
  const types = effectSchema.options.map(({ shape }) => shape.type.value);
  expect(Object.keys(effectLabels).sort()).toEqual(types.toSorted());
  for (const type of types) expect(effectSchema.parse(newEffect(type, 'ready-letter')).type).toBe(type);
});

test.each(definitions)('nothing names $name once it is deleted', ({ uid }) => {
  const left = withoutDefinition(definitions, uid);
  expect(left).toHaveLength(definitions.length - 1);
  expect(referencesIn({ definitions: left }, [match3]).definition).not.toContain(uid);
});

test('a new piece that changes place keeps only what was set by hand', () => {
  const { data } = starters[0].create('a');
  expect(movedTo({ ...data, hits: 5 }, 'under')).toMatchObject({
    place: 'under',
    hits: 5,
    pictures: ['match3/pad'],
    hitBy: { match: true },
  });
  expect(movedTo(movedTo(data, 'side'), 'cell')).toEqual(data);
  const own = { ...data, pictures: ['match3/honey'] };
  expect(movedTo(own, 'over')).toEqual({ ...own, place: 'over' });
});

test('an added definition gets a free name', () => {
  const added = ['a', 'b', 'c'].map((uid) => starters[0].create(uid)).reduce(withAdded, []);
  expect(added.map(({ name }) => name)).toEqual(['New piece', 'New piece 2', 'New piece 3']);
});

test('saving is one undo step, switches a new special on, and keeps what came in meanwhile', () => {
  const levels = ['a', 'b'].map((id) => sketchLevel({ pieces: ['....', '....'] }, {}, { id }));
  const { session } = testSession(levels);
  const start = { definitions: [], images: [], shown: '' };
  session.transact('Import', (edit) => edit.update({ definitions: readyMadeWithNeeds('ready-ice') }));
  const before = session.pack;

  const images = [{ id: 'own/pieces/unused', path: '/unused.png' }];
  expect(savePieces(session, start, { ...start, images, definitions: readyMadeWithNeeds('ready-flyer') })).toBe(true);
  expect(session.pack.definitions.map(({ name }) => name)).toEqual(['Ice', 'Flyer']);
  expect(session.pack.levels.map(({ settings }) => settings.specials?.at(0))).toEqual(['ready-flyer', undefined]);
  expect(session.pack.images).toEqual([]);
  session.undo();
  expect(session.pack).toEqual(before);
});
