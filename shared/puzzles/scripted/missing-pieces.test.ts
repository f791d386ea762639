import { expect, it } from 'vitest';
import { createPack } from '../../pack/model.ts';
import { edited } from '../../pack/merge/testing/versions.ts';
import { paintedPieces } from './level.ts';
import { missingPieces, replacePiece } from './missing-pieces.ts';
import { gameFrom, ice, levelOf } from './testing/games.ts';

it('finds a renamed piece, and replaces it in the levels of its game alone', () => {
  const subjects = [levelOf(ice, 'S#E'), levelOf(ice, '#SE'), levelOf(ice.replace("'ice'", "'snow'"), 'S#E')];
  const game = gameFrom(ice.replaceAll("'rock'", "'stone'"));
  const levels = subjects.map(({ level }, index) => ({ ...level, id: `${index}`, uid: `${index}` }));
  const pack = { ...createPack('', levels), definitions: [game, subjects[2].game] };
  expect(missingPieces(pack, game.uid)).toEqual(['rock']);

  const after = edited(pack, (edit) => replacePiece(edit, game.uid, 'rock', 'stone'));
  expect(missingPieces(after, game.uid)).toEqual([]);
  expect(after.levels.map((level) => paintedPieces(level).map(({ piece }) => piece))).toEqual([
    ['skater', 'stone', 'exit'],
    ['stone', 'skater', 'exit'],
    ['skater', 'rock', 'exit'],
  ]);
});
