import type { Board } from './board.ts';
import { legalMoves } from './moves.ts';
import type { Answer, Step } from './win.ts';

/** A search that has proved a win, and can follow it. */
export interface Prover {
  readonly board: Board;
  /** The attacker's move in a position that is won within `most` moves. */
  answer(most: number): Answer;
}

/** Lists a proved win with every defence. Once `isFull`, which is given the defences so far, it follows only the longest. */
export function listSolution(prover: Prover, key: Answer, isFull: (defences: number) => boolean): Step<number>[] {
  const { board } = prover;
  const steps: Step<number>[] = [];
  const stepAt = new Map<string, number>();
  let listed = 0;

  const add = ({ move, moves }: Answer): number => {
    const position = board.key.join();
    // An answer that is quicker than the listed one gets a step of its own, so that every line keeps getting shorter.
    const known = stepAt.get(position);
    if (known !== undefined && steps[known].moves <= moves) return known;
    const step: Step<number> = { move, moves, defences: [] };
    const index = steps.push(step) - 1;
    stepAt.set(position, index);
    board.after(move, () => {
      const replies = legalMoves(board)
        .map((reply) => ({ reply, answer: board.after(reply, () => prover.answer(moves - 1)) }))
        .sort((a, b) => b.answer.moves - a.answer.moves);
      if (replies.length > 1 && isFull(listed)) step.abridged = true;
      const kept = step.abridged ? replies.slice(0, 1) : replies;
      listed += kept.length;
      step.defences = kept.map(({ reply, answer }) => ({ move: reply, answer: board.after(reply, () => add(answer)) }));
    });
    step.defences.sort((a, b) => steps[b.answer].moves - steps[a.answer].moves);
    step.moves = 1 + (step.defences.length > 0 ? steps[step.defences[0].answer].moves : 0);
    return index;
  };
  add(key);
  return steps;
}
