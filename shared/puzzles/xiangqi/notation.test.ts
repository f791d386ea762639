import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OPENING_FEN, parseFen } from './fen.ts';
import { movesOf } from './move.ts';
import { formatLine, formatMove } from './notation.ts';
import { legalSetups } from './testing/setups.ts';

describe('move notation', () => {
  it("counts files from each side's own right", () => {
    const moves = ['h2e2', 'h9g7', 'h0g2', 'i9h9', 'c3c4', 'c9e7', 'f0e1', 'h7h8'];
    const line = (notation) => formatLine(parseFen(OPENING_FEN), moves, notation).join(' ');
    expect(line('wxf')).toBe('C2=5 H8+7 H2+3 R9=8 P7+1 E3+5 A4+5 C8-1');
    expect(line('simplified')).toBe('炮二平五 马8进7 马二进三 车9平8 兵七进一 象3进5 仕四进五 炮8退1');
    expect(line('traditional')).toBe('炮二平五 馬8進7 傌二進三 車9平8 兵七進一 象3進5 仕四進五 砲8退1');
  });

  it.each([
    ['4k4/9/9/R8/9/9/R8/9/9/3K5 w', 'a6b6', 'R+=8', '前俥平八'],
    ['4k4/9/9/r8/9/9/r8/9/9/3K5 b', 'a6a8', 'R--2', '後車退2'],
    ['4k4/9/2P6/2P6/2P6/9/9/9/9/3K5 w', 'c6d6', '27=6', '中兵平六'],
    ['4k4/9/2P3P2/2P3P2/9/9/9/9/9/3K5 w', 'g7g8', '13+1', '前三進一'],
    ['4k4/9/9/9/9/9/9/5A3/9/3K1A3 w', 'f2e1', 'A4-5', '仕四退五'],
  ])('tells like pieces on a file apart in %s', (fen, move, wxf, chinese) => {
    expect(['wxf', 'traditional'].map((notation) => formatMove(parseFen(fen), move, notation))).toEqual([wxf, chinese]);
  });

  it('never writes two legal moves alike', () => {
    fc.assert(
      fc.property(legalSetups(30), fc.constantFrom('wxf', 'traditional'), (setup, notation) => {
        const moves = movesOf(setup);
        expect(new Set(moves.map((move) => formatMove(setup, move, notation))).size).toBe(moves.length);
      }),
      { numRuns: 300 },
    );
  });
});
