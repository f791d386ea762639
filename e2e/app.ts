import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import type { BrowserWindow, Menu, MenuItem } from 'electron';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { requireRuntime } from '../cli/launcher/runtime.ts';
import { resources } from '../electron/files/resources.ts';
import { answerDialog, scriptDialogs, shownDialogs, type ShownDialog } from './support/dialogs.ts';
import { windowEnvironment } from './support/display.ts';
import { inMainProcess } from './support/main-process.ts';

export { expect };

export interface LaunchOptions {
  /** A pack or an importable file, given on the command line. */
  pack?: string;
  /** Of the page, in CSS pixels. */
  size?: { width: number; height: number };
  scale?: number;
  theme?: 'dark' | 'light';
  /** Given as `--lang`, and English by default. With null, the app goes by its setting and the system. */
  language?: string | null;
  /** More environment variables. */
  env?: Record<string, string>;
  /** A packaged build to run in place of the checkout's. */
  executable?: string;
}

/** The real app with its own user-data folder. Scripts outside the test runner use it too. */
export class App {
  electron!: ElectronApplication;
  /** The first window. A restart replaces it. */
  page!: Page;
  /** Uncaught errors of every window. */
  readonly errors: string[] = [];
  readonly userData = temporaryFolder();
  /** Kept apart, as Playwright forgets it when the app quits. There is none if the launch failed. */
  private child?: ChildProcess;

  private constructor(private options: LaunchOptions) {}

  static async launch(options: LaunchOptions = {}): Promise<App> {
    const app = new App(options);
    try {
      await app.start();
    } catch (error) {
      await app.dispose();
      throw error;
    }
    return app;
  }

  /** How a shell would start this app, with the same user data. */
  commandLine(...files: string[]): { executablePath: string; args: string[] } {
    const { executable, scale = 1, language = 'en' } = this.options;
    const runtime = requireRuntime();
    const switches = [...runtime.flags, `--user-data-dir=${this.userData}`, `--force-device-scale-factor=${scale}`];
    if (language) switches.push(`--lang=${language}`);
    return executable
      ? { executablePath: executable, args: [...switches, ...files] }
      : { executablePath: runtime.executable, args: [resources.root, ...switches, ...files] };
  }

  /** On a busy machine, Chromium now and then starts a window that never draws a frame. Only a new start helps. */
  private async start(): Promise<void> {
    await this.startOnce();
    const frame = this.page.waitForFunction(() => new Promise(requestAnimationFrame), null, { timeout: 20_000 });
    if (await frame.then(Boolean, () => false)) return;
    console.warn('The window drew no frame, so the app is started again.');
    await this.kill();
    await this.startOnce();
  }

  private async startOnce(): Promise<void> {
    const { pack, size = { width: 1440, height: 900 }, theme = 'dark' } = this.options;
    this.electron = await _electron.launch({
      ...(pack ? this.commandLine(pack) : this.commandLine()),
      cwd: this.userData,
      env: { ...(await windowEnvironment()), ...this.options.env },
      colorScheme: theme,
      timeout: 120_000,
    });
    this.child = this.electron.process();
    this.electron
      .context()
      .on('weberror', (report) => this.errors.push(report.error().stack ?? report.error().message));
    this.electron.context().setDefaultTimeout(60_000);
    this.page = await this.electron.firstWindow({ timeout: 120_000 });
    await scriptDialogs(this.electron);
    // The page shows its main area once it listens for keys and has opened its file.
    await this.page.locator('main').waitFor({ state: 'attached', timeout: 120_000 });
    await this.resize(size);
  }

  async resize(size: { width: number; height: number }): Promise<void> {
    await expect(async () => {
      const window = await this.electron.browserWindow(this.page);
      await window.evaluate((native: BrowserWindow, { width, height }) => native.setContentSize(width, height), size);
      expect(await this.page.evaluate(() => ({ width: innerWidth, height: innerHeight }))).toEqual(size);
    }).toPass({ timeout: 120_000 });
  }

