import { expect } from '../app.ts';
import type { Editor } from '../editor.ts';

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
  await dialog.getByLabel('What opens holds').selectOption('Object');
  await press('New type');
  await type('Type name', 'Chest');
  await press('Add field');
  await type('Name of field 1', 'loot');
  await dialog.getByLabel('What loot holds').selectOption('Loot');
  await dialog.getByLabel('loot is a list').click();
  await press('Add field');
  await type('Name of field 2', 'coins');
  await dialog.getByLabel('What coins holds').selectOption('Whole Number');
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
