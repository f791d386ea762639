import { describe, expect, test } from 'vitest';
import { defineDropTable } from '../definitions/drop-table.ts';
import { isWon, remainingOfGoals } from '../engine/progress.ts';
import { match3Rules as rules } from '../rules.ts';
import { boardOf, contextWith, levelOf, square, withoutSpawners } from '../testing/boards.ts';
import { block, gemLike, on, up } from '../testing/play.ts';
import { checkMatch3 } from './check.ts';

// Checks that errors are also certain on levels with the pack's own pieces.

const all = (piece) => ({ goals: [{ type: 'piece', piece, amount: 'all' }] });
const become = (piece) => ({ ...block, ...on('destroyed', { type: 'become', piece }) });
const spawn = (when) => ({ ...block, ...on(when, { type: 'spawn', piece: 'jelly', count: 2, where: 'anywhere' }) });
const drops = (drop) => defineDropTable('table', 'table', [{ piece: 'gem' }, drop]);

function found(sketch, settings, context) {
  return checkMatch3(levelOf(sketch, settings, context), context).map(({ severity, code }) => `${severity} ${code}`);
}

describe('“all” of a piece that is not on the board yet', () => {
  const sketch = { pieces: square(4), own: ['a'] };

  test.each([
    ['becomes it', { a: become('crate') }, 'crate', 1],
    ['spawns two with two layers each', { a: spawn('destroyed') }, 'jelly', 4],
    ['becomes what becomes it', { a: become('b'), b: become('crate') }, 'crate', 1],
    ['breaks up into four', { a: { ...become('crate'), width: 2, height: 2 } }, 'crate', 4],
  ])('waits for a piece that %s', (_, pieces, piece, amount) => {
    const context = contextWith(pieces);
    expect(found(sketch, all(piece), context)).toEqual([]);
    expect(remainingOfGoals(boardOf(sketch, all(piece), context))).toEqual([amount]);
  });

  test('waits for such pieces that are still to drop', () => {
    const context = contextWith({ a: { ...become('crate'), falls: true } }, drops({ piece: 'a', total: 3 }));
    expect(remainingOfGoals(boardOf(sketch, { ...all('crate'), dropTable: 'table' }, context))).toEqual([4]);
  });

  test('is not met when the piece appears', () => {
    const start = withoutSpawners({ pieces: ['RR..', '..R.'], own: ['...a'] });
    const { state } = rules.play(boardOf(start, all('crate'), contextWith({ a: become('crate') })), up);
    expect([remainingOfGoals(state), isWon(state)]).toEqual([[1], false]);
  });

  test('does not wait for pieces that make each other for ever', () => {
    const context = contextWith({ a: become('b'), b: become('a') });
    expect(remainingOfGoals(boardOf({ pieces: square(4), own: ['ab'] }, all('a'), context))).toEqual([1]);
  });

  test('is a warning if it may come in another way, and an error if it cannot', () => {
    expect(found(sketch, all('jelly'), contextWith({ a: spawn('moves') }))).toEqual(['warning empty-goal']);
    const dropping = contextWith({ a: block, b: gemLike }, drops({ piece: 'b' }));
    expect(found(sketch, { ...all('b'), dropTable: 'table' }, dropping)).toEqual(['warning empty-goal']);
    expect(found(sketch, all('b'), dropping)).toEqual(['error empty-goal']);
  });
});

const special = (more) => ({ falls: true, swaps: true, special: {}, ...more });
const paired = (partner, ...effects) => special({ special: { pairs: [{ with: [partner], effects }] } });

test.each([
  [
    'a pair copies its partner',
    { a: paired('b', { type: 'convert', pieces: [] }), b: gemLike },
    { pieces: square(4), own: ['ab'] },
    { goals: [{ type: 'piece', piece: 'b', amount: 3 }] },
  ],
  [
    'a pair uses up a piece that has no exit',
    { a: paired('ingredient') },
    { pieces: ['.i..', '....'], own: ['a'] },
    all('ingredient'),
  ],
  [
    'a special blasts by itself, where no swap reaches it',
    { a: special(on('moves', { type: 'blast', shape: 'bomb' })) },
    { pieces: ['...______', '...______', '_________', '_______._', '________1'], own: ['', '', '', '.......a'] },
    { ...all('crate'), specials: [] },
  ],
  [
    'specials without a blast clear the jelly that they are used up on',
    { a: special() },
    { pieces: ['..._..', '...___'], own: ['....aa'], jelly: ['....11'] },
    { ...all('jelly'), specials: [] },
  ],
])('there is no error where %s', (_, pieces, sketch, settings) => {
  expect(found(sketch, settings, contextWith(pieces)).filter((problem) => problem.startsWith('error'))).toEqual([]);
});

test('a drop whose least is above its most is a warning', () => {
  const context = contextWith({}, drops({ piece: 'bomb', least: 3, most: 2 }));
  expect(found({ pieces: square(4) }, { dropTable: 'table' }, context)).toEqual(['warning drop-limits']);
});
