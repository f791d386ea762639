import { describe, expect, test } from 'vitest';
import { english } from '../../../messages.ts';
import { defineDropTable } from '../definitions/drop-table.ts';
import { match3Rules as rules } from '../rules.ts';
import {
  boardOf,
  contextWith,
  gatheredOf,
  hitsOn,
  leftOf,
  picture,
  settle,
  square,
  withoutSpawners,
} from '../testing/boards.ts';
import { block, cellsHit, eventsOf, gemLike, on, tap, turnOf, up } from '../testing/play.ts';
import { remainingOfGoals } from './progress.ts';

const line = ['RR..', '..R.'];
const beside = { pieces: line, own: ['', 'a'] };
const points = { type: 'points', amount: 7 };
const bonuses = (turn) => eventsOf(turn, 'bonus').length;

describe('triggers', () => {
  test('when hit, and when destroyed', () => {
    const fired = (when, hits) => bonuses(turnOf({ a: { ...block, hits, ...on(when, points) } }, beside));
    expect([fired('hit', 2), fired('hit', 1), fired('destroyed', 2), fired('destroyed', 1)]).toEqual([1, 1, 0, 1]);
  });

  /** How often two far pieces fire in each of four moves. */
  function overMoves(a) {
    const sketch = withoutSpawners({ pieces: ['RRGR_RRGR_RRGR_RRGR_..'], own: [`${'.'.repeat(20)}aa`] });
    let state = boardOf(sketch, {}, contextWith({ a: { ...block, ...a } }));
    return [0, 5, 10, 15].map((x) => {
      const turn = rules.play(state, { from: [x + 3, 0], to: [x + 2, 0] });
      state = turn.state;
      return bonuses(turn);
    });
  }

  test('every N moves, for each piece or for one', () => {
    expect(overMoves({ triggers: [{ when: 'moves', every: 2, effects: [points] }] })).toEqual([0, 2, 0, 2]);
    expect(overMoves({ triggers: [{ when: 'moves', who: 'one', effects: [points] }] })).toEqual([1, 1, 1, 1]);
  });

  test('when its countdown ends, which then starts again', () => {
    expect(overMoves({ countdown: 2, ...on('countdown', points) })).toEqual([0, 2, 0, 2]);
  });

  test('after a move that hit none of its kind', () => {
    const fired = (own) => bonuses(turnOf({ a: { ...block, hits: 2, ...on('unhit', points) } }, { pieces: line, own }));
    expect([fired(['', '...a']), fired(['', 'a..a'])]).toEqual([1, 0]);
  });

  test('on reaching an exit', () => {
    const sketch = { pieces: ['...', 'RR.', '..R'], own: ['a'], exits: ['', 'E'] };
    const turn = turnOf({ a: { falls: true, ...on('exit', points) } }, sketch, { from: [2, 2], to: [2, 1] });
    expect([bonuses(turn), gatheredOf(turn.state).a]).toEqual([1, 1]);
  });
});

