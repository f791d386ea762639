import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { onTestFinished } from 'vitest';
import { runExport } from '../../../electron/files/exchange/export.ts';
import { dirname, join } from '../../paths.ts';

/** A folder with these files in it, which is deleted after the test. */
export function folderWith(files = {}) {
  const folder = join(mkdtempSync(join(tmpdir(), 'tilewright-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function filesIn(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/** Exports to a new folder, and returns it. */
export async function exported(pack, format, options = {}) {
  const folder = folderWith();
  await runExport(pack, { format, ...options }, folder);
  return folder;
}

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
