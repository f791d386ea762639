import { msg } from '../../messages.ts';
import { MASK } from '../board/mask.ts';
import { difficultyScale, logOdds, steps, stopsIn, type Knob, type Targeting, type TargetScale } from '../targeting.ts';
import type { MinesReport } from './analysis.ts';
import { isPainted, markedCells, type MinesLevel, type MinesSettings } from './level.ts';
import type { PaintedReport } from './painted-analysis.ts';

const logicNames = [msg('One number'), msg('Two numbers'), msg('A chain'), msg('A guess')];

/** The hardest reasoning that a painted board takes. */
const logicScale: TargetScale = {
  ...steps([0.08, 0.2, 0.4, 0.9]),
  label: msg('Logic needed'),
  targetLabel: msg('Target logic'),
  unit: 'name',
  describe: (value) => logicNames[value - 1],
  tolerance: 0.08,
};

export const minesTargeting: Targeting<MinesSettings, MinesReport> = {
  // With random mines, the logic that is needed differs from deal to deal.
  scale: (level) => (isPainted(level) ? logicScale : difficultyScale),
  read: (report) =>
    report.layout === 'painted'
      ? { value: logicOf(report), features: { solverBot: logOdds(report.survival) } }
      : { games: report.runs, features: { solverBot: logOdds(report.winRate ?? 0) } },
  knobs: (level) => (isPainted(level) ? [] : [minesKnob(level)]),
};

function logicOf({ guesses, steps: { pair, region, total } }: PaintedReport): number {
  return 1 + [true, pair > 0, region + total > 0, guesses.length > 0].lastIndexOf(true);
}

function minesKnob(level: MinesLevel): Knob<MinesSettings> {
  const land = Math.max(1, markedCells(level, MASK).length);
  const percentOf = (mines: number): number => (100 * mines) / land;
  return {
    name: 'mines',
    label: msg('Mines, in % of the cells'),
    limits: [1, 90],
    usual: [5, 25],
    byDefault: true,
    harder: 'higher',
    value: percentOf(level.settings.mineCount),
    stops: ([least, most]) => stopsIn([(least * land) / 100, (most * land) / 100]).map(percentOf),
    turn: (turned, percent) => ({
      ...turned,
      settings: { ...turned.settings, mineCount: Math.round((percent * land) / 100) },
    }),
    describe: ({ settings }) => msg('{n, plural, one {# mine} other {# mines}}', { n: settings.mineCount }),
  };
}
