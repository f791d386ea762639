import { expect, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { Pack } from '../shared/pack/model.ts';
import { readPack } from '../shared/puzzles/pack-file.ts';
import type { App } from './app.ts';

export type Cell = [x: number, y: number];
type Press = { button?: 'left' | 'right' | 'middle' };

/** The editor's window, driven as a designer drives it. */
export class Editor {
  constructor(readonly app: App) {}

  get page(): Page {
    return this.app.page;
  }

  get canvas(): Locator {
    return this.page.getByRole('application', { name: 'Level canvas' });
  }

  get palette(): Locator {
    return this.page.getByRole('complementary', { name: 'Palette' });
  }

  get inspector(): Locator {
    return this.page.getByRole('complementary', { name: 'Inspector' });
  }

  get levels(): Locator {
    return this.page.getByRole('listbox', { name: 'Levels', exact: true }).getByRole('option');
  }

  /** The rows of the Problems tab. */
  get problems(): Locator {
    return this.page.getByRole('list', { name: 'Problems', exact: true }).getByRole('button');
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }

  level(name: string): Locator {
    return this.levels.filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** Adds a level of the kind with this label, to a new pack if the start screen is showing. */
  async newLevel(kind: string, { name, width, height }: { name?: string; width?: number; height?: number } = {}) {
    const packName = this.page.getByLabel('Pack name');
    await expect(packName.or(this.page.getByRole('main')).first()).toBeVisible();
    await this.app.menu((await packName.isVisible()) ? 'level.new' : 'file.new');
    await this.dialog.getByRole('radio', { name: kind, exact: true }).check();
    for (const [label, value] of Object.entries({ Name: name, Width: width, Height: height })) {
      if (value !== undefined) await this.dialog.getByLabel(label, { exact: true }).fill(String(value));
    }
    await this.dialog.getByRole('button', { name: 'Create' }).click();
    await expect(this.dialog).toBeHidden();
    await expect(this.canvas).toBeVisible();
  }

  async brush(label: string) {
    await this.palette.getByRole('button', { name: label, exact: true }).click();
  }

  async tool(label: string) {
    await this.page.getByRole('group', { name: 'Tools', exact: true }).getByRole('button', { name: label }).click();
  }

  /** Types into an inspector field and presses Enter. */
  async setField(label: string, value: string | number) {
    const field = this.inspector.getByLabel(label, { exact: true });
    await field.fill(String(value));
    await field.press('Enter');
    await field.blur();
  }

  /** Where a cell's middle is on the page. Fractions reach its other parts. */
  async pointOf([x, y]: Cell): Promise<{ x: number; y: number }> {
    const view = await this.canvas.evaluate((canvas: HTMLElement) => {
      const { left, top } = canvas.getBoundingClientRect();
      const { originX, originY, zoom } = canvas.dataset;
      return { left: left + Number(originX), top: top + Number(originY), zoom: Number(zoom) };
    });
    return { x: view.left + (x + 0.5) * view.zoom, y: view.top + (y + 0.5) * view.zoom };
  }

  async hover(cell: Cell) {
    const { x, y } = await this.pointOf(cell);
    await this.page.mouse.move(x, y);
  }

  async click(cell: Cell, press: Press = {}) {
    await this.drag([cell], press);
  }

  /** Clicks each cell with this brush. */
  async paint(brush: string, ...cells: Cell[]) {
    await this.brush(brush);
    for (const cell of cells) await this.click(cell);
  }

  /** One press that jumps from cell to cell, as a fast drag does. */
  async drag([first, ...rest]: Cell[], press: Press = {}) {
    await this.hover(first);
    await this.page.mouse.down(press);
    for (const cell of rest) await this.hover(cell);
    await this.page.mouse.up(press);
  }

  /** Takes the pointer off the canvas, and with it the hover preview. */
  async leave() {
    await this.page.mouse.move(1, 1);
  }

  /** The canvas's own RGBA there; where nothing is painted it is nearly transparent. Use it with `expect.poll`. */
  async pixel(cell: Cell): Promise<number[]> {
    const point = await this.pointOf(cell);
    return this.canvas.locator('canvas').evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      const at = [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio].map(Math.floor);
      return [...canvas.getContext('2d')!.getImageData(at[0], at[1], 1, 1).data];
    }, point);
  }

  async play() {
    await this.page.keyboard.press('F5');
    await expect(this.page.getByRole('region', { name: 'Play' })).toBeVisible();
  }

  /** Saves as `path`, and reads the file back. */
  async saveAs(path: string): Promise<Pack> {
    await this.app.answerSave(path);
    await this.app.menu('file.saveAs');
    await expect(this.page).toHaveTitle(`${path.split(/[\\/]/).at(-1)} — Tilewright`);
    return readPack(readFileSync(path));
  }

  /** Saves a pack that already has its file at `path`, and reads it back. */
  async save(path: string): Promise<Pack> {
    await this.page.keyboard.press('Control+s');
    await expect(this.page).not.toHaveTitle(/^•/);
    return readPack(readFileSync(path));
  }

  /** Exports the whole pack through the dialog, in the format with this label, and waits until it is written. */
  async export(format: string | RegExp, folder: string, { switches = [] as string[] } = {}) {
    await this.page.keyboard.press('Control+Shift+E');
    await this.dialog.getByRole('radio', { name: format }).check();
    for (const name of switches) await this.dialog.getByRole('switch', { name }).click();
    await this.app.answerOpen(folder);
    await this.dialog.getByRole('button', { name: 'Choose…' }).click();
    await expect(this.dialog.getByLabel('Folder')).toContainText(folder.split(/[\\/]/).at(-1)!);
    await this.dialog.getByRole('button', { name: 'Export', exact: true }).click();
    await expect(this.page.getByText(/^Exported \d/).first()).toBeVisible({ timeout: 60_000 });
  }
}
