import { describe, expect, test } from 'vitest';
import { match3Rules as rules } from '../rules.ts';
import {
  boardOf,
  contextWith,
  gatheredOf,
  hitsOn,
  leftOf,
  levelOf,
  picture,
  settle,
  square,
  withoutSpawners,
} from '../testing/boards.ts';
import { block, cellsHit, eventsOf, gemLike, tap, turnOf, up } from '../testing/play.ts';
import { pieceFields } from '../catalogue.ts';
import { usualSpecials } from '../definitions/built-in.ts';
import { piecesOn } from '../view.ts';

const line = ['RR..', '..R.'];

function fallen(pieces, sketch) {
  const board = boardOf(withoutSpawners(sketch), {}, contextWith(pieces));
  settle(board, null);
  return picture(board);
}

describe('where a piece lies', () => {
  test('under a gem, it is hit when the gem is cleared', () => {
    const { state } = turnOf(
      { a: { place: 'under', hitBy: { match: true }, hits: 2 } },
      { pieces: line, own: ['a..a'] },
    );
    expect(hitsOn(state, 'under')[0]).toBe('1002');
  });

  test('over a gem, it takes the hit and spares the gem', () => {
    const { state } = turnOf(
      { a: { place: 'over', matches: true, holds: true, hitBy: { match: true }, hits: 2 } },
      { pieces: line, own: ['a'] },
    );
    expect([picture(state)[0][0], hitsOn(state, 'over')[0]]).toEqual(['R', '1000']);
  });

  test('on a side, it is hit by a match on either of its cells', () => {
    const sketch = { pieces: line, own: ['..a', 'a..'] };
    expect(cellsHit(turnOf({ a: { place: 'side', hitBy: { beside: true } } }, sketch), 'right')).toEqual(['2,0']);
  });

  test('a large piece shares its hits, takes one in a round, and goes as a whole', () => {
    const large = (hits) => ({ a: { ...block, width: 3, height: 2, hits } });
    const sketch = { pieces: ['..R.', 'RR..', '....', '....'], own: ['', '', 'a'] };
    const move = { from: [2, 0], to: [2, 1] };
    expect(hitsOn(turnOf(large(3), sketch, move).state, 'cell').slice(2)).toEqual(['2221', '2221']);
    const { state } = turnOf(large(1), sketch, move);
    expect([picture(state).join('').includes('a'), leftOf(state).a, gatheredOf(state).a]).toEqual([false, 0, 1]);
  });
});

describe('how a piece moves', () => {
  test('it falls only if it says so', () => {
    expect(fallen({ a: { falls: true }, b: block }, { pieces: ['._.', ' _ '], own: ['a.b'] })).toEqual([' _b', 'a_ ']);
  });

  test('it swaps only if it says so', () => {
    const sketch = { pieces: line, own: ['..a'] };
    expect(turnOf({ a: { swaps: true } }, sketch)).not.toBeNull();
    expect(turnOf({ a: { falls: true } }, sketch)).toBeNull();
  });

  test('it matches in the colour that it was given', () => {
    const sketch = (color) => ({ pieces: ['.R..', '..R.'], own: ['x'], key: { x: { piece: 'a', color } } });
    expect(gatheredOf(turnOf({ a: gemLike }, sketch('red')).state).a).toBe(1);
    expect(turnOf({ a: gemLike }, sketch('blue'))).toBeNull();
  });

  test('over a gem, it holds the gem only if it says so', () => {
    const cover = (holds) => ({ a: { place: 'over', matches: true, holds, hitBy: { blast: true } } });
    const sketch = { pieces: ['R', ' '], own: ['a'] };
    expect([fallen(cover(true), sketch), fallen(cover(false), sketch)]).toEqual([
      ['R', ' '],
      [' ', 'R'],
    ]);
  });

  test('a gem under a cover that does not match is out of play until the cover breaks', () => {
    const honey = { a: { place: 'over', hitBy: { beside: true } } };
    expect(turnOf(honey, { pieces: line, own: ['a'] })).toBeNull();
    const { state } = turnOf(honey, { pieces: ['RR.', 'G.R'], own: ['', 'a'] });
    expect([hitsOn(state, 'over')[1], state.pieces[state.layout.cells[3]] & 15]).toEqual(['000', 3]);
  });

  test('gems fall through a piece that does not stop them', () => {
    const sketch = { pieces: ['R', '.', ' '], own: ['', 'a'] };
    expect(fallen({ a: { ...block, stopsGems: false } }, sketch)).toEqual([' ', 'a', 'R']);
    expect(fallen({ a: block }, sketch)).toEqual(['R', 'a', ' ']);
  });

  test('gems neither fall nor swap across a wall', () => {
    const key = { w: { piece: 'ready-wall', side: 'down' } };
    expect(fallen({}, { pieces: ['R', ' '], own: ['w'], key })).toEqual(['R', ' ']);
    expect(turnOf({}, { pieces: line, own: ['..w'], key })).toBeNull();
  });

  test.each([
    ['in a cell', { ...block, stopsBlasts: true }, ['0,0', '1,0', '2,0', '3,0', '4,0']],
    ['on a side', { place: 'side', stopsBlasts: true }, ['0,0', '1,0', '2,0', '3,0', '4,0']],
    ['not at all', block, ['0,0', '1,0', '2,0', '3,0', '4,0', '5,0']],
  ])('it stops a blast %s', (_, a, hit) => {
    expect(cellsHit(turnOf({ a }, { pieces: ['RR....', '..R...'], specials: ['-'], own: ['....a'] }))).toEqual(hit);
  });

  test('a piece without behaviour is left out, and its cell gets a gem', () => {
    expect(picture(boardOf({ pieces: ['..'], own: ['a'] }, {}, contextWith({ a: {} })))).toEqual(['..']);
  });
});

