import { _electron, type Page } from '@playwright/test';
import { dirname, join } from 'node:path';
import { requireRuntime } from '../../cli/launcher/runtime.ts';
import { windowEnvironment } from './display.ts';

/** Opens a file in a plain browser window, which has nothing of the editor. Throws the first error of the page. */
export async function inBrowser(file: string, visit: (page: Page) => Promise<void>): Promise<void> {
  const { executable, flags } = requireRuntime();
  const main = join(import.meta.dirname, 'game-window.mjs');
  const browser = await _electron.launch({
    executablePath: executable,
    args: [main, ...flags, `--user-data-dir=${join(dirname(file), 'profile')}`, file],
    env: await windowEnvironment(),
  });
  try {
    const errors: Error[] = [];
    browser.context().on('weberror', (report) => errors.push(report.error()));
    await visit(await browser.firstWindow());
    if (errors.length > 0) throw errors[0];
  } finally {
    await browser.close();
  }
}
