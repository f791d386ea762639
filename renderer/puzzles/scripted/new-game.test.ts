import { expect, it } from 'vitest';
import { board, testSession } from '../../session/testing/session.ts';
import { createGame } from './new-game.ts';

it('opens a new game’s first level in the editor, outside the last level’s group', async () => {
  const { session } = testSession([board('a', ['##'], 'mines', { group: 'Autumn' })]);
  session.showView('table');
  await createGame(session, 'pieces', 'Farm');
  expect(session.pack.levels.map(({ group }) => group)).toEqual(['Autumn', undefined]);
  expect([session.level.kind, session.isShowing('edit')]).toEqual(['scripted', true]);
});
