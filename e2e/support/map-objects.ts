import { classicSheet } from '../../shared/autotile/classic-sheet.ts';
import { slotRect } from '../../shared/autotile/sheet-tiles.ts';
import { WATER } from '../../shared/autotile/terrain-set.ts';
import type { Point } from '../../shared/grid/grid.ts';
import { expect } from '../app.ts';
import type { Editor } from '../editor.ts';

interface Slot {
  column: number;
  row: number;
}

/** Defines a chest with a list of loot, a door, and a lever that refers to an object. */
export async function defineDungeonTypes({ app, dialog }: Editor, whileOpen?: () => Promise<unknown>): Promise<void> {
  const press = (name: string) => dialog.getByRole('button', { name, exact: true }).click();
  const type = async (label: string, text: string) => {
    await dialog.getByLabel(label, { exact: true }).fill(text);
    await dialog.getByLabel(label, { exact: true }).press('Enter');
  };
  await app.menu('objects.types');
  await press('New enum');
  await type('Enum name', 'Loot');
  for (const [index, value] of ['gold', 'key', '药水'].entries()) {
    await press('Add value');
    await type(`Value ${index + 1}`, value);
  }
  await press('New type');
  await type('Type name', 'Door');
  await press('New type');
  await type('Type name', 'Lever');
  await dialog.getByLabel('Shape', { exact: true }).selectOption('Point');
  await press('Add field');
  await type('Name of field 1', 'opens');
  await dialog.getByLabel('Type of opens').selectOption('Object');
  await press('New type');
  await type('Type name', 'Chest');
  await press('Add field');
  await type('Name of field 1', 'loot');
  await dialog.getByLabel('Type of loot').selectOption('Loot');
  await dialog.getByLabel('loot is a list').click();
  await press('Add field');
  await type('Name of field 2', 'coins');
  await dialog.getByLabel('Type of coins').selectOption('Whole Number');
  await type('Default of coins', '5');
  await whileOpen?.();
  await press('Save');
  await expect(dialog).toBeHidden();
}

/** Places a filled chest, a door with its lever, a patrol path and a trigger. */
export async function furnishDungeon(editor: Editor, whileChestIsSelected?: () => Promise<unknown>): Promise<void> {
  const { inspector } = editor;
  await editor.paint('Chest', [2, 2]);
  for (const [index, loot] of ['key', '药水'].entries()) {
    await inspector.getByRole('button', { name: 'Add to loot' }).click();
    await inspector.getByLabel(`loot ${index + 1}`, { exact: true }).selectOption(loot);
  }
  await whileChestIsSelected?.();
  await editor.paint('Door', [8, 1]);
  await editor.setField('Object name', 'Gate');
  await editor.paint('Lever', [5, 4]);
  await inspector.getByRole('button', { name: 'Pick opens' }).click();
  await editor.click([8, 1]);
  await expect(inspector.getByRole('button', { name: 'Gate', exact: true })).toBeVisible();
  await editor.paint('Path', [1, 6], [4, 6], [4, 7], [4, 7]);
  await editor.setField('Object name', 'Patrol');
  await editor.brush('Rectangle');
  await editor.drag([
    [6.6, 4.6],
    [9.4, 6.4],
  ]);
  await editor.setField('Object name', 'Trigger');
}

const groundTiles = classicSheet.sets.flatMap((set) => (set.type === 'corner' ? set.tiles : []));
/** The built-in sheet's tiles of open water. */
export const waterTiles: Slot[] = groundTiles.filter(({ corners }) => corners.every((corner) => corner === WATER));

/** On a copy of the built-in sheet, gives every tile of open water the first two as its frames, and a shape. */
export async function animateWater({ page, dialog, inspector }: Editor): Promise<void> {
  const pick = async ({ column, row }: Slot, modifiers: 'Shift'[] = []): Promise<void> => {
    const sheet = dialog.getByRole('application', { name: 'Tiles of the image' }).locator('svg').first();
    const tile = slotRect(classicSheet, column, row);
    const at = await sheet.evaluate(
      (svg: SVGSVGElement, { x, y }) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()!).toJSON() as Point,
      { x: tile.x + tile.width / 2, y: tile.y + tile.height / 2 },
    );
    for (const key of modifiers) await page.keyboard.down(key);
    await page.mouse.click(at.x, at.y);
    for (const key of modifiers) await page.keyboard.up(key);
  };
  await inspector.getByRole('button', { name: 'Edit a copy of this layer’s tileset' }).click();
  await dialog.getByRole('radio', { name: 'Single tiles' }).click();
  for (const [index, tile] of waterTiles.entries()) await pick(tile, index > 0 ? ['Shift'] : []);
  await dialog.getByLabel('Class', { exact: true }).fill('water');
  await dialog.getByRole('button', { name: 'Block the whole tile' }).click();
  await dialog.getByRole('button', { name: 'Add frames' }).click();
  for (const tile of waterTiles.slice(0, 2)) await pick(tile);
  await page.keyboard.press('Escape');
  await expect(dialog.getByRole('button', { name: 'Add frames' })).toBeVisible();
  await dialog.getByRole('button', { name: 'Add tileset' }).click();
  await expect(dialog).toBeHidden();
}
