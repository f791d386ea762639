import { expect } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import type { Point, Rect } from '../shared/grid/grid.ts';

export const screens = {
  desktop: { width: 900, height: 700 },
  upright: { width: 360, height: 640, hasTouch: true },
  sideways: { width: 756, height: 308, hasTouch: true },
};

export const BOARD = '[role=application][data-zoom]';
export const RESULT = '[aria-label=Result]';
export const HINT = '[data-tone=hint]';

/** Longer than the pause within a double tap. */
const BETWEEN_TAPS_MS = 550;
/** Long enough for the next screen to appear. */
const WITHIN_DOUBLE_TAP_MS = 80;

export const button = (name: string): string =>
  `::-p-xpath(//button[@aria-label="${name}" or normalize-space()="${name}" or strong[contains(., "${name}")]])`;
export const counter = (label: string): string => `[role=group][aria-label="${label}"] strong`;

/** A playable pack as a tester sees it, in any browser. */
export class PlayerPage {
  private constructor(
    readonly page: Page,
    private readonly byTouch: boolean,
  ) {}

  static async open(page: Page, file: string, screen: keyof typeof screens, hash = ''): Promise<PlayerPage> {
    await page.setViewport(screens[screen]);
    await page.goto(pathToFileURL(file).href + hash);
    await page.waitForSelector('main');
    return new PlayerPage(page, screen !== 'desktop');
  }

  /** Null if there is no such element. */
  async text(selector: string): Promise<string | null> {
    return (await (await this.page.$(selector))?.evaluate((element) => element.textContent)) ?? null;
  }

  shows(selector: string, text: string): Promise<void> {
    return expect.poll(() => this.text(selector), { message: selector }).toContain(text);
  }

  async boxOf(selector: string): Promise<Rect> {
    const element = await this.page.waitForSelector(selector);
    return element!.evaluate((found) => found.getBoundingClientRect().toJSON() as Rect);
  }

  /** Where a cell is, in the page's pixels. */
  async cell(x: number, y: number): Promise<Rect> {
    const board = await this.page.waitForSelector(BOARD);
    const { left, top, zoom } = await board!.evaluate((element) => {
      const [box, { dataset }] = [element.getBoundingClientRect(), element as HTMLElement];
      return {
        left: box.left + Number(dataset.originX),
        top: box.top + Number(dataset.originY),
        zoom: Number(dataset.zoom),
      };
    });
    return { x: left + x * zoom, y: top + y * zoom, width: zoom, height: zoom };
  }

  tap({ x, y }: Point): Promise<void> {
    return this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  async doubleTap(point: Point): Promise<void> {
    await this.tap(point);
    await sleep(WITHIN_DOUBLE_TAP_MS);
    await this.tap(point);
  }

  async tapCells(...cells: [x: number, y: number][]): Promise<void> {
    for (const [x, y] of cells) await this.tap(middleOf(await this.cell(x, y)));
  }

  /** A single, deliberate press: it is not half of a double tap. */
  async press(name: string): Promise<void> {
    await (await this.page.waitForSelector(button(name)))!.scrollIntoView();
    await this.rest();
    await this.tap(middleOf(await this.boxOf(button(name))));
    await this.rest();
  }

  async useInstantSpeed(): Promise<void> {
    await this.press('More');
    await this.tap(middleOf(await this.boxOf('::-p-xpath(//*[@role="menuitem"][contains(., "No animations")])')));
    await this.rest();
  }

  /** The tooltip of the level's name. */
  seed(): Promise<string> {
    return this.page.$eval('[aria-label="Play controls"] strong', ({ title }) => title);
  }

  rest(): Promise<void> {
    return sleep(BETWEEN_TAPS_MS);
  }

  /** The colour that the pieces have at the middle of a cell. */
  async colorAt(x: number, y: number): Promise<number[]> {
    return this.page.$$eval(
      `${BOARD} .konvajs-content canvas`,
      (canvases, point) => {
        const canvas = canvases.at(-1) as HTMLCanvasElement;
        const { left, top } = canvas.getBoundingClientRect();
        return [...canvas.getContext('2d')!.getImageData(point.x - left, point.y - top, 1, 1).data];
      },
      middleOf(await this.cell(x, y)),
    );
  }
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}
