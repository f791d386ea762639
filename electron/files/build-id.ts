import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, normalize } from '../../shared/paths.ts';
import { digestOf } from './digest.ts';

/** The bundlers put the `sourceDigest` here. It is not declared when the program runs from its source. */
declare const BUILD_ID: string | undefined;

/** Changes with any code that a report may depend on. An app and a command that are built from one source share it. */
export function buildId(root: string): string {
  return typeof BUILD_ID === 'string' ? BUILD_ID : sourceDigest(root);
}

export function sourceDigest(root: string): string {
  const core = readdirSync(join(root, 'shared'), { recursive: true, encoding: 'utf8' })
    .map((name) => join('shared', normalize(name)))
    .filter((name) => /(?<!\.test)\.ts$/.test(name));
  const paths = [...core.sort(), 'package-lock.json'].map((name) => join(root, name));
  return digestOf(paths.map((path) => (existsSync(path) ? digestOf(readFileSync(path)) : '')).join());
}
