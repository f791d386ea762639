import fc from 'fast-check';
import { expect, test } from 'vitest';
import { english } from '../../../messages.ts';
import { emptyContext } from '../../../pack/context.ts';
import { Random } from '../../../random.ts';
import { match3Rules as rules } from '../rules.ts';
import { defaultSettings } from '../settings.ts';
import { sketchLevel } from '../sketch.ts';
import { square, withoutSpawners } from '../testing/boards.ts';
import { anyLevel } from '../testing/levels.ts';
import { checkMatch3 } from './check.ts';

const open = { pieces: square(4) };
const goal = (type, more) => ({ goals: [{ type, ...more }] });
const white = (amount) => goal('collect', { color: 'white', amount });

/** Each problem as "severity code x,y x,y". */
function found(sketch, settings) {
  return checkMatch3(sketchLevel(sketch, settings), emptyContext).map(({ severity, code, cells }) =>
    [severity, code, ...cells].join(' '),
  );
}

test.each([
  ['a plain board', open, {}, []],
  ['no land', { pieces: ['_#'] }, {}, ['error no-land']],
  [
    'two colours',
    open,
    { weights: { ...defaultSettings.weights, red: 0, green: 0, blue: 0 } },
    ['error too-few-colors'],
  ],
  ['no goal', open, { goals: [] }, ['error no-goal']],
  ['a goal with nothing to clear', open, goal('crates'), ['error empty-goal']],
  ['jelly without its goal', { ...open, jelly: ['.1'] }, {}, ['warning missing-goal 1,0']],
  ['stars out of order', open, { stars: [3, 2, 1] }, ['warning star-order']],
  ['fixed gems that match', { pieces: ['.RRR', '....'] }, {}, ['error fixed-match 1,0 2,0 3,0']],
  ['a board too small for a move', { pieces: ['...'] }, {}, ['error no-move 0,0 1,0 2,0']],
  ['fixed gems without a move', { pieces: ['RGBY'] }, {}, ['error no-move 0,0 1,0 2,0 3,0']],
  ['a cell under a roof of stones', { pieces: ['....', '###.', '..#.'] }, {}, ['warning no-refill 0,2 1,2']],
  ['the same with a spawner', { pieces: ['....', '###.', '..#.'], spawners: ['', '', 'vv'] }, {}, []],
  ['cells under crates, which will go', { pieces: ['....', '1111', '....'] }, {}, []],
  ['cells under solid blanks', { pieces: ['....', '____', '.___'] }, { solidBlanks: true }, ['warning no-refill 0,2']],
  [
    'jelly that nothing reaches',
    { pieces: ['..._.', '..___'], jelly: ['1...1'] },
    goal('jelly'),
    ['error never-cleared 4,0'],
  ],
  [
    'jelly that only a line gem reaches',
    { pieces: ['...._.'], jelly: ['.....1'] },
    goal('jelly'),
    ['warning specials-only 5,0'],
  ],
  [
    'a crate out of every blast',
    { pieces: ['....____', '________', '________', '_______1'] },
    goal('crates'),
    ['error never-cleared 7,3'],
  ],
  [
    'jelly on an island that only a shuffle can carry specials to',
    {
      pieces: ['...._._.___', '___________', '___________', '_________..'],
      specials: ['.....+.+'],
      jelly: ['', '', '', '.........11'],
    },
    goal('jelly'),
    ['warning never-cleared 9,3 10,3'],
  ],
  [
    'directions of fall in a circle',
    { pieces: square(4), fall: ['>v', '^<'] },
    {},
    ['error circular-fall 0,0 1,0 0,1 1,1'],
  ],
  ['a conveyor of one cell', { ...open, conveyors: ['', '.>'] }, {}, ['warning still-conveyor 1,1']],
  [
    'more crates wanted than there are',
    { pieces: ['1...', '....'] },
    goal('piece', { piece: 'crate', amount: 2 }),
    ['error too-few-pieces'],
  ],
  [
    'a goal that the pack has no piece for',
    open,
    goal('piece', { piece: 'gone', amount: 2 }),
    ['error missing-definition'],
  ],
  ['crates that open the way to each other', { pieces: ['...111', '..____'] }, goal('crates'), []],
  ['a goal colour that never spawns', open, white(5), ['error color-never-spawns']],
  ['the same with enough fixed gems', { pieces: ['WW.W'] }, white(3), ['warning color-never-spawns 0,0 1,0 3,0']],
  ['an ingredient without an exit', { pieces: ['i...', '....'] }, goal('ingredients'), ['error no-exit 0,0']],
  [
    'an exit behind a wall',
    { pieces: ['i...#.', '....#.'], exits: ['', '.....E'] },
    goal('ingredients'),
    ['error no-exit 0,0'],
  ],
  [
    'an exit through a portal',
    { pieces: ['i...#.', '....#.'], exits: ['', '.....E'], portalsIn: ['', '1'], portalsOut: ['.....1'] },
    goal('ingredients'),
    [],
  ],
  [
    'an exit above its ingredient',
    { pieces: ['....', 'i...'], exits: ['E'] },
    goal('ingredients'),
    ['warning exit-uphill 0,1'],
  ],
  ['a portal with one end', { ...open, portalsIn: ['', '2'] }, {}, ['error unpaired-portal 0,1']],
  [
    'a portal with three',
    { ...open, portalsIn: ['', '', '', '11'], portalsOut: ['', '...1'] },
    {},
    ['error unpaired-portal 0,3 1,3 3,1'],
  ],
  [
    'portals in a circle',
    { pieces: ['....', '....'], portalsIn: ['', '12'], portalsOut: ['21'] },
    {},
    ['error circular-portals 0,0 1,0 0,1 1,1'],
  ],
])('%s', (_, sketch, settings, expected) => {
  expect(found(sketch, settings)).toEqual(expected);
});

