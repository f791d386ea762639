import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import { absolutePath, chosenPath } from './locations.ts';

/** The paths that the user chose, and the images that the files they opened refer to. */
export class Grants {
  /** The folder of the window's pack, once it has a file. */
  packFolder?: string;
  private readonly paths = new Set<string>();

  /** Returns the path as the editor spells it: absolute, with forward slashes. */
  allow(path: string): string {
    const absolute = absolutePath(path);
    this.paths.add(absolute);
    return absolute;
  }

  /** The same for a file that the user has just picked, which a pack may come to refer to. */
  allowChosen(path: string): string {
    return this.allow(chosenPath(path, this.packFolder));
  }

  require(path: string): string {
    const absolute = absolutePath(path);
    if (!this.paths.has(absolute)) throw new InputError(msg('it was not chosen in this window'), [path]);
    return absolute;
  }
}
