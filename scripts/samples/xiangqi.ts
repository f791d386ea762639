import type { Level } from '../../shared/pack/model.ts';
import { levelFromFen } from '../../shared/puzzles/xiangqi/index.ts';

export const levels: Level[] = [
  levelFromFen('2bakab2/9/2n6/p3C3p/9/1C7/P6r1/4B4/4A4/3AK4 w', {
    id: 'xiangqi-01',
    name: 'Double Cannons',
    notes: 'A cannon needs one piece to jump over, and a second cannon will do. Latin letters help a newcomer.',
    tags: ['mate in 1'],
    settings: { goal: 'mate', goalMoves: 1, pieceStyle: 'latin' },
  }),
  levelFromFen('4kab2/1N1Ra2R1/4b4/p7p/9/2P6/P7n/4B1r2/4A4/3A1K3 w', {
    id: 'xiangqi-02',
    name: 'Corner of the Palace',
    notes: "A chariot blocks its own horse's leg. Give it up, and the advisor that takes it shuts the general in.",
    tags: ['mate in 2'],
    settings: { goal: 'mate', goalMoves: 2 },
  }),
  levelFromFen('2bak4/3Ra4/4b4/pN6p/4C4/2P6/P6n1/4B4/4A2r1/3A1K3 w', {
    id: 'xiangqi-03',
    name: 'Cannon Behind the Horse',
    notes: 'Break into the heart of the palace, then line up the classic pair.',
    tags: ['mate in 3'],
    settings: { goal: 'mate', goalMoves: 3 },
  }),
  levelFromFen('3akab2/7N1/C1P1b4/p2R4p/9/2P6/P8/4B4/3nA2r1/3AK4 w', {
    id: 'xiangqi-04',
    name: 'Four in Concert',
    notes: 'Horse, chariot, soldier and cannon each make one move. The move list is in Chinese notation.',
    tags: ['mate in 4'],
    settings: { goal: 'mate', goalMoves: 4, notation: 'chinese' },
  }),
];
