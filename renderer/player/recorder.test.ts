import { describe, expect, it } from 'vitest';
import { emptyContext } from '../../shared/pack/context.ts';
import { readResultsFile } from '../../shared/planning/attempts/results-file.ts';
import { startSession } from '../../shared/puzzles/session.ts';
import { encodeText } from '../../shared/text.ts';
import { GameController } from '../play/game-controller.ts';
import { menuRows } from './menu-rows.ts';
import { Recorder } from './recorder.ts';
import { ResultLog } from './result-log.ts';
import { createStorage } from './testing/storage.ts';

/** Reach 10 exactly. */
const adding = {
  start: () => 0,
  play: (sum, move) => ({ state: sum + move, events: [] }),
  outcome: (sum) => (sum < 10 ? null : { result: sum === 10 ? 'won' : 'lost' }),
};
const level = { uid: 'a', fingerprint: 'v1' };
const logIn = (storage, levels = [level]) => new ResultLog('Game', levels, () => storage);

function tester(storage = createStorage()) {
  const log = logIn(storage);
  const recorder = new Recorder(log);
  const open = (session = startSession(adding, { seed: 7 }, emptyContext)) => {
    const game = new GameController(session, { hint: async () => ({ move: 1 }) });
    return Object.assign(game, { leave: recorder.follow(level, game.store) });
  };
  const attempts = () => log.resultsFile().attempts;
  return {
    log,
    open,
    attempts,
    games: () =>
      attempts()
        .map(({ result, moves }) => `${result} ${moves}`)
        .sort(),
  };
}

describe('the recorder', () => {
  it('keeps the seed, the moves that stood, the undos, the hints and all the time', async () => {
    const { open, attempts } = tester();
    const game = open();
    game.play(3);
    game.tick(2000);
    game.undo();
    game.tick(500);
    game.requestHint();
    await expect.poll(() => game.status.hint).not.toBeNull();
    for (const move of [4, 6]) game.play(move);
    game.leave();
    expect(attempts()).toMatchObject([
      { level: 'a', version: 'v1', result: 'won', seed: 7, moves: [4, 6], undos: 1, hints: 1, milliseconds: 2500 },
    ]);
  });

  it('keeps nothing of a level that was only looked at', () => {
    const { open, games } = tester();
    const game = open();
    game.tick(5000);
    game.restart();
    game.leave();
    expect(games()).toEqual([]);
  });

  it('takes a restart or leaving as giving up, until that game goes on', () => {
    const { open, games } = tester();
    const game = open();
    game.play(1);
    game.restart();
    expect(games()).toEqual(['gave-up 1']);
    game.undo();
    game.play(2);
    game.leave();
    expect(games()).toEqual(['gave-up 1,2']);
    open(game.status.session).play(7);
    expect(games()).toEqual(['won 1,2,7']);
  });

  it('keeps a loss that was undone, and a win only once', () => {
    const { open, games } = tester();
    const game = open();
    for (const move of [5, 6]) game.play(move);
    for (let again = 0; again < 2; again++) {
      game.undo();
      game.play(5);
    }
    game.restart();
    game.play(11);
    game.undo();
    game.leave();
    expect(games()).toEqual(['lost 11', 'lost 5,6', 'won 5,5']);
  });

  it('leaves an interrupted attempt when the page goes', () => {
    const storage = createStorage();
    tester(storage).open().play(1);
    expect(tester(storage).games()).toEqual(['interrupted 1']);
  });
});

describe('the log of results', () => {
  it('gives a file that the editor reads, with one tester for every tab and build', () => {
    const storage = createStorage();
    const { log, open } = tester(storage);
    open().play(10);
    log.setName('Ana');
    log.giveFeedback(level, { rating: 2 });
    log.giveFeedback(level, { comment: 'Hard' });
    storage.setItem('tilewright-results:"Game":attempt:damaged', '{');
    const file = logIn(storage, [{ ...level, fingerprint: 'v2' }]).resultsFile();
    expect(readResultsFile(encodeText(JSON.stringify(file)))).toMatchObject({
      tester: { id: log.tester.id, name: 'Ana' },
      attempts: [{ version: 'v1' }],
      feedback: [{ rating: 2, comment: 'Hard' }],
    });
    expect(logIn(storage, [{ uid: 'other pack' }]).resultsFile().attempts).toEqual([]);
    log.clear();
    expect(log.resultsFile().attempts).toEqual([]);
    expect(log.tester.id).not.toBe(file.tester.id);
  });

  it('holds what full or forbidden storage refuses, and says so', () => {
    const storage = createStorage();
    const forbidden = new Proxy({}, { get: () => expect.unreachable('Access denied') });
    for (const { log, open, games } of [tester(storage), tester(forbidden)]) {
      storage.isFull = false;
      const game = open();
      game.play(1);
      storage.isFull = true;
      game.play(9);
      expect([games(), log.store.getState().isSaved]).toEqual([['won 1,9'], false]);
    }
  });
});

it('the menu starts a row and a heading for each group', () => {
  const levels = [undefined, 'A', 'A', 'A', undefined, 'B'].map((group) => ({ group }));
  const shown = menuRows(levels, 2).map((row) => row.heading ?? `${row.first}-${row.end}`);
  expect(shown).toEqual(['0-1', 'A', '1-3', '3-4', '', '4-5', 'B', '5-6']);
});