  /** Ends the app at once, as a power cut would. */
  async kill(): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    const exited = once(child, 'exit');
    // Playwright starts it as the leader of a process group, which holds its helpers too.
    if (process.platform === 'win32') child.kill('SIGKILL');
    else process.kill(-child.pid!, 'SIGKILL');
    await exited;
  }

  /** Quits as a user would, unless it has ended already, and starts again with the same user data. */
  async restart(options: LaunchOptions = {}): Promise<Page> {
    await this.electron.close();
    this.options = { ...this.options, pack: undefined, ...options };
    await this.start();
    return this.page;
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.userData, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Answers the next Open dialog, or the one that is showing. No paths cancel it. */
  answerOpen(...paths: string[]): Promise<void> {
    return answerDialog(this.electron, 'open', paths);
  }

  /** The same for a Save dialog. */
  answerSave(path?: string): Promise<void> {
    return answerDialog(this.electron, 'save', path ? [path] : []);
  }

  /** The same for a message box, by the label of a button. */
  answerMessage(button: string): Promise<void> {
    return answerDialog(this.electron, 'message', [button]);
  }

  /** Every native dialog so far. */
  dialogs(): Promise<ShownDialog[]> {
    return shownDialogs(this.electron);
  }

  /** Every item of the native menu bar, with the menus themselves. */
  menuItems(): Promise<{ id?: string; label: string; enabled: boolean; checked: boolean }[]> {
    return inMainProcess(this.electron, ({ Menu }) => {
      const items: MenuItem[] = [...((Menu.getApplicationMenu() as Menu | null)?.items ?? [])];
      for (const item of items) items.push(...(item.submenu?.items ?? []));
      return items.map(({ id, label, enabled, checked }) => ({ id, label, enabled, checked }));
    });
  }

  /** Chooses a native menu item by its command's id or by its label, as soon as it is enabled. */
  async menu(command: string): Promise<void> {
    const choose = (): Promise<boolean> =>
      inMainProcess(
        this.electron,
        ({ Menu }, command) => {
          const items: MenuItem[] = [...((Menu.getApplicationMenu() as Menu | null)?.items ?? [])];
          for (const item of items) items.push(...(item.submenu?.items ?? []));
          const item = items.find(({ id, label, enabled }) => enabled && (id === command || label === command));
          item?.click();
          return item !== undefined;
        },
        command,
      );
    await expect.poll(choose, { message: `an enabled menu item "${command}"`, timeout: 30_000 }).toBe(true);
    await this.messagesDelivered();
  }

  /** Keys and clicks reach the page by another way than the menu's messages, and could overtake them. */
  private async messagesDelivered(): Promise<void> {
    const delivered = this.electron.evaluate(({ BrowserWindow }) =>
      Promise.all(BrowserWindow.getAllWindows().map(({ webContents }) => webContents.executeJavaScript('0'))),
    );
    // The command may close its window, which then never answers.
    await Promise.race([delivered.catch(() => {}), setTimeout(3000, undefined, { ref: false })]);
  }
}

function temporaryFolder(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), 'tilewright-')));
}

interface Fixtures {
  /** An empty folder, deleted after the test. */
  folder: string;
  launch(options?: LaunchOptions): Promise<App>;
  /** The app on its start screen. */
  app: App;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = temporaryFolder();
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },

  // Depends on the folder so that the apps end before it is deleted.
  launch: async ({ folder }, use, testInfo) => {
    void folder;
    const apps: App[] = [];
    await use(async (options) => {
      const app = await App.launch(options);
      apps.push(app);
      return app;
    });
    for (const [index, app] of apps.entries()) {
      if (testInfo.status !== testInfo.expectedStatus) {
        await app.page.screenshot({ path: testInfo.outputPath(`failed-${index}.png`), timeout: 5000 }).catch(() => {});
      }
      await app.dispose();
    }
    expect(apps.flatMap((app) => app.errors)).toEqual([]);
  },

  app: async ({ launch }, use) => use(await launch()),
});
