/** Input that Tilewright refuses. Its message is for the user, so hosts show it without a stack trace. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  /** `where` runs from the outside in, such as the file, then the level, then the row. */
  constructor(
    readonly reason: string,
    readonly where: readonly string[] = [],
  ) {
    super([...where, reason].join(': '));
  }
}

/** Runs `read`, and puts `place` in front of any InputError's location. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, [place, ...error.where]) : error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
