import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { onTestFinished } from 'vitest';
import { join } from '../../../shared/paths.ts';

/** An empty folder that lasts for the current test. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tilewright-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder);
}
