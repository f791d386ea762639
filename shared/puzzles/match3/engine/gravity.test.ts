import { expect, test } from 'vitest';
import { boardOf, leftOf, picture, settle, withoutSpawners } from '../testing/boards.ts';

const solid = { solidBlanks: true };
const onlyWhite = { weights: { red: 0, yellow: 0, green: 0, blue: 0, purple: 0, orange: 0, cyan: 0, white: 1 } };

function settled(sketch, settings = {}) {
  const board = boardOf(sketch, { ...onlyWhite, ...settings });
  settle(board, null);
  return picture(board);
}

test('gems fall through blanks, unless blanks are solid', () => {
  const sketch = { pieces: ['R', '_', ' '] };
  expect(settled(sketch)).toEqual(['W', '_', 'R']);
  expect(settled(sketch, solid)).toEqual(['R', '_', ' ']);
});

test.each(['#', '1', '~'])('%s blocks falling', (blocker) => {
  expect(settled({ pieces: ['R', blocker, ' '] })).toEqual(['R', blocker, ' ']);
});

test('a locked gem hangs where it is, and holds up those above', () => {
  expect(settled({ pieces: ['R', 'G', ' '], locks: ['', 'L'] })).toEqual(['R', 'G', ' ']);
});

test('a gem falls straight rather than sliding, and none slides into a cell that can be filled from above', () => {
  expect(settled(withoutSpawners({ pieces: ['R ', '  '] }))).toEqual(['  ', 'R ']);
  expect(settled(withoutSpawners({ pieces: [' G', 'R ', '# '] }))).toEqual(['  ', 'R ', '#G']);
});

test('a gem that can slide either way goes left', () => {
  expect(settled(withoutSpawners({ pieces: ['#R#', ' # '] }))).toEqual(['# #', 'R# ']);
});

test.each([true, false])('two diagonally adjacent holes leave no cell unfilled (solid: %s)', (solidBlanks) => {
  expect(settled({ pieces: ['    ', ' _  ', '  _ ', '    ', '    '] }, { solidBlanks })).toEqual([
    'WWWW',
    'W_WW',
    'WW_W',
    'WWWW',
    'WWWW',
  ]);
  expect(settled({ pieces: ['  ', '_ ', ' _', '  '] }, { solidBlanks })).toEqual(['WW', '_W', 'W_', 'WW']);
});

test.each([true, false])('a gem over a hole in a bottom corner stays at rest (solid: %s)', (solidBlanks) => {
  const board = boardOf({ pieces: ['RGB', '_Y_'] }, { solidBlanks });
  const log = [];
  settle(board, log);
  expect(log).toEqual([]);
  expect(settled({ pieces: ['RGB', '_ _'] }, { solidBlanks })).toEqual(['RWB', '_G_']);
});

test('a painted spawner fills what is below it, once the gems above have fallen', () => {
  expect(settled({ pieces: ['R', ' ', ' ', ' '], spawners: ['x', '.', 'v'] })).toEqual([' ', ' ', 'W', 'R']);
});

test('gems fall through a portal, whose far end spawns nothing', () => {
  const sketch = { pieces: ['R_ ', 'G_ '], portalsIn: ['', '1'], portalsOut: ['..1'] };
  expect(settled(sketch)).toEqual(['W_R', 'W_G']);
});

test('a slide cannot carry a gem round and round through a portal', () => {
  const sketch = withoutSpawners({ pieces: ['R#', '# '], portalsIn: ['', '.1'], portalsOut: ['1'] });
  expect(settled(sketch)).toEqual(['R#', '# ']);
});

test('an ingredient is collected at the first exit that it reaches', () => {
  const board = boardOf(withoutSpawners({ pieces: ['R', 'i', ' ', ' '], exits: ['', '', 'E'] }));
  const log = [];
  settle(board, log);
  expect(picture(board)).toEqual([' ', ' ', ' ', 'R']);
  expect(leftOf(board).ingredient).toBe(0);
  expect(log).toContainEqual(expect.objectContaining({ type: 'deliver', cell: [0, 2] }));
});
