import { describe, expect, test } from 'vitest';
import { boardOf, hitsOn, leftOf, picture, square, swapAt } from '../testing/boards.ts';
import { isLegal } from './moves.ts';
import { beginTurn } from './turn.ts';

/** The board after a swap has cleared, before anything falls. */
function cleared(sketch, from, to) {
  const board = boardOf(sketch);
  const swap = swapAt(board, from, to);
  expect(isLegal(board, swap.from, swap.to)).toBe(true);
  beginTurn(board, swap, null);
  return board;
}

describe('matches', () => {
  test.each([
    ['three clear', ['RR..', '..R.'], ['   .', '....']],
    ['four across leave a column gem where the swap landed', ['RR.R', '..R.'], ['  | ', '....']],
    ['five leave a colour gem', ['RR.RR', '..R..'], ['  *  ', '.....']],
    ['a swap clears the lines of both its gems', ['RRG', 'GGR'], ['   ', '   ']],
  ])('%s', (_, pieces, after) => {
    expect(picture(cleared({ pieces }, [2, 1], [2, 0]))).toEqual(after);
  });

  test('four down leave a row gem', () => {
    expect(picture(cleared({ pieces: ['R.', '.R', 'R.', 'R.'] }, [1, 1], [0, 1]))).toEqual([' .', '-.', ' .', ' .']);
  });

  test('a T clears both arms and leaves a bomb', () => {
    const board = cleared({ pieces: ['.R.', 'R.R', '.R.', '.R.'] }, [1, 0], [1, 1]);
    expect(picture(board)).toEqual(['...', ' + ', '. .', '. .']);
    expect(board.collected[1]).toBe(5);
  });

  test('an L clears both arms and leaves a bomb', () => {
    expect(picture(cleared({ pieces: ['R.RR', '.R..', '.R..'] }, [0, 0], [1, 0]))).toEqual(['.+  ', '. ..', '. ..']);
  });

  test('a cross that falls into place leaves a bomb in its middle', () => {
    expect(picture(cleared({ pieces: ['.G.R.', 'GGGR.', '.G..R'] }, [4, 2], [3, 2]))).toEqual([
      '. . .',
      ' +  .',
      '. . .',
    ]);
  });
});

describe('specials', () => {
  const pieces = ['.....', '..R..', 'RR...', '.....'];
  test.each([
    ['-', ['.....', '.....', '     ', '.....']],
    ['|', ['. ...', '. ...', '   ..', '. ...']],
    ['+', ['.....', '   ..', '   ..', '   ..']],
  ])('%s goes off when matched', (special, after) => {
    expect(picture(cleared({ pieces, specials: ['', '', `.${special}`] }, [2, 1], [2, 2]))).toEqual(after);
  });

  test('a colour gem clears the colour that it is swapped with', () => {
    expect(picture(cleared({ pieces: ['*GR', 'RBG'] }, [0, 0], [1, 0]))).toEqual(['  R', 'RB ']);
  });

  test('specials set each other off, and a colour gem that is hit takes the commonest colour', () => {
    const sketch = { pieces: ['RR..B', '..RG.', 'GG..*', 'YY.G.'], specials: ['-...|'] };
    expect(picture(cleared(sketch, [2, 1], [2, 0]))).toEqual(['     ', '...  ', '  .. ', 'YY.  ']);
  });

  test('a new special survives the blasts of its own round', () => {
    expect(picture(cleared({ pieces: ['RR.R.', '..R..'], specials: ['-'] }, [2, 1], [2, 0]))).toEqual([
      '  |  ',
      '.....',
    ]);
  });

  test('a blast passes blanks, stones and ingredients, and leaves them', () => {
    expect(picture(cleared({ pieces: ['RR._#i.', '..R....'], specials: ['-'] }, [2, 1], [2, 0]))[0]).toBe('   _#i ');
  });
});

describe('pairings', () => {
  const paired = (pieces, specials) => {
    const sketch = {
      pieces: square(7).with(0, 'G......').with(3, `..${pieces}...`).with(6, '.....G.'),
      specials: ['', '', '', `..${specials}`],
    };
    return picture(cleared(sketch, [2, 3], [3, 3]));
  };

  test.each([
    [
      'two line gems clear a cross',
      'RB',
      '--',
      ['G.. ...', '... ...', '... ...', '       ', '... ...', '... ...', '... .G.'],
    ],
    [
      'a line gem and a bomb clear a cross three wide',
      'RB',
      '|+',
      ['G.   ..', '..   ..', '       ', '       ', '       ', '..   ..', '..   G.'],
    ],
    [
      'two bombs clear five by five',
      'RB',
      '++',
      ['G......', '.     .', '.     .', '.     .', '.     .', '.     .', '.....G.'],
    ],
    [
      'a colour gem makes line gems of a colour',
      '*G',
      '.-',
      ['       ', '.......', '.......', '       ', '.......', '.......', '       '],
    ],
    [
      'a colour gem makes bombs of a colour',
      '*G',
      '.+',
      ['  .....', '  .....', '.   ...', '.   ...', '.   ...', '....   ', '....   '],
    ],
    ['two colour gems clear the board', '**', '..', square(7, ' ')],
  ])('%s', (_, pieces, specials, after) => {
    expect(paired(pieces, specials)).toEqual(after);
  });
});

describe('obstacles', () => {
  test('jelly loses one layer to a round, however much hits it', () => {
    const board = cleared({ pieces: ['RR..', '..R.'], specials: ['-'], jelly: ['2122', '1111'] }, [2, 1], [2, 0]);
    expect(hitsOn(board, 'under')).toEqual(['1011', '1111']);
    expect(leftOf(board).jelly).toBe(7);
  });

  test('a match dents the crates and kills the spreaders beside it, but not at its corners', () => {
    const board = cleared({ pieces: ['123~1', '~RR.3', '..#R1'] }, [3, 2], [3, 1]);
    expect(picture(board)).toEqual(['112 1', '    2', '..#.1']);
    expect(leftOf(board)).toMatchObject({ crate: 6, spreader: 0 });
  });

  test('a crate shields the jelly under it', () => {
    const board = cleared({ pieces: ['RR.1', '..R.'], jelly: ['...1'] }, [2, 1], [2, 0]);
    expect(leftOf(board)).toMatchObject({ crate: 0, jelly: 1 });
  });

  test('a match opens a lock and leaves its gem', () => {
    const board = cleared({ pieces: ['RR.', '..R'], locks: ['L'] }, [2, 1], [2, 0]);
    expect(picture(board)).toEqual(['R  ', '...']);
    expect(hitsOn(board, 'over')).toEqual(['000', '000']);
  });

  test.each([
    ['makes no line', { pieces: ['RG.', '..R'] }],
    ['moves a locked gem', { pieces: ['RR.', '..R'], locks: ['', '..L'] }],
    ['moves a crate', { pieces: ['RR1', '..R'] }],
    ['goes into a blank', { pieces: ['RR_', '..R'] }],
    ['goes into an empty cell', { pieces: ['RR ', '..R'] }],
    ['pairs a colour gem with an ingredient', { pieces: ['..i', '..*'] }],
    ['pairs a line gem with a plain one', { pieces: ['..G', '..R'], specials: ['..-'] }],
  ])('a swap is illegal if it %s', (_, sketch) => {
    const board = boardOf(sketch);
    const { from, to } = swapAt(board, [2, 1], [2, 0]);
    expect([isLegal(board, from, to), isLegal(board, to, from)]).toEqual([false, false]);
  });
});
