import type { MenuItem } from 'electron';
import type { App } from '../../e2e/app.ts';
import { inMainProcess } from '../../e2e/support/main-process.ts';
import type { Begin } from './thread-tasks.ts';

/** These leave the pack, the window or the app. Opening a pack is timed by itself. */
const LEAVING = /^file\.(new|open|close|quit|show|recover|exportBackups)/;

export const CANVAS = '[role=application]';

/** Work that takes longer is cancelled. */
const PATIENCE_MS = 20_000;

/** Tries things in the real app, and takes each one back, so that the next finds the pack as it was. */
export class Designer {
  private answeredDialogs = 0;

  constructor(
    readonly app: App,
    private readonly begin: Begin,
    private readonly wanted: RegExp,
  ) {}

  /** The name covers the action, the work that it starts, and its undo. */
  async attempt(name: string, action: () => Promise<unknown>, prepare?: () => Promise<unknown>): Promise<void> {
    if (!this.wanted.test(name)) return;

    await this.begin('');
    await prepare?.();
    await this.begin(name);
    await action();
    await this.settle();
    await this.takeBack();
  }

  /** Every command of the menu bar that is enabled after `prepare`, except those that `skipped` matches. */
  async attemptCommands(skipped: RegExp, prepare: () => Promise<unknown>, prefix = ''): Promise<void> {
    await this.begin('');
    await prepare();
    await this.app.page.waitForTimeout(500);
    const ids = await inMainProcess(
      this.app.electron,
      ({ Menu }) => {
        const items: MenuItem[] = [...(Menu.getApplicationMenu()?.items ?? [])];
        for (const item of items) items.push(...(item.submenu?.items ?? []));
        return items.filter(({ id, enabled, submenu }) => id && enabled && !submenu).map(({ id }) => id);
      },
      null,
    );
    for (const id of ids.filter((each) => !LEAVING.test(each) && !skipped.test(each))) {
      await this.attempt(
        prefix + id,
        () => (id.startsWith('language.') ? this.visitLanguage(id) : this.command(id)),
        prepare,
      );
    }
  }

  /** It ends in English, as controls and running work are found by their English names. */
  private async visitLanguage(id: string): Promise<void> {
    const { page } = this.app;
    await this.command(id);
    if (id === 'language.zh-CN') await page.locator('html[lang=zh-CN]').waitFor();
    await this.command('language.en');
    await page.locator('html[lang=en]').waitFor();
  }

  /** As the menu bar sends it. The window ignores a command that is disabled. */
  async command(id: string): Promise<void> {
    await inMainProcess(
      this.app.electron,
      ({ BrowserWindow }, chosen) => BrowserWindow.getAllWindows()[0].webContents.send('event:menuChosen', chosen),
      id,
    );
    await this.frames();
  }

  /** An action that deselects, and then gives these commands. */
  readonly choosing =
    (...ids: string[]) =>
    async (): Promise<void> => {
      for (const id of ['edit.deselect', ...ids]) await this.command(id);
    };

  /** An action that drags aslant through the middle of the canvas, between two fractions of its height. */
  readonly dragging = (from: number, to: number) => async (): Promise<void> => {
    const { mouse } = this.app.page;
    await mouse.move(...(await this.pointIn(CANVAS, 0.5 + (from - 0.5) / 2, from)));
    await mouse.down();
    await mouse.move(...(await this.pointIn(CANVAS, 0.5 + (to - 0.5) / 2, to)), { steps: 4 });
    await mouse.up();
  };

  /** Chooses an item of the menu that adds a layer. */
  async addLayer(name: string | RegExp): Promise<void> {
    const { page } = this.app;
    await page.locator('button[aria-label="Add Layer"]').click();
    await page.getByRole('menu').getByRole('menuitem', { name, exact: true }).first().click();
  }

  /** The system dialogs so far have been answered. */
  async skipDialogs(): Promise<void> {
    this.answeredDialogs = (await this.app.dialogs()).length;
  }

  /** Until no work shows its progress. A system dialog is cancelled. */
  async settle(): Promise<void> {
    const { app } = this;
    const deadline = performance.now() + PATIENCE_MS;
    for (let isBusy = true; isBusy;) {
      const dialogs = await app.dialogs();
      for (const { type, buttons = [] } of dialogs.slice(this.answeredDialogs)) {
        await (type === 'open'
          ? app.answerOpen()
          : type === 'save'
            ? app.answerSave()
            : app.answerMessage(buttons[buttons.length - 1]));
      }
      this.answeredDialogs = dialogs.length;
      await this.frames();
      isBusy = await app.page.evaluate(() => document.querySelector('[aria-label="Background work"] > *') !== null);
      if (isBusy) await app.page.waitForTimeout(100);
      if (performance.now() > deadline)
        await app.page.evaluate(() =>
          document.querySelector<HTMLElement>('[aria-label="Background work"] button')?.click(),
        );
    }
    await this.untilShown();
  }

  /** Panels, charts and pictures go on appearing in later tasks, which belong to the same action. */
  async untilShown(): Promise<void> {
    for (let turn = 0; turn < 2; turn++) {
      await this.frames();
      await this.app.page.evaluate('new Promise((done) => requestIdleCallback(done, { timeout: 2000 }))');
    }
  }

  /** A fraction of the way across and down an element. */
  async pointIn(selector: string, x: number, y: number): Promise<[number, number]> {
    const box = await this.app.page.locator(selector).last().boundingBox();
    if (!box) throw new Error(`${selector} is not on screen`);
    return [box.x + box.width * x, box.y + box.height * y];
  }

  private frames(): Promise<unknown> {
    return this.app.page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  }

  private async takeBack(): Promise<void> {
    const { page } = this.app;
    const isShown = (selector: string): Promise<boolean> =>
      page.evaluate((each) => document.querySelector(each) !== null, selector);
    for (let tries = 0; tries < 3 && (await isShown('[role=dialog]')); tries++) {
      await page.keyboard.press('Escape');
      await this.frames();
    }

    await page.evaluate(() => document.activeElement instanceof HTMLInputElement && document.activeElement.blur());
    if (!(await page.locator('[aria-label="Level canvas"]').isVisible())) {
      for (const id of ['play.stop', 'table.leave', 'world.leave']) await this.command(id);
    }
    for (let tries = 0; tries < 4 && (await page.title()).startsWith('•'); tries++) await this.command('edit.undo');
  }
}
