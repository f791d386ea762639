import { expect, type Locator } from '@playwright/test';
import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Editor } from '../editor.ts';
import type { PlayerPage } from '../player.ts';

/** Rates the open level by the name of a face, such as "Liked it", and writes a comment. */
export async function rateLevel(game: PlayerPage, face: string, comment: string): Promise<void> {
  await game.press('Rate this level');
  await game.page.click(`[role=dialog] button[aria-label="${face}"]`);
  await game.page.type('[role=dialog] textarea', comment);
  await game.press('Done');
}

/** From the menu of a page in Chromium, saves the results in a new folder inside `folder`. Returns the file's path. */
export async function sendResults(game: PlayerPage, folder: string, name = ''): Promise<string> {
  const downloadPath = mkdtempSync(join(folder, 'downloads-'));
  const browser = await game.page.browser().target().createCDPSession();
  await browser.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
  await game.press('Send results');
  await game.page.type('[role=dialog] input', name);
  await game.press('Save file');
  const saved = () => readdirSync(downloadPath).find((file) => file.endsWith('.tileresults'));
  await expect.poll(saved).toBeDefined();
  await game.press('Close');
  return join(downloadPath, saved()!);
}

/** Drops files on the middle of the editor's window. */
export async function dropFiles({ page }: Editor, ...files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
}

/** The editor's dialog of testers' results. */
export class ResultsScreen {
  readonly dialog: Locator;
  readonly attempts: Locator;

  constructor(private readonly editor: Editor) {
    this.dialog = editor.page.getByRole('dialog', { name: 'Testers’ results' });
    this.attempts = this.dialog.getByRole('list', { name: 'Attempts' }).getByRole('listitem');
  }

  /** Drops testers' files on the editor, which opens the dialog. */
  async add(...files: string[]): Promise<void> {
    await dropFiles(this.editor, ...files);
    await expect(this.dialog.getByRole('grid')).toBeVisible();
  }

  /** A level's name, attempts, wins, win rate, time, undos, hints and rating. */
  cells(level: string): Locator {
    const name = this.editor.page.getByText(level, { exact: true });
    return this.dialog.getByRole('row').filter({ has: name }).getByRole('gridcell');
  }

  /** Also closes the dialog. */
  async useAsPlayers(): Promise<void> {
    await this.dialog.getByRole('button', { name: 'Use as players’ results' }).click();
    await expect(this.editor.page.getByText(/^Set the players’ results of/)).toBeVisible();
    await this.dialog.getByRole('button', { name: 'Done' }).press('Enter');
    await expect(this.dialog).toBeHidden();
  }
}
