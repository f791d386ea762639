import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');

/** Builds the command as it ships, once for all of its test files. */
export function setup({ provide }) {
  // The command finds its art through the package that it lies in.
  mkdirSync(join(root, 'dist'), { recursive: true });
  const bundle = mkdtempSync(join(root, 'dist/cli-test-'));
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build-cli.ts', bundle], { cwd: root });
  provide('commandFolder', bundle);
  return () => rmSync(bundle, { recursive: true });
}
