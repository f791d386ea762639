import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { basename, dirname, join, normalize } from '../../shared/paths.ts';

/** A path that the user gave, as the editor spells it: absolute, with forward slashes. */
export function absolutePath(path: string): string {
  return normalize(resolve(path));
}

/** The same with every link followed, as far as the path exists. A mapped drive keeps its letter. */
export function realPath(path: string): string {
  const absolute = absolutePath(path);
  try {
    return normalize(realpathSync(absolute));
  } catch {
    const folder = dirname(absolute);
    return folder === absolute ? absolute : join(realPath(folder), basename(absolute));
  }
}

/** The folder that a pack's image paths start from. Through a link, that is where the file really is. */
export function packFolder(path: string): string {
  return dirname(realPath(path));
}

/**
 * The path of a chosen file, in the form that gives a pack the shortest reference to it. Links that lead to its folder
 * are followed, except those inside the pack's own folder, `home`, which the designer has put there to be used.
 */
export function chosenPath(path: string, home?: string): string {
  const absolute = absolutePath(path);
  if (dirname(absolute) === absolute) return absolute;
  for (let folder = dirname(absolute); home !== undefined; folder = dirname(folder)) {
    if (realPath(folder) === home) return join(home, absolute.slice(folder.length));
    if (dirname(folder) === folder) break;
  }
  return join(realPath(dirname(absolute)), basename(absolute));
}
