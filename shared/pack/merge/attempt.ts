import { InputError } from '../../errors.ts';

/** Returns the InputError that `read` throws, for a caller that has another way to go on. */
export function attempt<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
