import { describeError, InputError } from './errors.ts';
import type { Localizable } from './messages.ts';

/** An error as plain data. One that is thrown across threads or processes would keep only its English text. */
export interface Failure {
  problem: Localizable;
  /** Only an InputError has them. */
  places?: readonly Localizable[];
  stack?: string;
}

/** What a call to another thread or process gave. */
export type Reply<Value = unknown> = { value: Value } | { failure: Failure };

export async function replyOf<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof InputError) return { failure: { problem: error.problem, places: error.places } };
    return { failure: { problem: describeError(error), stack: error instanceof Error ? error.stack : undefined } };
  }
}

/** Returns the value, or throws the error again on this thread. */
export function valueOf<Value>(reply: Reply<Value>): Value {
  if ('value' in reply) return reply.value;
  const { problem, places, stack } = reply.failure;
  if (places || typeof problem !== 'string') throw new InputError(problem, places);
  throw new Error(problem, { cause: stack });
}
