import { msg, type Message } from '../../messages.ts';
import type { Report } from '../analysis.ts';
import { maskOf } from '../board/mask.ts';
import type { Cell, Problem } from '../contract.ts';
import { MOST_CELLS_LISTED, warning } from '../problem.ts';
import { chance } from './chance.ts';
import { createField, mostCentral, type Field } from './field.ts';
import { bbbvOf, createLayout, openingsOf, type Layout } from './layout.ts';
import { cellOf, markedCells, MINES, startOf, type MinesLevel } from './level.ts';
import { Budget } from './solver/budget.ts';
import type { Rule } from './solver/patterns.ts';
import type { Risk } from './solver/think.ts';
import { effortOf, walkBoard, winningMoves, type Walk } from './walk.ts';

export interface CellRisk {
  cell: Cell;
  /** The chance of a mine, as a player would know it at that point. */
  risk: number;
}

export interface PaintedReport extends Report {
  layout: 'painted';
  /** Null where the budget ran out before the first guess. */
  noGuess: boolean | null;
  bbbv: number;
  openings: number;
  steps: Record<Rule, number>;
  /** The forced guesses in order, each on the safest cell that is not a mine. */
  guesses: CellRisk[];
  /** The chance of surviving them all. */
  survival: number;
  /** The cells that touch a number where logic first stops. */
  odds: CellRisk[];
  /** False if the budget ran out, so that there may be more guesses than are listed. */
  complete: boolean;
  /** Where the solver began, on a level without a start cell. */
  suggestedStart: Cell | null;
}

export function analysePainted(level: MinesLevel, steps: number): PaintedReport {
  const field = createField(maskOf(level));
  const layout = createLayout(field, markedCells(level, MINES));
  const openings = openingsOf(field, layout);
  const marked = startOf(level);
  const start = marked ?? bestStart(field, layout, openings);
  const walk = walkBoard(field, layout, start, 'lucky', new Budget(steps));

  const opensBlind = marked === null && layout.mineCount > 0;
  const blindGuess = opensBlind ? [{ cell: start, risk: layout.mineCount / field.land.length }] : [];
  const placed = ({ cell, risk }: Risk): CellRisk => ({ cell: cellOf(field, cell), risk });
  const guesses = [...blindGuess, ...walk.guesses].map(placed);
  const survival = guesses.reduce((product, { risk }) => product * (1 - risk), 1);
  const complete = walk.ending === 'cleared';
  const bbbv = bbbvOf(field, layout);
  const frontier = Array.from(walk.firstOdds?.frontier ?? [], ([cell, risk]) => ({ cell, risk }));
  return {
    layout: 'painted',
    verdict: 'winnable',
    summary: summarise(guesses.length, survival, complete),
    difficulty: complete ? 1 - survival * (1 - effortOf(walk, bbbv)) : null,
    replay: { seed: level.seed, moves: winningMoves(walk) },
    problems: problemsOf(walk, opensBlind ? cellOf(field, start) : null),
    noGuess: guesses.length > 0 ? false : complete || null,
    bbbv,
    openings: openings.length,
    steps: walk.steps,
    guesses,
    survival,
    odds: frontier
      .sort((a, b) => a.risk - b.risk)
      .slice(0, MOST_CELLS_LISTED)
      .map(placed),
    complete,
    suggestedStart: opensBlind ? cellOf(field, start) : null,
  };
}

/** In the largest opening, or else on any safe cell. */
function bestStart(field: Field, layout: Layout, openings: number[][]): number {
  const largest = openings.reduce((best, opening) => (opening.length > best.length ? opening : best), []);
  const zeros = largest.filter((cell) => layout.numbers[cell] === 0);
  return mostCentral(field, zeros.length > 0 ? zeros : field.land.filter((cell) => !layout.mines[cell]));
}

function summarise(guesses: number, survival: number, complete: boolean): Message {
  if (guesses === 0) {
    return complete
      ? msg('Logic alone clears the board.')
      : msg('It can be won, but the search stopped before it could tell whether that takes a guess.');
  }
  return complete
    ? msg(
        'Winning takes luck: {guesses, plural, one {# guess} other {# guesses}} on the way, and the chance to survive is {survival}.',
        { guesses, survival: chance(survival) },
      )
    : msg(
        'Winning takes luck: at least {guesses, plural, one {# guess} other {# guesses}} before the search stopped.',
        { guesses },
      );
}

function problemsOf({ sweep, guesses }: Walk, blindStart: Cell | null): Problem[] {
  const problems: Problem[] = [];
  if (blindStart) {
    const message = msg('There is no start cell, so the first click is a guess.');
    problems.push(warning('no-start', message, [blindStart]));
  }
  if (guesses.length > 0) {
    const message = msg('Logic stops {stops, plural, one {# time} other {# times}}, and the player must guess.', {
      stops: guesses.length,
    });
    const cells = guesses.map(({ cell }) => cellOf(sweep.field, cell));
    problems.push(warning('forced-guess', message, cells));
  }
  return problems;
}
