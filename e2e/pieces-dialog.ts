import type { Locator } from '@playwright/test';
import type { Editor } from './editor.ts';

/** The dialog of a pack's match-3 pieces. */
export class PiecesDialog {
  readonly root: Locator;

  constructor(private readonly editor: Editor) {
    this.root = editor.page.getByRole('dialog', { name: 'Match-3 pieces' });
  }

  async open() {
    await this.editor.palette.getByRole('button', { name: 'Add or change pieces…' }).click();
  }

  press(name: string) {
    return this.root.getByRole('button', { name, exact: true }).click();
  }

  tab(name: string) {
    return this.root.getByRole('tab', { name }).click();
  }

  async add(name: string) {
    await this.press('Add a piece');
    await this.root.getByRole('group').getByRole('button', { name, exact: true }).click();
  }

  async choose(button: string, item: string) {
    await this.press(button);
    await this.editor.page.getByRole('menuitem', { name: item, exact: true }).click();
  }

  async fill(label: string, value: string) {
    await this.root.getByLabel(label, { exact: true }).fill(value);
    await this.editor.page.keyboard.press('Enter');
  }

  figure(label: string): Locator {
    return this.root.getByRole('group', { name: label, exact: true }).locator('strong');
  }

  /** Taps the trial board's cells in turn, until one is a move. */
  async tapAGroup() {
    const board = this.root.getByRole('application', { name: 'Game board' });
    await board.focus();
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight']) {
      await board.press(key);
      await board.press('Enter');
      if ((await this.figure('Moves').innerText()) !== '30') return;
    }
  }
}
