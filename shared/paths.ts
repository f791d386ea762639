// eslint-disable-next-line no-restricted-imports
import { basename, extname, normalizeString } from 'pathe';

// Paths of any system, written with forward slashes. pathe's own `resolve`, `join`, `relative` and `dirname` damage
// Windows' shares and drive roots, so these keep the root apart.

export { basename, extname };

/** A network share, a Windows drive, or `/`. */
const ROOT = /^(?:\/\/[^/]+\/[^/]+(?:\/|$)|[a-z]:(?:\/|$)|\/)/i;

interface Parts {
  /** Ends in a slash. Empty for a relative path. */
  root: string;
  names: string[];
}

function split(path: string): Parts {
  const slashed = path.replaceAll('\\', '/');
  const found = ROOT.exec(slashed)?.[0] ?? '';
  const root = found.replace(/^[a-z]:/, (drive) => drive.toUpperCase()).replace(/(?<=[^/])$/, '/');
  return { root, names: namesIn(slashed.slice(found.length), root) };
}

/** Without `.` and `..`, except where a relative path starts by going up. */
function namesIn(path: string, root: string): string[] {
  return normalizeString(path.replaceAll('\\', '/'), root === '')
    .split('/')
    .filter(Boolean);
}

function pathOf({ root, names }: Parts): string {
  return root + names.join('/') || '.';
}

export function normalize(path: string): string {
  return pathOf(split(path));
}

export function isAbsolute(path: string): boolean {
  return split(path).root !== '';
}

export function join(...paths: string[]): string {
  const [first = '', ...rest] = paths.filter(Boolean);
  const { root, names } = split(first);
  return pathOf({ root, names: namesIn([...names, ...rest].join('/'), root) });
}

/** Resolves a path that is written in a file in `folder`. On Windows, `/art` stays on the folder's drive or share. */
export function resolve(folder: string, reference: string): string {
  const { root } = split(reference);
  if (root === '') return join(folder, reference);
  return root === '/' ? join(split(folder).root, reference) : normalize(reference);
}

/** The relative path from a folder to a path, both absolute. A path on another drive or share stays absolute. */
export function relative(folder: string, path: string): string {
  const [from, to] = [split(folder), split(path)];
  const isSame = (a: string, b = ''): boolean => (from.root === '/' ? a === b : a.toLowerCase() === b.toLowerCase());
  if (!isSame(from.root, to.root)) return pathOf(to);
  let common = 0;
  while (common < from.names.length && isSame(from.names[common], to.names[common])) common++;
  return [...from.names.slice(common).map(() => '..'), ...to.names.slice(common)].join('/');
}

/** A root is its own folder. */
export function dirname(path: string): string {
  const { root, names } = split(path);
  return pathOf({ root, names: names.slice(0, -1) });
}

/** `base` is `name` and `ext` together. */
export function parse(path: string): { base: string; name: string; ext: string } {
  const base = basename(path);
  const ext = extname(base);
  return { base, name: base.slice(0, base.length - ext.length), ext };
}
