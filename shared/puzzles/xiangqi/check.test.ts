import { describe, expect, it } from 'vitest';
import { inWords } from '../../testing/words.ts';
import { checkSetup } from './check.ts';
import { OPENING_FEN, parseFen } from './fen.ts';
import { canStand, POINTS } from './pieces.ts';

describe('xiangqi checks', () => {
  it('passes the opening', () => {
    expect(checkSetup(parseFen(OPENING_FEN))).toEqual([]);
  });

  it.each([
    ['9/9/9/9/9/9/9/9/9/4K4 w', 'missing-general', 'Black has no general', 9],
    ['3k5/9/9/9/9/9/9/9/9/RRR1K4 w', 'too-many-pieces', 'Red has 3 chariots', 3],
    ['3k5/9/9/9/9/9/9/9/9/4KK3 w', 'too-many-pieces', 'Red has 2 generals', 2],
    ['3k5/9/9/9/9/9/9/9/9/2K6 w', 'unreachable-point', 'Red general can never reach c0', 1],
    ['3ka4/9/9/9/9/9/9/9/9/4K4 w', 'unreachable-point', 'Black advisor can never reach e9', 1],
    ['3k5/9/9/4B4/9/9/9/9/9/4K4 w', 'unreachable-point', 'Red elephant can never reach e6', 1],
    ['3k5/9/9/9/9/1P7/9/P8/9/4K4 w', 'unreachable-point', 'Red soldier can never reach b4, a2', 2],
    ['3k5/9/9/9/9/9/9/9/9/3RK4 w', 'waiting-side-in-check', "Black is in check, but it is Red's move", 1],
    ['4k4/9/9/9/9/9/9/9/9/4K4 b', 'waiting-side-in-check', 'The generals face each other', 2],
  ])('refuses %s', (fen, code, message, cells) => {
    const problems = checkSetup(parseFen(fen));
    expect(inWords(problems)).toMatchObject([{ severity: 'error', code, message: expect.stringContaining(message) }]);
    expect(problems[0].cells).toHaveLength(cells);
  });

  it('knows how many points each piece can reach', () => {
    const reach = (piece) => [...Array(POINTS).keys()].filter((point) => canStand(piece, point)).length;
    expect([1, 2, 3, 4, 5, 6, 7].map(reach)).toEqual([9, 5, 7, 90, 90, 90, 55]);
  });
});
