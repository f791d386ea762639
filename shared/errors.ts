import { english, msg, translate, type Localizable } from './messages.ts';

/** Input that Tilewright refuses. Its message is for the user, so hosts show it without a stack trace. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  /** The cause, in English. */
  readonly reason: string;
  /** The place, in English. */
  readonly where: readonly string[];

  /** `places` runs from the outside in, such as the file, then the level, then the row. */
  constructor(
    readonly problem: Localizable,
    readonly places: readonly Localizable[] = [],
  ) {
    super([...places, problem].map(english).join(': '));
    this.reason = english(problem);
    this.where = places.map(english);
  }
}

/** Input past a stated limit. It is always refused, never worked around. */
export class LimitError extends InputError {}

/** Runs `read`, and puts `place` in front of any InputError's location. */
export function within<Result>(place: Localizable, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw placed(place, error);
  }
}

/** `within` for asynchronous work. */
export function withinAsync<Result>(
  place: Localizable,
  read: () => Result | Promise<Result>,
): Result | Promise<Result> {
  const result = within(place, read);
  if (!(result instanceof Promise)) return result;
  return result.catch((error: unknown) => {
    throw placed(place, error);
  });
}

function placed(place: Localizable, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new (error instanceof LimitError ? LimitError : InputError)(error.problem, [place, ...error.places]);
}

/** What went wrong and where, as plain data that can cross threads. */
export function describeError(error: unknown): Localizable {
  if (!(error instanceof InputError)) return error instanceof Error ? error.message : String(error);
  return error.places.reduceRight((rest, place) => msg('{place}: {rest}', { place, rest }), error.problem);
}

/** What went wrong and where, in the user's language. */
export function messageOf(error: unknown): string {
  return translate(describeError(error));
}
