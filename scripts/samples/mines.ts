import type { Level } from '../../shared/pack/model.ts';
import type { MinesSettings } from '../../shared/puzzles/mines/index.ts';
import { minesText } from '../../shared/puzzles/mines/text.ts';

interface Sample extends Pick<Level, 'name' | 'notes' | 'tags'> {
  settings?: Partial<MinesSettings>;
  /** In the kind's text form. */
  board: string;
}

const samples: Sample[] = [
  {
    name: 'First Steps',
    notes: 'Begin on the marked cell. Every step can be read from a single number: ask for a hint to see how.',
    tags: ['tutorial', 'no guessing'],
    board: `
      __*...*__
      _...*..._
      ....*....
      .*.......
      *...S....
      .........
      .........
      _......._
      __**...__`,
  },
  {
    name: 'Brave Heart',
    notes: 'A new board every game, laid after the first click so that logic can always finish it.',
    tags: ['random', 'no guessing'],
    settings: { skin: 'twilight', layout: 'random', mineCount: 19, noGuess: true },
    board: `
      __...___...__
      _....._....._
      .............
      .............
      .............
      _..........._
      __.........__
      ___.......___
      ____.....____
      _____..._____
      ______.______`,
  },
  {
    name: 'Around the Pond',
    notes: 'Blank cells are nobody’s neighbours, so the banks take pairs of numbers to read. No guess is needed.',
    tags: ['no guessing'],
    board: `
      ____*.....*____
      __*....S.....__
      _........**.*._
      _..*..*.*....._
      ......___.*....
      ....*_____.*..*
      ..*.._____.....
      *...._____*.*..
      ......___.*.*..
      _...*.......*._
      _.*..*......*._
      __.....*..*..__
      ____......*____`,
  },
  {
    name: 'Hourglass',
    notes: 'Unfair on purpose: logic takes you most of the way, but the lower half holds a coin toss.',
    tags: ['forced guess'],
    settings: { skin: 'twilight' },
    board: `
      ..*........
      .*...S..*..
      _.*......*_
      __.......__
      ___.*...___
      ____*..____
      ___.*...___
      __.......__
      _....*...._
      *..*....*..
      ......*.*..`,
  },
  {
    name: 'Jolly Roger',
    notes: 'Dense random mines with no promise of fairness. When logic runs out, a hint shows the safest cell.',
    tags: ['random'],
    settings: { layout: 'random', mineCount: 34 },
    board: `
      ____.........____
      __.............__
      _..............._
      .................
      .................
      ...___.....___...
      ...___.....___...
      ...___.....___...
      _......._......._
      __.....___.....__
      ___...........___
      ____.........____
      ____.........____
      ____.._..._..____`,
  },
];

export const levels: Level[] = samples.map(({ board, settings, ...fields }, index) => {
  const rows = board.toLowerCase().trim().split(/\s+/);
  const { level } = minesText.read(rows.map((row) => row.split('')));
  return { ...level, ...fields, id: `mines-0${index + 1}`, settings: { ...level.settings, ...settings } };
});
