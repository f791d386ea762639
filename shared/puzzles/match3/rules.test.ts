import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyContext } from '../../pack/context.ts';
import { Random } from '../../random.ts';
import { inWords } from '../../testing/words.ts';
import { builtInPiece } from './catalogue.ts';
import { checkMatch3 } from './checks/check.ts';
import { shuffle } from './engine/arrange.ts';
import { cellOf, indexOf } from './engine/cells.ts';
import { DEEPEST_CASCADE } from './engine/turn.ts';
import { EMPTY } from './piece.ts';
import { isSpawner, valueAt } from './planes.ts';
import { match3Rules as rules } from './rules.ts';
import { defaultSettings } from './settings.ts';
import { sketchLevel } from './sketch.ts';
import { boardOf, endless, hitsOn, leftOf, picture, rowsOf, square, withoutSpawners } from './testing/boards.ts';
import { anyLevel } from './testing/levels.ts';

const up = { from: [2, 1], to: [2, 0] };
const threeColors = { ...defaultSettings.weights, blue: 0, purple: 0 };

function hasLine(board) {
  const rows = rowsOf(board, (cell) => board.pieces[cell] & 15);
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  return [...rows, ...columns].some((line) => /([1-8])\1\1/.test(line));
}

/** Empty cells that a spawner or a free piece could still move into, worked out from the level and not the lanes. */
function fillableGaps(level, board) {
  const rows = picture(board);
  const locks = hitsOn(board, 'over');
  const isFree = (x, y) => /[^ _#123~]/.test(rows[y]?.[x] ?? ' ') && locks[y][x] === '0';
  const cells = board.layout.cells.map((cell) => cellOf(board.layout, cell));
  const fallsOn = (x, y) => isFree(x, y) && !valueAt(level, 'portalsIn', x, y);
  // Slides that would close a loop through a portal are left out of the game.
  const maySlide = (x, y, toX) =>
    board.layout.portals.size === 0 ||
    board.layout.onward[indexOf(board.layout, x, y)].includes(indexOf(board.layout, toX, y + 1));
  return cells.filter(([x, y]) => {
    if (rows[y][x] !== ' ') return false;
    const portal = valueAt(level, 'portalsOut', x, y);
    let above = y - 1;
    while (!level.settings.solidBlanks && rows[above]?.[x] === '_') above--;
    const fromAbove = portal
      ? cells.some((cell) => valueAt(level, 'portalsIn', ...cell) === portal && isFree(...cell))
      : fallsOn(x, above);
    return (
      isSpawner(level, x, y) ||
      fromAbove ||
      [x - 1, x + 1].some((side) => fallsOn(side, y - 1) && maySlide(side, y - 1, x))
    );
  });
}

test('on any board, every turn ends with no match standing, no refillable cell empty, and a move or an ending', () => {
  let turns = 0;
  fc.assert(
    fc.property(anyLevel, fc.nat(), (level, seed) => {
      fc.pre(checkMatch3(level, emptyContext).every(({ severity }) => severity !== 'error'));
      const random = Random.seeded(seed);
      let board = rules.start(level, seed, emptyContext);
      expect(rules.outcome(board)).toBeNull();
      expect(hasLine(board)).toBe(false);
      for (; !rules.outcome(board); turns++) {
        board = rules.play(board, random.pick(rules.moves(board))).state;
        expect(hasLine(board)).toBe(false);
        expect(fillableGaps(level, board)).toEqual([]);
        const symbols = picture(board).join('');
        expect(leftOf(board)).toMatchObject({
          jelly: [...hitsOn(board, 'under').join('')].reduce((sum, layers) => sum + Number(layers), 0),
          crate: symbols.replace(/[^123]/g, '').length,
          spreader: symbols.replace(/[^~]/g, '').length,
          ingredient: symbols.replace(/[^i]/g, '').length,
        });
      }
    }),
    { numRuns: 300 },
  );
  expect(turns).toBeGreaterThan(2000);
});

describe('the opening', () => {
  test('keeps fixed gems, and has a move for every seed even where only one could be', () => {
    const weights = Object.fromEntries(Object.keys(threeColors).map((name) => [name, 1]));
    const level = sketchLevel({ pieces: ['G...'] }, { weights });
    for (let seed = 0; seed < 200; seed++) {
      const board = rules.start(level, seed, emptyContext);
      expect(picture(board)[0]).toMatch(/^G(G[^G]G|[^G]GG)$/);
    }
  });

  test('has no match even on the largest board with three colours, and nor has its shuffle', () => {
    const level = sketchLevel({ pieces: square(64) }, { weights: threeColors });
    expect(checkMatch3(level, emptyContext)).toEqual([]);
    const board = rules.start(level, 1, emptyContext);
    expect([hasLine(board), shuffle(board), hasLine(board)]).toEqual([false, true, false]);
  });

  test('follows the weights', () => {
    const level = sketchLevel({ pieces: square(30) }, { weights: { ...defaultSettings.weights, red: 20, purple: 1 } });
    const gems = picture(rules.start(level, 1, emptyContext)).join('');
    const [red, blue, purple, white] = [...'RBPW'].map((symbol) => gems.split(symbol).length - 1);
    expect(red).toBeGreaterThan(blue * 1.3);
    expect(purple).toBeLessThan(blue / 4);
    expect(white).toBe(0);
  });
});

describe('a dead board', () => {
  const sketch = withoutSpawners({ pieces: ['RRO_GYB', 'PCR_BGY', '____YBG'] });

  test('is noticed and shuffled, with the same gems', () => {
    const { state, events } = rules.play(boardOf(sketch), up);
    expect(events.at(-1)).toMatchObject({ type: 'shuffle', reason: 'no-move' });
    expect(state.reshuffles).toBe(1);
    expect(rules.moves(state)).not.toEqual([]);
    expect([...picture(state).join('').replace(/[_ ]/g, '')].sort().join('')).toBe('BBBCGGGOPYYY');
  });

  test('ends the game with a reason if no shuffle helps', () => {
    const { state } = rules.play(boardOf(withoutSpawners({ pieces: ['RRG', 'GBR'] })), up);
    expect(picture(state)).toEqual(['   ', 'GBG']);
    expect(inWords(rules.outcome(state))).toMatchObject({
      result: 'lost',
      reason: expect.stringContaining('no shuffle helps'),
    });
  });

  test('keeps its locked gems in place through a shuffle', () => {
    const board = boardOf({ pieces: ['WGYB', 'YBGR', 'GYBR'], locks: ['L'] });
    expect(shuffle(board)).toBe(true);
    expect(picture(board)[0][0]).toBe('W');
  });
});

test('a cascade that refills would keep up for ever is stopped', () => {
  const level = sketchLevel(
    { pieces: square(24) },
    { ...endless, weights: { ...threeColors, red: 100, yellow: 1, green: 1 } },
  );
  const start = rules.start(level, 1, emptyContext);
  start.pieces.fill(builtInPiece({ piece: 'color-gem' }), indexOf(start.layout, 0, 0), indexOf(start.layout, 2, 0));
  const { state, events } = rules.play(start, { from: [0, 0], to: [1, 0] });
  expect(events.filter(({ type }) => type === 'cascade')).toHaveLength(DEEPEST_CASCADE);
  expect(events.some(({ reason }) => reason === 'long-cascade')).toBe(true);
  expect(hasLine(state)).toBe(false);
  expect(state.layout.cells.some((cell) => state.pieces[cell] === EMPTY)).toBe(false);
});

test('matches are looked for only when everything has landed', () => {
  const { state } = rules.play(boardOf(withoutSpawners({ pieces: ['G##', 'RGG', 'R##', '.R#'] }), { moveLimit: 1 }), {
    from: [1, 3],
    to: [0, 3],
  });
  expect(state.collected[3]).toBe(0);
  expect(picture(state)[3][0]).toBe('G');
});

test('a spreader takes a gem only after a move that hit none', () => {
  const spreadersAfter = (pieces) => leftOf(rules.play(boardOf({ pieces }), up).state).spreader;
  const [far, near] = [
    ['RR.#..', '..R#.~'],
    ['RR.~..', '..R#.~'],
  ];
  expect(spreadersAfter(far)).toBe(2);
  expect(spreadersAfter(near)).toBe(1);
});

describe('the ending', () => {
  const sketch = withoutSpawners({ pieces: ['RR.', '..R'], jelly: ['11'] });
  const collect = (amount) => ({ type: 'collect', color: 'red', amount });
  const ending = (settings) => inWords(rules.outcome(rules.play(boardOf(sketch, settings), up).state));

  test('is a win once all goals are met, with stars for the score and the spare moves', () => {
    const goals = [{ type: 'jelly' }, collect(3), { type: 'score', amount: 160 }];
    expect(ending({ goals, moveLimit: 3, stars: [100, 660, 661] })).toEqual({
      result: 'won',
      reason: '660 points, with a bonus for 2 spare moves.',
      stars: 2,
    });
    expect(ending({ goals, moveLimit: 1 }).result).toBe('won');
  });

  test('is a loss when the moves run out, and says what was left', () => {
    expect(ending({ goals: [{ type: 'jelly' }, collect(5)], moveLimit: 1 })).toEqual({
      result: 'lost',
      reason: 'Out of moves, with 2 red gems to go.',
    });
  });
});

test.each([
  [
    [2, 1],
    [2, 1],
  ],
  [
    [2, 1],
    [1, 0],
  ],
  [
    [2, 0],
    [3, 0],
  ],
  [
    [6, -1],
    [6, 0],
  ],
])('%j to %j is not a move', (from, to) => {
  expect(rules.play(boardOf({ pieces: ['RR.', '..R'] }), { from, to })).toBeNull();
});
