import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import { numbersMeant } from '../../typed-values.ts';
import {
  choiceColumn,
  fieldsOf,
  numberColumn,
  switchColumn,
  wholeNumbers,
  type Listing,
  type RuleColumn,
} from '../listing.ts';
import type { MinesReport } from './analysis.ts';
import { isPainted, MAX_SIDE, mineCountOf, type MinesSettings } from './level.ts';

const field = fieldsOf<MinesSettings>();
const randomMines = numberColumn(field('mineCount', msg('Mines // how many')), wholeNumbers(0, MAX_SIDE * MAX_SIDE));

const mines: RuleColumn<MinesSettings> = {
  ...randomMines,
  read: (level) => String(mineCountOf(level)),
  write(level, text) {
    if (!isPainted(level)) return randomMines.write(level, text);
    if (numbersMeant(text).includes(mineCountOf(level))) return level.settings;
    throw new InputError(msg('its mines are painted; make its layout random to set their number'));
  },
};

const rules = [
  choiceColumn(field('layout', msg('Layout')), { painted: msg('Painted'), random: msg('Random') }),
  mines,
  switchColumn(field('noGuess', msg('No guessing'))),
];

export const minesListing: Listing<MinesSettings, MinesReport> = {
  rules: () => rules,
  rates: [
    {
      name: 'solverBot',
      label: msg('Solver bot'),
      read: (report) => (report.layout === 'painted' ? report.survival : report.winRate),
      games: (report) => (report.layout === 'painted' ? undefined : report.runs),
    },
  ],
};
