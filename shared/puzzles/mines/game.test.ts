import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inWords } from '../../testing/words.ts';
import { coverAt } from './covers.ts';
import { mines } from './index.ts';
import { paintedLevels } from './testing/boards.ts';
import { painted, playOut, rectangle, withRandomMines } from './testing/levels.ts';

const { rules } = mines;
const [open, flag, chord] = ['open', 'flag', 'chord'].map((type) => (x, y) => ({ type, x, y }));
const after = (level, ...moves) => playOut(level, { moves });

/** `#` covered, `F` flagged, `_` blank, else the number. */
function picture({ field, covers, layout }) {
  const symbolOf = (cell) => (field.mask[cell] ? ['#', 'F', layout?.numbers[cell]][coverAt(covers, cell)] : '_');
  return Array.from(field.mask, (_, cell) => symbolOf(cell))
    .join('')
    .match(new RegExp(`.{${field.width}}`, 'g'));
}

describe('opening', () => {
  it('floods up to the numbers', () => {
    expect(picture(after(painted('...*.', '.....', '....*'), open(0, 0)))).toEqual(['001##', '0012#', '0001#']);
  });

  it('neither counts nor floods across a blank', () => {
    expect(picture(after(painted('.._*.', '.._..'), open(0, 0)))).toEqual(['00_##', '00_##']);
  });

  it('takes a wrong flag away in a flood', () => {
    const state = after(painted('...*.'), flag(1, 0), open(0, 0));
    expect([picture(state), state.flagCount]).toEqual([['001##'], 0]);
  });

  it('wins without flags, loses on a mine, and then takes no move', () => {
    const level = painted('.*.');
    expect(rules.outcome(after(level, open(0, 0), open(2, 0))).result).toBe('won');
    const lost = after(level, open(1, 0));
    expect(rules.outcome(lost).result).toBe('lost');
    expect(rules.play(lost, open(0, 0))).toBeNull();
  });

  it('refuses blank, flagged, open and outside cells', () => {
    const state = after(painted('.*._'), open(0, 0), flag(1, 0));
    for (const move of [open(3, 0), open(1, 0), open(0, 0), flag(0, 0), open(4, 0), open(-1, 0)]) {
      expect(rules.play(state, move)).toBeNull();
    }
  });
});

describe('chording', () => {
  const level = painted('*...', '....', '...*');

  it('needs as many flags as the number', () => {
    expect(rules.play(after(level, open(1, 0)), chord(1, 0))).toBeNull();
    expect(picture(after(level, open(1, 0), flag(0, 0), chord(1, 0)))).toEqual(['F100', '1111', '####']);
  });

  it('loses on a wrong flag', () => {
    expect(after(level, open(1, 0), flag(0, 1), chord(1, 0)).exploded).toEqual([0]);
  });
});

describe('random mines', () => {
  it('are all laid on land, and never under the first click', () => {
    fc.assert(
      fc.property(paintedLevels(8, 8), fc.nat(), fc.nat(), fc.nat(), (shape, amount, pick, seed) => {
        const mineCount = amount % rules.start(shape, 0).field.land.length;
        const start = rules.start(withRandomMines(shape, mineCount), seed);
        const clicks = rules.moves(start).filter(({ type }) => type === 'open');
        const { state } = rules.play(start, clicks[pick % clicks.length]);
        expect(state.exploded).toEqual([]);
        expect(state.field.land.filter((cell) => state.layout.mines[cell])).toHaveLength(mineCount);
      }),
    );
  });

  it('follow the seed', () => {
    const laid = (seed) => playOut(withRandomMines(rectangle(9, 9), 10), { seed, moves: [open(4, 4)] }).layout.mines;
    expect(laid(1)).toEqual(laid(1));
    expect(laid(1)).not.toEqual(laid(2));
  });

  it('end the game, rather than deal a guess, where no fair board exists', () => {
    const state = after(withRandomMines(rectangle(2, 2), 1, true), open(0, 0));
    expect(state.layout).toBeNull();
    expect(inWords(rules.outcome(state))).toMatchObject({ result: 'drawn', title: 'No fair board' });
  });
});
