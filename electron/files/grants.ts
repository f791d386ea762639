import { resolve } from 'pathe';
import { InputError } from '../../shared/errors.ts';

/** The paths that the user chose, and the images that the files they opened refer to. */
export class Grants {
  private readonly paths = new Set<string>();

  /** Returns the path as the editor spells it: absolute, with forward slashes. */
  allow(path: string): string {
    const absolute = resolve(path);
    this.paths.add(absolute);
    return absolute;
  }

  require(path: string): string {
    const absolute = resolve(path);
    if (!this.paths.has(absolute)) throw new InputError('it was not chosen in this window', [path]);
    return absolute;
  }
}