test('a colour that is on but has no spawner is limited to the gems on the board', () => {
  const problems = (amount) => found(withoutSpawners(open), goal('collect', { color: 'red', amount }));
  expect(problems(30)[0]).toMatch(/^error color-never-spawns/);
  expect(problems(10)[0]).toMatch(/^warning color-never-spawns/);
});

test('a problem on the largest board lists a bounded number of cells', () => {
  const [problem] = checkMatch3(sketchLevel({ pieces: square(64, 'R') }), emptyContext);
  expect(english(problem.message)).toMatch(/^4,096 fixed gems/);
  expect(problem.cells).toHaveLength(500);
});

test('play never clears a cell that is said to be beyond clearing, nor refills one said to be dry', () => {
  fc.assert(
    fc.property(anyLevel, (level) => {
      fc.pre(checkMatch3(level, emptyContext).every(({ severity }) => severity !== 'error'));
      const problems = checkMatch3(
        {
          ...level,
          settings: { ...level.settings, goals: [{ type: 'jelly' }, { type: 'crates' }] },
        },
        emptyContext,
      );
      const cellsOf = (wanted) =>
        problems
          .filter(({ code, severity }) => `${severity} ${code}` === wanted)
          .flatMap(({ cells }) => cells.map(String));
      const random = Random.seeded(1);
      for (let board = rules.start(level, 1, emptyContext); !rules.outcome(board);) {
        const { state, events } = rules.play(board, random.pick(rules.moves(board)));
        const refilled = events.filter(({ spawned }) => spawned).map(({ to }) => String(to));
        const peeled = events.filter(({ layer }) => layer === 'under').map(({ cell }) => String(cell));
        expect(cellsOf('warning no-refill').filter((cell) => refilled.includes(cell))).toEqual([]);
        expect(cellsOf('error never-cleared').filter((cell) => peeled.includes(cell))).toEqual([]);
        board = state;
      }
    }),
  );
});