describe('what hits a piece', () => {
  const isHit = (hitBy, own, more = {}) =>
    gatheredOf(
      turnOf({ a: { stopsGems: true, hitBy, ...more } }, { pieces: ['RR...', '..R..'], specials: ['-'], own }).state,
    ).a === 1;

  test('a match beside it, or a blast', () => {
    expect([isHit({ beside: true }, ['', 'a']), isHit({ beside: true }, ['....a'])]).toEqual([true, false]);
    expect([isHit({ blast: true }, ['', 'a']), isHit({ blast: true }, ['....a'])]).toEqual([false, true]);
  });

  test('a match of its own colour', () => {
    expect(['red', 'blue'].map((color) => isHit({ beside: true, color: 'own' }, ['', 'a'], { color }))).toEqual([
      true,
      false,
    ]);
  });

  test('each of several colours once, also in one round', () => {
    const hitsLeft = (...colors) => {
      const a = { stopsGems: true, height: 2, hitBy: { beside: true, color: 'each', colors } };
      return hitsOn(turnOf({ a }, { pieces: ['RRG.', 'GGR.'], own: ['...a'] }).state, 'cell')[0][3];
    };
    expect([hitsLeft('red', 'green', 'blue'), hitsLeft('red', 'blue', 'white'), hitsLeft('red', 'green')]).toEqual([
      '1',
      '2',
      '0',
    ]);
  });

  test('nothing destroys a piece with no hits', () => {
    const turn = turnOf({ a: { ...block, hits: 0 } }, { pieces: line, own: ['', 'a'] });
    expect([cellsHit(turn).includes('0,1'), leftOf(turn.state).a]).toEqual([true, 1]);
  });
});

test('each placed piece has its own hits, colour and countdown, and the rest are the definition’s', () => {
  const a = { ...gemLike, hits: 2, color: 'red', countdown: 7, triggers: [{ when: 'countdown', effects: [] }] };
  const key = { x: { piece: 'a', hits: 9, color: 'blue', countdown: 3 } };
  const board = boardOf({ pieces: ['..'], own: ['ax'], key }, {}, contextWith({ a }));
  expect(piecesOn(board).map(({ piece }) => pieceFields(board.layout.catalogue, piece))).toEqual([
    { type: 'a', hits: 2, color: 'red', countdown: 7 },
    { type: 'a', hits: 9, color: 'blue', countdown: 3 },
  ]);
});

test('scores are the level’s, or the piece’s own', () => {
  const pieces = { a: { ...block, points: 1000 }, b: block };
  expect(turnOf(pieces, { pieces: line, own: ['', 'ab'] }, up, { scoring: { gem: 1, obstacle: 10 } }).state.score).toBe(
    1013,
  );
});

