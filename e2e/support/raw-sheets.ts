import { AxeBuilder } from '@axe-core/playwright';
import type { Locator } from '@playwright/test';
import { join } from 'node:path';
import { slotRect } from '../../shared/autotile/sheet-tiles.ts';
import { drawnSheet } from '../../shared/autotile/testing/drawn-sheets.ts';
import { expect, type App } from '../app.ts';
import { Editor, type Cell } from '../editor.ts';
import { writeImage, type Color } from './images.ts';

export const button = (editor: Editor, name: string) => editor.page.getByRole('button', { name, exact: true });
export const imageOf = (editor: Editor) => editor.dialog.getByRole('application', { name: 'Tiles of the image' });

/** Where a place on a sheet is on the page. Both count in the same unit, and the sheet is `width` of them wide. */
export async function pointOn(sheet: Locator, width: number, [x, y]: Cell): Promise<[number, number]> {
  const box = (await sheet.boundingBox())!;
  return [box.x + (x * box.width) / width, box.y + (y * box.width) / width];
}

export async function dragOn(
  sheet: Locator,
  width: number,
  [first, ...rest]: Cell[],
  button: 'left' | 'right' = 'left',
) {
  const { mouse } = sheet.page();
  await mouse.move(...(await pointOn(sheet, width, first)));
  await mouse.down({ button });
  for (const place of rest) await mouse.move(...(await pointOn(sheet, width, place)));
  await mouse.up({ button });
}

export async function openSheet(app: App, path: string): Promise<Editor> {
  const editor = new Editor(app);
  await editor.newLevel('Terrain', { width: 12, height: 10 });
  await app.answerOpen(path);
  await button(editor, 'Draw this layer with a new tileset').click();
  await expect(imageOf(editor)).toBeVisible();
  return editor;
}

export async function expectAccessible({ page }: Editor) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

export const drawn = Array.from({ length: 20 }, (_, seed) => drawnSheet(seed)).find(
  ({ plain, cut }) => plain.length === 3 && cut.tileWidth === 16 && cut.spacing > 0,
)!;

export async function openDrawn(app: App, folder: string) {
  const { width, height, data } = drawn.bitmap;
  const colorAt = (x: number, y: number) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)] as Color;
  const editor = await openSheet(app, writeImage(join(folder, 'raw.png'), width, height, colorAt));
  const click = (column: number, row: number, [across, down] = [0.5, 0.5], press: 'left' | 'right' = 'left') => {
    const { x, y } = slotRect(drawn.cut, column, row);
    return dragOn(imageOf(editor), width, [[x + across * 16, y + down * 16]], press);
  };
  return { editor, click };
}
