import { memoize } from '../../shared/memoize.ts';
import type { GameStep } from '../../shared/puzzles/advice.ts';
import type { Rules, Turn } from '../../shared/puzzles/rules.ts';

type Answer = Turn<unknown, unknown> | null;

/** Thrown by rules that must first ask another thread. Sessions are values, so the same call can be made again. */
export class Pending extends Error {
  constructor(readonly arrival: Promise<unknown>) {
    super();
  }
}

/** Rules whose `start` and `play` run on another thread. They give an answer that has arrived, or throw `Pending`. */
export function remoteRules(
  rules: Rules,
  subject: Pick<GameStep, 'level' | 'context'>,
  ask: (step: GameStep) => Promise<Answer>,
): Rules {
  const openings = new Map<string, Answer>();
  const turnsFrom = memoize<object, Map<string, Answer>>(() => new Map());

  const answer = (known: Map<string, Answer>, question: unknown, action: GameStep['action']): Answer => {
    const key = JSON.stringify(question);
    if (known.has(key)) return known.get(key) ?? null;
    throw new Pending(ask({ ...subject, action }).then((turn) => known.set(key, turn)));
  };
  return {
    ...rules,
    start: (_level, seed) => answer(openings, seed, { seed })?.state,
    play: (state, move) => answer(turnsFrom(state as object), move, { state, move }),
  };
}
