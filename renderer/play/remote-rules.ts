import { withDelta, type Delta } from '../../shared/delta.ts';
import { memoize } from '../../shared/memoize.ts';
import { emptyContext } from '../../shared/pack/context.ts';
import type { GameStep } from '../../shared/puzzles/advice.ts';
import type { Rules, Turn } from '../../shared/puzzles/rules.ts';

type Answer = Turn<unknown, unknown> | null;
type Subject = Pick<GameStep, 'level' | 'context'>;

/** Thrown by rules that must first ask another thread. Sessions are values, so the same call can be made again. */
export class Pending extends Error {
  private readonly controller = new AbortController();
  readonly arrival: Promise<unknown>;

  constructor(ask: (signal: AbortSignal) => Promise<unknown>) {
    super();
    this.arrival = ask(this.controller.signal);
  }

  get isCancelled(): boolean {
    return this.controller.signal.aborted;
  }

  cancel(): void {
    this.controller.abort();
  }
}

export function startsRemotely(rules: Rules, { level, context }: Subject): boolean {
  return rules.runsScript === true || rules.startsSlowly?.(level, context) === true;
}

/** Rules that leave scripts and slow steps to another thread. For those they give an answer that has arrived, or throw `Pending`. */
export function remoteRules(
  rules: Rules,
  subject: Subject,
  ask: (step: GameStep, signal: AbortSignal) => Promise<Answer>,
): Rules {
  const openings = new Map<string, Answer>();
  const turnsFrom = memoize<object, Map<string, Answer>>(() => new Map());

  const answer = (known: Map<string, Answer>, key: string, find: (signal: AbortSignal) => Promise<Answer>): Answer => {
    if (known.has(key)) return known.get(key) ?? null;
    throw new Pending((signal) => find(signal).then((turn) => known.set(key, turn)));
  };
  const askForMove = async (state: unknown, move: unknown, signal: AbortSignal): Promise<Answer> => {
    const action = { state, move };
    if (rules.runsScript) return ask({ ...subject, action }, signal);
    const turn = await ask(
      { level: { ...subject.level, planes: {} }, context: emptyContext, action, asDelta: true },
      signal,
    );
    return turn && { ...turn, state: withDelta(state, turn.state as Delta) };
  };
  return {
    ...rules,
    start: (level, seed, context) =>
      startsRemotely(rules, subject)
        ? answer(openings, String(seed), (signal) => ask({ ...subject, action: { seed } }, signal))?.state
        : rules.start(level, seed, context),
    play(state, move) {
      const [known, key] = [turnsFrom(state as object), JSON.stringify(move)];
      if (!rules.runsScript && !known.has(key) && !rules.playsSlowly?.(state, move)) return rules.play(state, move);
      return answer(known, key, (signal) => askForMove(state, move, signal));
    },
  };
}
