import { InputError } from '../../errors.ts';

/** Returns the InputError that `read` throws instead of throwing it, for a caller that has a fallback. */
export function attempt<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
