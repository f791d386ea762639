import { count } from '../../words.ts';
import type { Hint } from '../rules.ts';
import { chance } from './chance.ts';
import { coverAt, FLAGGED, OPEN } from './covers.ts';
import { mostCentral } from './field.ts';
import { moveAt, outcomeOf, type MinesMove, type MinesState } from './game.ts';
import { cellOf } from './level.ts';
import { Budget } from './solver/budget.ts';
import { Knowledge, MINE } from './solver/knowledge.ts';
import type { Deduction } from './solver/patterns.ts';
import { safestCell, think } from './solver/think.ts';

const BUDGET = 8_000_000;

/** A deduction with the words for it, taken while the numbers still stood as it found them. */
interface Step extends Deduction {
  explanation: string;
}

/** The next step toward a safe cell. Flags are never trusted: they only show which steps the player has already made. */
export function hintFor(state: MinesState): Hint<MinesMove> | null {
  const { field, covers, layout, start } = state;
  if (outcomeOf(state)) return null;
  if (!layout) return opening(state, [mostCentral(field, field.land)], 'The first cell that you open is always safe.');
  if (start !== null && coverAt(covers, start) !== OPEN) return opening(state, [start], 'The start cell is safe.');

  const knowledge = new Knowledge(field, state.mineCount);
  for (const cell of field.land) if (coverAt(covers, cell) === OPEN) knowledge.learnNumber(cell, layout.numbers[cell]);
  const budget = new Budget(BUDGET);
  const proofs = new Map<number, Step>();
  for (;;) {
    const thought = think(knowledge, budget);
    if (thought.type === 'undecided') {
      return {
        move: null,
        cells: [],
        explanation: 'No simple step is left, and the board is too tangled to search in full.',
      };
    }
    if (thought.type === 'stuck') {
      const { cell, risk } = safestCell(knowledge, thought.odds);
      return opening(
        state,
        [cell],
        `No cell is certain, so you must guess. This is the safest: ${chance(risk)} to be a mine.`,
      );
    }
    const { deduction } = thought;
    const step = { ...deduction, explanation: explain(deduction, knowledge, layout.numbers) };
    if (step.safe.length > 0) return firstUnmadeStep(state, knowledge, step, proofs);
    for (const mine of step.mines) {
      knowledge.learnMine(mine);
      proofs.set(mine, step);
    }
  }
}

/** Goes back from a step that finds a safe cell to the earliest mine that it rests on and that has no flag yet. */
function firstUnmadeStep(
  state: MinesState,
  knowledge: Knowledge,
  last: Step,
  proofs: Map<number, Step>,
): Hint<MinesMove> {
  const premisesOf = ({ rule, clues }: Step): number[] =>
    rule === 'total' ? [...proofs.keys()] : clues.flatMap((clue) => knowledge.around(clue, MINE));
  const needed = new Set(premisesOf(last));
  let earliest: [number, Step] | undefined;
  for (const [mine, step] of [...proofs].reverse()) {
    if (!needed.has(mine) || coverAt(state.covers, mine) === FLAGGED) continue;
    earliest = [mine, step];
    if (last.rule !== 'total') for (const premise of premisesOf(step)) needed.add(premise);
  }
  if (!earliest) return opening(state, last.safe, last.explanation, last.clues);
  const [mine, { mines, clues, explanation }] = earliest;
  const cells = [...mines, ...clues].map((cell) => cellOf(state.field, cell));
  return { move: moveAt(state.field, 'flag', mine), cells, explanation };
}

function opening(
  { field, covers }: MinesState,
  targets: number[],
  reason: string,
  clues: number[] = [],
): Hint<MinesMove> {
  const isFlagged = coverAt(covers, targets[0]) === FLAGGED;
  return {
    move: moveAt(field, isFlagged ? 'flag' : 'open', targets[0]),
    cells: [...targets, ...clues].map((cell) => cellOf(field, cell)),
    explanation: isFlagged ? `${reason} Take the flag off first.` : reason,
  };
}

function explain({ rule, clues, safe, mines }: Deduction, knowledge: Knowledge, numbers: Uint8Array): string {
  const findsSafe = safe.length > 0;
  const isOne = (findsSafe ? safe : mines).length === 1;
  const verdict = findsSafe ? 'safe' : isOne ? 'a mine' : 'mines';
  const conclusion = `so the marked ${isOne ? 'cell is' : 'cells are'} ${verdict}.`;
  const needs = (clue: number): string => count(knowledge.missing[clue], 'more mine');
  switch (rule) {
    case 'single': {
      const number = numbers[clues[0]];
      return findsSafe
        ? `This ${number} already touches ${count(number, 'mine')}, ${conclusion}`
        : `This ${number} touches only ${count(number, 'covered cell')} that could be mined, ${conclusion}`;
    }
    case 'pair': {
      const [more, fewer] = clues;
      const first = `the ${numbers[more]}`;
      const second = `the ${numbers[more] === numbers[fewer] ? 'other ' : ''}${numbers[fewer]}`;
      const shared = count(knowledge.missing[fewer], 'mine');
      return findsSafe
        ? `At least ${shared} beside ${first} must also touch ${second}, which needs no more than that, ${conclusion}`
        : `There must be ${needs(more)} around ${first}, and ${second} allows only ${shared} in the cells that they share, ${conclusion}`;
    }
    case 'region':
      return `Every way to satisfy these ${clues.length} numbers together agrees, ${conclusion}`;
    case 'total':
      return knowledge.minesLeft === 0
        ? `Every mine is accounted for, ${conclusion}`
        : `Only ${count(knowledge.minesLeft, 'mine is', 'mines are')} left, and every way to place exactly that many agrees, ${conclusion}`;
  }
}
