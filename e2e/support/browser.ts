import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { requireRuntime } from '../../cli/launcher/runtime.ts';
import { windowEnvironment } from './display.ts';

export const browserNames = ['Chromium', 'Firefox'] as const;

export type BrowserName = (typeof browserNames)[number];

const TIMEOUT = 120_000;

/**
 * Runs `visit` in a plain browser, which has nothing of the editor. Throws the first error of any page. Puppeteer
 * drives it, because Playwright can drive only its own build of Firefox.
 */
export async function inBrowser(
  name: BrowserName,
  folder: string,
  visit: (openTab: () => Promise<Page>) => Promise<void>,
): Promise<void> {
  const userDataDir = join(folder, 'profile');
  const browser = await (name === 'Firefox' ? launchFirefox(userDataDir) : launchChromium(userDataDir, folder));
  const errors: unknown[] = [];
  const openTab = async (): Promise<Page> => {
    const page = await (name === 'Firefox' ? browser.newPage() : openWindow(browser));
    page.on('pageerror', (error) => errors.push(error));
    return page;
  };
  try {
    await visit(openTab);
    if (errors.length > 0) throw errors[0];
  } finally {
    await browser.close();
  }
}

function launchFirefox(userDataDir: string): Promise<Browser> {
  const installed = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['firefox-esr', 'firefox'].map((program) => join(folder, program)))
    .find((path) => existsSync(path));
  const executablePath = process.env.FIREFOX ?? installed;
  if (!executablePath) throw new Error('Install firefox-esr, or set FIREFOX to the path of a Firefox.');
  return puppeteer.launch({ browser: 'firefox', executablePath, userDataDir, timeout: TIMEOUT });
}

/** Electron is the Chromium that is at hand. */
async function launchChromium(userDataDir: string, folder: string): Promise<Browser> {
  const { executable, flags } = requireRuntime();
  const blankPage = join(folder, 'blank.html');
  writeFileSync(blankPage, '<main>Ready</main>');
  const switches = [...flags, `--user-data-dir=${userDataDir}`, '--remote-debugging-port=0'];
  return puppeteer.launch({
    executablePath: executable,
    ignoreDefaultArgs: true,
    args: [join(import.meta.dirname, 'game-window.mjs'), ...switches, blankPage],
    env: await windowEnvironment(),
    timeout: TIMEOUT,
  });
}

/** Electron does not open a tab on request, but a page can open a window. */
async function openWindow(browser: Browser): Promise<Page> {
  const pageAt = async (isWanted: (url: string) => boolean): Promise<Page> =>
    (await (await browser.waitForTarget((target) => isWanted(target.url()))).page())!;
  const opener = await pageAt((url) => url.endsWith('blank.html'));
  await opener.waitForSelector('main');
  const address = `about:blank#${randomUUID()}`;
  await opener.evaluate((url) => void open(url, '_blank', 'width=1000,height=800'), address);
  return pageAt((url) => url === address);
}