describe('effects', () => {
  const destroyed = (...effects) => ({ a: { ...block, ...on('destroyed', ...effects) } });
  /** Taps a special in the middle of a board. */
  const fired = (effect, sketch = {}, settings = {}, others = {}) =>
    turnOf(
      { a: { stopsGems: true, special: { tap: true }, ...on('destroyed', effect) }, ...others },
      { pieces: square(5), own: ['', '', '..a'], ...sketch },
      tap(2, 2),
      settings,
    );

  test('become, in the same colour', () => {
    expect(picture(turnOf(destroyed({ type: 'become', piece: 'crate' }), beside).state)[1][0]).toBe('3');
    const shell = { a: { ...gemLike, color: 'red', ...on('destroyed', { type: 'become', piece: 'gem' }) } };
    expect(picture(turnOf(shell, { pieces: line, own: ['a'] }).state)[0]).toBe('R  .');
  });

  test('a large piece becomes another large one, or one small piece on each cell', () => {
    const after = (b) =>
      turnOf({ a: { ...block, width: 2, ...on('destroyed', { type: 'become', piece: 'b' }) }, b }, beside).state;
    expect([after({ ...block, width: 2 }), after(block)].map((state) => [picture(state)[1], leftOf(state).b])).toEqual([
      ['bb..', 1],
      ['bb..', 2],
    ]);
  });

  test.each([
    ['plus', undefined, ['.....', '..#..', '.###.', '..#..', '.....']],
    ['diagonals', undefined, ['#...#', '.#.#.', '..#..', '.#.#.', '#...#']],
    ['wide-row', undefined, ['.....', '#####', '#####', '#####', '.....']],
    ['drawn', ['#.#', '...', '.#.'], ['.....', '.#.#.', '..#..', '..#..', '.....']],
  ])('blast %s', (shape, cells, expected) => {
    const hit = cellsHit(fired({ type: 'blast', shape, cells }));
    expect(square(5).map((row, y) => [...row].map((_, x) => (hit.includes(`${x},${y}`) ? '#' : '.')).join(''))).toEqual(
      expected,
    );
  });

  test('fly to a goal first, then to an obstacle, and never twice to one cell', () => {
    const sketch = { pieces: square(5).with(4, '3....'), jelly: ['....2'] };
    const flights = (to, count) =>
      eventsOf(fired({ type: 'fly', to, count, shape: 'cell' }, sketch, { goals: [{ type: 'jelly' }] }), 'fly').map(
        (event) => event.to.join(),
      );
    expect(flights('goal', 2)).toEqual(['4,0', '0,4']);
    expect(flights('obstacle', 2).sort()).toEqual(['0,4', '4,0']);
    expect(new Set(flights('gem', 22)).size).toBe(22);
  });

  test('give a collectable, which counts for its goal', () => {
    const goals = [{ type: 'piece', piece: 'ready-letter', amount: 5 }];
    expect(
      remainingOfGoals(
        turnOf(destroyed({ type: 'give', piece: 'ready-letter', count: 3 }), beside, up, { goals }).state,
      ),
    ).toEqual([2]);
  });

  test('spread, on its own layer', () => {
    const moss = { a: { place: 'under', hitBy: { match: true }, ...on('moves', { type: 'spread' }) } };
    expect(picture(turnOf(moss, { pieces: ['RR._..', '..R___'], own: ['.....a'] }).state, 'under')[0]).toBe('    aa');
  });

  test('spawn, beside it or anywhere', () => {
    const spawned = (where) =>
      eventsOf(fired({ type: 'spawn', piece: 'jelly', count: 9, where }), 'spread').map(({ to }) => to.join());
    expect(spawned('beside').sort()).toEqual(['1,2', '2,1', '2,3', '3,2']);
    expect(new Set(spawned('anywhere')).size).toBe(9);
  });

  test('convert the gems of the commonest colour', () => {
    const { state } = fired({ type: 'convert', pieces: ['bomb', 'row-gem'] }, { pieces: square(5).with(4, 'GGRG.') });
    expect(picture(state)[4]).toBe('+-R+.');
  });

  test('heal, up to the hits of its definition', () => {
    const sketch = { pieces: ['RR._..', '..R___'], own: ['....xa'], key: { x: { piece: 'a', hits: 1 } } };
    expect(
      hitsOn(turnOf({ a: { ...block, hits: 3, ...on('moves', { type: 'heal' }) } }, sketch).state, 'cell')[0].slice(4),
    ).toBe('23');
  });

  test('recolour, and a match that this makes is cleared', () => {
    const chameleon = { a: { ...gemLike, color: 'red', ...on('moves', { type: 'recolor' }) } };
    expect(turnOf(chameleon, { pieces: ['RR._YY.', '..R____'], own: ['......a'] }).state.collected[2]).toBe(3);
  });

  test('add moves, or take them, and add points', () => {
    const after = (effect) => turnOf(destroyed(effect), beside, up, { moveLimit: 3 }).state;
    expect([5, -9].map((amount) => after({ type: 'moves', amount }).movesLeft)).toEqual([7, 0]);
    expect(after(points).score).toBe(3 * 20 + 50 + 7);
  });

  test('lose the game, unless the same move has already won it', () => {
    const sketch = { pieces: line, own: ['...t'], key: { t: { piece: 'ready-timed-bomb', countdown: 1 } } };
    const ending = (goals) => rules.outcome(turnOf({}, sketch, up, { moveLimit: 5, goals }).state);
    expect(english(ending([{ type: 'score', amount: 999 }]).reason)).toBe('“Timed bomb” ended the game.');
    expect(ending([{ type: 'score', amount: 60 }]).result).toBe('won');
  });
});

