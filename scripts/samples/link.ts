import { gridFromRows } from '../../shared/grid/grid.ts';
import type { Level } from '../../shared/pack/model.ts';
import { MASK } from '../../shared/puzzles/board/mask.ts';
import { levelFromCells } from '../../shared/puzzles/link/cells.ts';
import { WALL_CELL, type LinkSettings } from '../../shared/puzzles/link/level.ts';

interface Design {
  name: string;
  notes: string;
  /** `a` to `t` are pictures 1 to 20, `#` is a wall, `.` is empty land and a space is blank. */
  rows: string[];
  settings: Partial<LinkSettings>;
}

const designs: Design[] = [
  {
    name: 'Fruit Basket',
    notes:
      'Pick two tiles with the same picture. They clear if a path with at most two turns joins them, even around the outside.',
    // prettier-ignore
    rows: [
      '  fdgb  ',
      ' dbifeg ',
      'ajejacba',
      ' bccaci ',
    ],
    settings: { hints: 5, shuffles: 3 },
  },
  {
    name: 'Valentine',
    notes: 'A new seed mixes the tiles anew, and every deal can be cleared.',
    // prettier-ignore
    rows: [
      ' hai  cht ',
      'ohtatkhcic',
      'atppkkhiac',
      ' hcakepeo ',
      '  opoqce  ',
      '   qiqq   ',
      '    ea    ',
    ],
    settings: { deal: 'shuffled', shuffles: 2, timeLimit: 160, skin: 'twilight' },
  },
  {
    name: 'Waterfall',
    notes: 'Tiles fall after each match, so look at what lies above a pair.',
    // prettier-ignore
    rows: [
      ' ........ ',
      '..........',
      '..........',
      '..........',
      '..........',
      '...    ...',
    ],
    settings: { deal: 'shuffled', fillPictures: 18, gravity: 'down', shuffles: 2, timeLimit: 170 },
  },
  {
    name: 'Night Moth',
    notes: 'Both wings close in on the middle while the clock runs.',
    // prettier-ignore
    rows: [
      'bndp      ctig',
      'etkpli  jlchfk',
      'ebaaocllhjjofn',
      ' kbqpsiisqmak ',
      '  pmrdfdcamg  ',
      ' grjhm  genfn ',
      ' obh      doe ',
    ],
    settings: { deal: 'shuffled', gravity: 'to-middle-column', shuffles: 1, timeLimit: 240, skin: 'twilight' },
  },
  {
    name: 'Walled Garden',
    notes: 'Walls block paths. Think about which tiles should go together before you take the nearest.',
    // prettier-ignore
    rows: [
      'ksqsksofloqp',
      'o##aopqrp##k',
      'l#mroqrksm#l',
      'pfar####mggg',
      'f#knakgmlf#f',
      'b##lmgafn##l',
      'pmnbnpbbngno',
    ],
    settings: { shuffles: 1, timeLimit: 300 },
  },
  {
    name: 'The Knot',
    notes: 'No margin, no shuffle and one hint. Almost every order of moves ends in a dead board.',
    // prettier-ignore
    rows: [
      'tqkssq',
      'o#ps#t',
      'kpmmrl',
      'r#oq#r',
      'rtsqlt',
    ],
    settings: { margin: false, hints: 1, skin: 'twilight' },
  },
];

function build({ name, notes, rows, settings }: Design, index: number): Level {
  const symbols = rows.map((row) => [...row]);
  const cellOf = (symbol: string): number => (symbol === '#' ? WALL_CELL : 'abcdefghijklmnopqrst'.indexOf(symbol) + 1);
  const mask = gridFromRows(symbols.map((row) => row.map((symbol) => Number(symbol !== ' '))));
  const cells = symbols.map((row) => row.map(cellOf));
  return levelFromCells(cells, settings, { id: `link-0${index + 1}`, name, notes, planes: { [MASK]: mask } });
}

export const levels: Level[] = designs.map(build);
