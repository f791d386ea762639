import { InputError } from '../shared/errors.ts';
import type { Localizable } from '../shared/messages.ts';

/** This machine lacks something. The advice is printed under the error, one line each. */
export class SetupError extends InputError {
  constructor(
    problem: Localizable,
    readonly advice: readonly Localizable[],
  ) {
    super(problem);
  }
}
