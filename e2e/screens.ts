import { expect, type Locator } from '@playwright/test';
import { join } from 'node:path';
import { resources } from '../electron/files/resources.ts';
import { builtInKinds } from '../shared/puzzles/registry.ts';
import type { App } from './app.ts';

/** A level of the sample pack for each kind. Each is seen with every tab of the dock, and in play. */
const levelIds = [...builtInKinds.map(({ name }) => `${name}-01`), 'sokoban-01', 'world-village'];

/** Commands that take over the window, each with the command that leaves it. */
const modes = { 'world.show': 'world.leave', 'table.show': 'table.leave' };

/** Any other command that opens a dialog is found in the menus, by the ellipsis of its label. */
const dialogsWithoutEllipsis = ['help.shortcuts', 'level.contactSheet'];

/** The files to choose for commands that ask for one before they show their dialog. */
const files: Record<string, string> = {
  'art.addTileset': 'assets/art/terrain/classic.png',
  'art.addSkinFromSheet': 'assets/art/terrain/classic.png',
  'file.import': 'fixtures/cases/match3-x-holes/level.csv',
};

/** Besides tabs, the controls that show other parts of a dialog. Each is clicked in turn. */
const parts: Record<string, string> = {
  'file.exportAs': 'input[type=radio]',
  'match3.pieces': ':nth-match(nav button, 2)',
};

/** These need the clipboard before they show anything. */
const skipped = ['file.pasteAsLevel'];

/** Shows the editor's screens one by one, in any language, and calls `visit` on each. */
export async function walkScreens(app: App, visit: (screen: string) => Promise<void>): Promise<void> {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const seen = new Set(skipped);

  const visitTabs = async (screen: string, within: Locator): Promise<void> => {
    await visit(screen);
    const tabs = within.getByRole('tab');
    const first = await tabs.evaluateAll((all) => all.findIndex((tab) => tab.ariaSelected === 'true'));
    for (const [index, tab] of (await tabs.all()).entries()) {
      if (index === first) continue;
      await tab.click();
      await visit(`${screen}, tab ${index + 1}`);
    }
  };

  const visitDialog = async (command: string): Promise<void> => {
    const before = (await app.dialogs()).length;
    if (files[command]) await app.answerOpen(join(resources.root, files[command]));
    await app.menu(command);
    const native = async () => (files[command] ? undefined : (await app.dialogs()).at(before));
    await expect.poll(async () => (await dialog.isVisible()) || native(), { message: command }).toBeTruthy();
    const type = (await native())?.type;
    if (type) return type === 'save' ? app.answerSave() : app.answerOpen();
    await visitTabs(command, dialog);
    for (const [index, part] of (parts[command] ? await dialog.locator(parts[command]).all() : []).entries()) {
      await part.click();
      await visitTabs(`${command}, part ${index + 1}`, dialog);
    }
    // A tooltip takes the first Escape, and a dialog with changes asks before it discards them.
    const discard = page.locator('[role=dialog]').nth(1).locator('[data-variant=primary]');
    await expect(async () => {
      await page.keyboard.press('Escape');
      if (await discard.isVisible()) await discard.click();
      await expect(dialog).toBeHidden({ timeout: 500 });
    }).toPass();
  };

  const visitNewDialogs = async (): Promise<void> => {
    for (const { id, label, enabled } of await app.menuItems()) {
      if (!id || !enabled || seen.has(id) || !(label.endsWith('…') || dialogsWithoutEllipsis.includes(id))) continue;
      seen.add(id);
      await visitDialog(id);
    }
  };

  await page.locator('main canvas').first().waitFor();
  await visit('start screen');
  await app.menu('file.openSample');
  const search = page.getByRole('searchbox').first();
  for (const id of levelIds) {
    await search.fill(id);
    await search.press('Enter');
    // Its badge shows that the report is ready.
    await page.getByRole('option', { selected: true }).getByRole('img').last().waitFor();
    await visitTabs(`editing ${id}`, page.locator('body'));
    await visitNewDialogs();
    await app.menu('play.start');
    await expect.poll(async () => (await app.menuItems()).find(({ id }) => id === 'play.restart')?.enabled).toBe(true);
    await visit(`playing ${id}`);
    await app.menu('play.stop');
  }
  await search.fill('');
  for (const [show, leave] of Object.entries(modes)) {
    await app.menu(show);
    await expect.poll(async () => (await app.menuItems()).find(({ id }) => id === leave)?.enabled).toBe(true);
    await visitTabs(show, page.locator('body'));
    await visitNewDialogs();
    await app.menu(leave);
  }
}