describe('an endless turn is stopped, with the name of the piece', () => {
  const reason = ({ state }) => english(rules.outcome(state).reason);
  const stopped = (name) => `The game was stopped, because “${name}” would keep this turn going for ever.`;

  test.each([
    ['never breaks', { hits: 0 }],
    ['becomes itself', on('destroyed', { type: 'become', piece: 'a' })],
  ])('a gem that %s', (_, more) => {
    const board = boardOf(
      { pieces: ['...', '...'], own: ['aa', '..a'] },
      {},
      contextWith({ a: { ...gemLike, color: 'red', ...more } }),
    );
    expect(reason(rules.play(board, up))).toBe(stopped('a'));
  });

  test('a spawner that pours into an exit', () => {
    const context = contextWith({}, defineDropTable('t', 't', [{ piece: 'ingredient' }]));
    expect(reason(rules.play(boardOf({ pieces: line, exits: ['E'] }, { dropTable: 't' }, context), up))).toBe(
      stopped('Ingredient'),
    );
  });

  test('but gems with many hits are not endless', () => {
    const board = boardOf(
      { pieces: ['...', '...'], own: ['aa', '..a'] },
      {},
      contextWith({ a: { ...gemLike, color: 'red', hits: 20 } }),
    );
    expect(gatheredOf(rules.play(board, up).state).a).toBe(3);
  });
});

describe('the board', () => {
  const onlyWhite = { weights: { red: 0, yellow: 0, green: 0, blue: 0, purple: 0, orange: 0, cyan: 0, white: 1 } };
  function settled(sketch, settings = {}, ...definitions) {
    const board = boardOf(sketch, { ...onlyWhite, ...settings }, contextWith({}, ...definitions));
    settle(board, null);
    return board;
  }

  test('gems fall the way that each cell says, round bends, and spawn where nothing feeds', () => {
    expect(picture(settled({ pieces: ['  R'], fall: ['<<<'] }))).toEqual(['RWW']);
    expect(picture(settled({ pieces: ['RG ', '__ '], fall: ['>>v'] }))).toEqual(['WWR', '__G']);
  });

  test('a lane that runs into another fills what that one cannot, and lanes that meet head on both stop', () => {
    expect(picture(settled(withoutSpawners({ pieces: ['_ ', 'R ', '_ '], fall: ['', '>'] })))).toEqual([
      '_ ',
      '  ',
      '_R',
    ]);
    expect(picture(settled(withoutSpawners({ pieces: ['R  G'], fall: ['>><<'] })))).toEqual([' RG ']);
  });

  test('a conveyor moves one step after each move, from its end to its start, and what then matches is cleared', () => {
    const after = (belt) => turnOf({}, { pieces: ['RR.', '..R', '###', belt], conveyors: ['', '', '', '>>>'] });
    expect(picture(after('G2B').state)[3]).toBe('BG2');
    const sketch = { pieces: ['RR._G_', '..R_G_', '___G.B'], conveyors: ['', '', '...>>>'] };
    expect(turnOf({}, sketch).state.collected[3]).toBe(3);
  });

  const column = { pieces: Array(12).fill(' ') };
  const dropped = (drop) =>
    settled(
      column,
      { dropTable: 't' },
      defineDropTable('t', 't', [
        { piece: 'gem', weight: 1 },
        { piece: 'ingredient', ...drop },
      ]),
    );

  test('a drop table keeps to the least, the most and the total of a piece', () => {
    expect(picture(dropped({ weight: 0, least: 2 })).join('')).toBe('WWWWWWWWWWii');
    expect(leftOf(dropped({ weight: 1000, most: 3 })).ingredient).toBe(3);
    expect(leftOf(dropped({ weight: 1000, total: 4 })).ingredient).toBe(4);
  });

  test('a drop table follows its weights, and only its own spawners use it', () => {
    const table = defineDropTable('t', 't', [
      { piece: 'gem', color: 'red', weight: 3 },
      { piece: 'gem', color: 'blue', weight: 1 },
    ]);
    const sketch = { pieces: Array(60).fill(' '.repeat(21)), drops: ['1'.repeat(20)] };
    const rows = picture(settled(sketch, { dropTables: ['t'] }, table));
    expect(rows.join('').split('R').length / 1200).toBeCloseTo(0.75, 1);
    expect(rows.every((row) => /^[RB]{20}W$/.test(row))).toBe(true);
  });

  test('a goal of all waits for those that are still to drop', () => {
    const context = contextWith({}, defineDropTable('t', 't', [{ piece: 'ingredient', total: 4 }]));
    expect(
      remainingOfGoals(boardOf({ pieces: ['i.'] }, { dropTable: 't', goals: [{ type: 'ingredients' }] }, context)),
    ).toEqual([5]);
  });
});
