import { expect, type Locator, type Page } from '@playwright/test';

type Cell = readonly [x: number, y: number];

/** A game as a player sees it, in the editor or in a playable pack. */
export class PlayScreen {
  readonly host: Locator;
  readonly board: Locator;
  readonly result: Locator;
  /** Where hints are explained. */
  readonly advice: Locator;

  constructor(readonly page: Page) {
    this.host = page.getByRole('region', { name: 'Play', exact: true });
    this.board = this.host.getByRole('application', { name: 'Game board' });
    this.result = this.host.getByRole('region', { name: 'Result' });
    this.advice = this.host.getByRole('status', { name: 'Advice' });
  }

  button(name: string | RegExp): Locator {
    return this.host.getByRole('button', { name, exact: true });
  }

  /** The value of a counter, a clock or a goal. */
  counter(label: string | RegExp): Locator {
    return this.host.getByRole('group', { name: label, exact: true }).locator('strong');
  }

  /** The middle of a cell, in the page's pixels. */
  async pointOf(x: number, y: number): Promise<{ x: number; y: number }> {
    await expect(this.board).toHaveAttribute('data-zoom');
    return this.board.evaluate(
      (board, cell) => {
        const { left, top } = board.getBoundingClientRect();
        const [originX, originY, zoom] = ['originX', 'originY', 'zoom'].map((name) => Number(board.dataset[name]));
        return { x: left + originX + (cell.x + 0.5) * zoom, y: top + originY + (cell.y + 0.5) * zoom };
      },
      { x, y },
    );
  }

  async click(x: number, y: number, options?: { button?: 'left' | 'right' | 'middle' }): Promise<void> {
    const point = await this.pointOf(x, y);
    await this.page.mouse.click(point.x, point.y, options);
  }

  async drag(from: Cell, to: Cell): Promise<void> {
    const [start, end] = [await this.pointOf(...from), await this.pointOf(...to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Asks for a hint, and returns its explanation. */
  async hint(): Promise<string> {
    await this.button('Hint').click();
    return this.advice.locator('[data-tone=hint]').innerText();
  }

  async useInstantSpeed(): Promise<void> {
    const toggle = this.button('Instant speed');
    if ((await toggle.getAttribute('aria-pressed')) !== 'true') await toggle.click();
  }

  /** Waits until no move is being animated. */
  async settled(): Promise<void> {
    await expect(this.host.locator('[aria-busy=true]')).toHaveCount(0);
  }
}