describe('specials', () => {
  const specials = [...usualSpecials, 'ready-flyer'];
  const corner = { pieces: ['RR.', 'R.R'] };
  const inward = { from: [2, 1], to: [1, 1] };

  test('a pattern without a line is a match of its own, on the levels that list its special', () => {
    expect(picture(turnOf({}, corner, inward, { specials }).state)).toEqual(['  .', ' f.']);
    expect(turnOf({}, corner, inward)).toBeNull();
  });

  test('no deal has such a match standing', () => {
    const context = contextWith();
    const weights = { red: 1, yellow: 1, green: 1, blue: 0, purple: 0, orange: 0, cyan: 0, white: 0 };
    const rows = picture(rules.start(levelOf({ pieces: square(12) }, { specials, weights }, context), 1, context));
    const isSquare = (row, x, y) => new Set([row[x], row[x + 1], rows[y + 1]?.[x], rows[y + 1]?.[x + 1]]).size === 1;
    expect(rows.flatMap((row, y) => [...row].filter((_, x) => isSquare(row, x, y)))).toEqual([]);
  });

  test('a pattern counts turned only if it says so, and a larger one wins', () => {
    const made = (turns, pieces, move) =>
      picture(
        turnOf({ a: { ...gemLike, special: { patterns: [['###', '#..']], turns } } }, { pieces }, move, {
          specials: ['a', ...usualSpecials],
        }).state,
      ).join('');
    expect(made(false, ['RR.', 'R.R'])).toContain('a');
    expect(made(false, ['.RR', 'R.R'], { from: [0, 1], to: [0, 0] })).not.toContain('a');
    expect(made(true, ['.RR', 'R.R'], { from: [0, 1], to: [0, 0] })).toContain('a');
    expect(made(true, ['RR.RR', 'R.R..'])).toContain('*');
  });

  test('a tap fires one only if it says so', () => {
    const rocket = (taps) => ({
      a: {
        falls: true,
        triggers: [{ when: 'destroyed', effects: [{ type: 'blast', shape: 'row' }] }],
        special: { tap: taps },
      },
    });
    expect(cellsHit(turnOf(rocket(true), { pieces: ['...'], own: ['.a'] }, tap(1, 0)))).toEqual(['0,0', '1,0', '2,0']);
    expect(turnOf(rocket(false), { pieces: ['...'], own: ['.a'] }, tap(1, 0))).toBeNull();
  });

  test('the pair that names the partner most exactly is used, and two specials without one both go off', () => {
    const gives = (amount) => [{ type: 'points', amount }];
    const pairs = [
      { with: ['any-gem'], effects: gives(1) },
      { with: ['any-special'], effects: gives(2) },
      { with: ['bomb'], effects: gives(3) },
    ];
    const swapped = (special, own) =>
      turnOf(
        { a: { swaps: true, special: { pairs: own }, triggers: [{ when: 'destroyed', effects: gives(4) }] } },
        { pieces: ['.R'], specials: [`.${special}`], own: ['a'] },
        { from: [0, 0], to: [1, 0] },
      );
    expect(['.', '-', '+'].map((special) => eventsOf(swapped(special, pairs), 'bonus')[0].points)).toEqual([1, 2, 3]);
    expect(swapped('-', []).events.map(({ type }) => type)).toEqual(expect.arrayContaining(['bonus', 'blast']));
  });
});

describe('a level that is played by tapping', () => {
  const tapped = (pieces, x, y, more = {}) => turnOf({}, { pieces, ...more }, tap(x, y), { play: 'tap' });

  test('clears a group of two or more, and nothing matches by itself', () => {
    expect(picture(tapped(['GGG', 'RRB', 'BYY'], 0, 1).state)).toEqual(['  G', 'GGB', 'BYY']);
    expect(tapped(['GGG', 'RRB'], 2, 1)).toBeNull();
    expect(turnOf({}, { pieces: line }, up, { play: 'tap' })).toBeNull();
  });

  test('makes a special of a large group where it was tapped, and pairs specials that touch', () => {
    expect(picture(tapped(['RRRRR'], 3, 0).state)).toEqual(['   - ']);
    expect(eventsOf(tapped(['RG.'], 0, 0, { specials: ['++'] }), 'blast').map(({ shape }) => shape)).toEqual([
      'big-bomb',
    ]);
  });
});
