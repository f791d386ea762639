import { describe, expect, it } from 'vitest';
import { inWords } from '../../testing/words.ts';
import { checkLink } from './check.ts';
import { levelOf } from './testing/levels.ts';

const found = (rows, settings) => checkLink(levelOf(rows, settings)).map(({ severity, code }) => `${severity} ${code}`);
const dealt = { deal: 'shuffled', fillPictures: 3 };

describe('link checks', () => {
  it.each([
    [['AA', 'BB'], {}, []],
    [['..#'], {}, ['error no-tiles']],
    [['AB', 'BA'], {}, ['error no-opening-pair']],
    [['AB', 'BA'], { shuffles: 1 }, ['warning no-opening-pair']],
    [['AB', 'BA'], dealt, []],
    [['..#._'], dealt, ['error odd-cells']],
    [['...#.'], { ...dealt, margin: false }, ['error no-deal']],
    [['...#.'], dealt, []],
    [['AA', '..'], { gravity: 'down' }, ['warning floating-tiles']],
    [['AABB'], { timeLimit: 1 }, ['warning short-time']],
  ])('%j with %j has %j', (rows, settings, expected) => {
    expect(found(rows, settings)).toEqual(expected);
  });

  it('shows the tiles of a picture with an odd count', () => {
    expect(inWords(checkLink(levelOf(['ABA', 'B.A'])))).toMatchObject([
      {
        code: 'odd-count',
        message: expect.stringContaining('Apple'),
        cells: [
          [0, 0],
          [2, 0],
          [2, 1],
        ],
      },
    ]);
  });

  it('finds a deal for a maze of narrow corridors', () => {
    const maze = ['..........', '#########.', '..........', '.#########', '..........'];
    expect(found(maze, { ...dealt, margin: false })).toEqual([]);
  });
});
