import { msg, type Message } from '../../messages.ts';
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

/** A deduction with its explanation. The text is made at once, because later deductions change the numbers. */
interface Step extends Deduction {
  explanation: Message;
}

/** The next step toward a safe cell. Flags are never trusted: they only show which steps the player has already made. */
export function hintFor(state: MinesState): Hint<MinesMove> | null {
  const { field, covers, layout, start } = state;
  if (outcomeOf(state)) return null;
  if (!layout)
    return opening(state, [mostCentral(field, field.land)], msg('The first cell that you open is always safe.'));
  if (start !== null && coverAt(covers, start) !== OPEN) return opening(state, [start], msg('The start cell is safe.'));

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
        explanation: msg('No simple step is left, and the board is too tangled to search in full.'),
      };
    }
    if (thought.type === 'stuck') {
      const { cell, risk } = safestCell(knowledge, thought.odds);
      return opening(
        state,
        [cell],
        msg('No cell is certain, so you must guess. This is the safest: {risk} to be a mine.', { risk: chance(risk) }),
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

/** Goes back from a step that finds a safe cell to the earliest mine that it depends on and that has no flag yet. */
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
  reason: Message,
  clues: number[] = [],
): Hint<MinesMove> {
  const isFlagged = coverAt(covers, targets[0]) === FLAGGED;
  return {
    move: moveAt(field, isFlagged ? 'flag' : 'open', targets[0]),
    cells: [...targets, ...clues].map((cell) => cellOf(field, cell)),
    explanation: isFlagged ? msg('{reason} Take the flag off first.', { reason }) : reason,
  };
}

function explain(deduction: Deduction, knowledge: Knowledge, numbers: Uint8Array): Message {
  const values = {
    reason: reasonFor(deduction, knowledge, numbers),
    cells: deduction.safe.length || deduction.mines.length,
  };
  return deduction.safe.length > 0
    ? msg('{reason}, so the marked {cells, plural, one {cell is} other {cells are}} safe.', values)
    : msg('{reason}, so the marked {cells, plural, one {cell is a mine} other {cells are mines}}.', values);
}

function reasonFor({ rule, clues, safe }: Deduction, knowledge: Knowledge, numbers: Uint8Array): Message {
  const findsSafe = safe.length > 0;
  switch (rule) {
    case 'single': {
      const number = numbers[clues[0]];
      return findsSafe
        ? msg('This {number} already touches {number, plural, one {# mine} other {# mines}}', { number })
        : msg(
            'This {number} touches only {number, plural, one {# covered cell} other {# covered cells}} that could be mined',
            { number },
          );
    }
    case 'pair': {
      const [first, second] = clues.map((clue) => numbers[clue]);
      const [needed, shared] = clues.map((clue) => knowledge.missing[clue]);
      const values = { first, second, needed, shared, alike: String(first === second) };
      return findsSafe
        ? msg(
            'At least {shared, plural, one {# mine} other {# mines}} beside the {first} must also touch {alike, select, true {the other {second}} other {the {second}}}, which needs no more than that',
            values,
          )
        : msg(
            'There must be {needed, plural, one {# more mine} other {# more mines}} around the {first}, and {alike, select, true {the other {second}} other {the {second}}} allows only {shared, plural, one {# mine} other {# mines}} in the cells that they share',
            values,
          );
    }
    case 'region':
      return msg('Every way to satisfy these {clues} numbers together agrees', { clues: clues.length });
    case 'total':
      return knowledge.minesLeft === 0
        ? msg('Every mine is accounted for')
        : msg(
            'Only {left, plural, one {# mine is} other {# mines are}} left, and every way to place exactly that many agrees',
            { left: knowledge.minesLeft },
          );
  }
}
