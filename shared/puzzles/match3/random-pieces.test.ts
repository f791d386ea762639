import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forEachCell } from '../../grid/rect.ts';
import { Random } from '../../random.ts';
import { finalState, gameOf, playMove, startSession, undo } from '../session.ts';
import { bots, botsBySkill } from './bots/bots.ts';
import { copyBoard, slotsOf } from './engine/board.ts';
import { indexOf, slotOf } from './engine/cells.ts';
import { findMatches } from './engine/matches.ts';
import { isLegal, legalMoves } from './engine/moves.ts';
import { remainingOfGoals } from './engine/progress.ts';
import { match3 } from './index.ts';
import { moveOf } from './move.ts';
import { EMPTY, formOf, LARGE } from './piece.ts';
import { randomDesign } from './testing/random-pieces.ts';

/** The pieces after a turn, from its events alone. */
function afterEvents({ layout, pieces: before }, events) {
  const pieces = before.slice();
  const at = (cell, layer = 'cell') => slotOf(layout, layer, indexOf(layout, ...cell));
  const set = (slot, piece) => {
    for (const part of pieces[slot] & LARGE ? layout.footprints.get(slot) : [slot]) pieces[part] = piece;
  };
  const carry = (steps, layer) =>
    steps
      .map(({ from, to }) => [at(to, layer), pieces[at(from, layer)]])
      .forEach(([slot, piece]) => (pieces[slot] = piece));
  for (const event of events) {
    const { type, from, to, cell, layer, piece, size } = event;
    if (type === 'swap' || type === 'slide') carry([event, { from: to, to: from }]);
    else if (type === 'hit') set(at(cell, layer), event.becomes);
    else if (size) forEachCell({ x: cell[0], y: cell[1], ...size }, (x, y) => (pieces[at([x, y], layer)] = piece));
    else if (type === 'create' || type === 'change' || type === 'spread') set(at(cell ?? to, layer), piece);
    else if (type === 'deliver') set(at(cell), EMPTY);
    else if (type === 'convey') for (const each of ['cell', 'over']) carry(event.steps, each);
    else if (type === 'shuffle') for (const gem of event.pieces) set(at(gem.cell), gem.piece);
    else if (type === 'fall') {
      if (!event.spawned) set(at(from), EMPTY);
      expect(pieces[at(to)]).toBe(EMPTY);
      set(at(to), piece);
    }
  }
  return pieces;
}

function triedMoves(board) {
  const { cells, stride } = board.layout;
  const moves = cells.flatMap((from) => [0, 1, stride].map((step) => ({ from, to: from + step })));
  return moves.filter(({ from, to }) => isLegal(board, from, to));
}

function counted(board) {
  const { kindAt, shareAt } = board.layout.catalogue;
  const left = board.left.map(() => 0);
  for (const form of slotsOf(board).map((slot) => formOf(board.pieces[slot]))) left[kindAt[form]] += shareAt[form];
  return left.slice(1);
}

const plain = ({ pieces, ...board }) => JSON.stringify({ ...board, layout: null, pieces: pieces.join() });

test('with any definitions on any board, every turn ends, its events tell it, undo restores and a replay agrees', () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { level, context } = randomDesign(seed);
      const errors = match3.check(level, context).filter(({ severity }) => severity === 'error');
      // A level can still be played if one of its goals cannot be met.
      fc.pre(errors.every(({ code }) => ['empty-goal', 'too-few-pieces', 'never-cleared', 'no-exit'].includes(code)));
      const random = Random.seeded(seed);
      let session = startSession(match3.rules, level, context, seed);
      while (!match3.rules.outcome(session.state) && session.history.length < 10) {
        const before = session.state;
        const untouched = plain(copyBoard(before));
        if (!before.layout.isTapped) expect(legalMoves(before)).toEqual(triedMoves(before));
        const bot = bots[session.history.length === 3 ? 'planner' : random.pick(botsBySkill.slice(0, 4))];
        session = playMove(session, moveOf(before.layout, bot(before, random)));
        const { state, history } = session;
        for (const { type } of history.at(-1).events) seen.add(type);
        expect(plain(undo(session).state)).toBe(untouched);
        expect(afterEvents(before, history.at(-1).events).join()).toBe(state.pieces.join());
        expect(state.left.slice(1).join()).toBe(counted(state).join());
        if (!state.lostTo) expect(findMatches(state)).toHaveLength(0);
      }
      expect(plain(finalState(match3.rules, level, gameOf(session), context))).toBe(plain(session.state));
      const isProvedLost = errors.some(({ code }) => code !== 'empty-goal');
      const metGoal = session.history.some(
        ({ events }) => events.findLast(({ remaining }) => remaining).remaining[1] === 0,
      );
      expect(isProvedLost && metGoal).toBe(false);
      const isProvedEmpty = errors.some(({ code }) => code === 'empty-goal');
      expect(isProvedEmpty && remainingOfGoals(session.state)[1] > 0).toBe(false);
    }),
    { numRuns: 100 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['tap', 'fly', 'change', 'spread', 'convey', 'give', 'bonus', 'deliver']),
  );
});
