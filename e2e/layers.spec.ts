import { AxeBuilder } from '@axe-core/playwright';
import { join } from 'node:path';
import { CLASSIC_COLUMNS } from '../shared/autotile/classic-sheet.ts';
import { tileRef } from '../shared/autotile/tile-ref.ts';
import { expect, test } from './app.ts';
import { Editor, type Cell } from './editor.ts';

test('a designer stamps, scatters, moves between layers, replaces and merges', async ({ launch, folder }) => {
  const editor = new Editor(await launch({ size: { width: 1280, height: 720 } }));
  const { page, inspector, dialog } = editor;
  const { keyboard } = page;
  const path = join(folder, 'layers.tilepack');
  const layer = (name: string) => editor.palette.getByRole('button', { name: `Layer ${name}`, exact: true });
  const clickTile = async (within, [column, row]: Cell, modifiers: 'Control'[] = []) => {
    const sheet = within.getByRole('application', { name: /^Tiles of/ });
    const side = (await sheet.boundingBox())!.width / CLASSIC_COLUMNS;
    await sheet.click({ position: { x: (column + 0.5) * side, y: (row + 0.5) * side }, modifiers });
  };
  const tilesOn = async (plane: string, level = 0) =>
    [...((await editor.save(path)).levels[level].planes[plane]?.cells ?? [])].filter(Boolean);

  await editor.newLevel('Terrain', { width: 14, height: 10 });
  await editor.saveAs(path);
  await keyboard.press('Shift+PageUp');
  await expect(layer('Roads')).toHaveAttribute('aria-pressed', 'true');
  await editor.drag([
    [1, 2],
    [8, 2],
  ]);

  await layer('Decor').click();
  await clickTile(page, [0, 0]);
  await clickTile(page, [2, 1], ['Control']);
  await editor.click([2, 2]);
  expect(await tilesOn('decor')).toEqual([tileRef(0, 0), tileRef(2, 1)]);

  await inspector.getByRole('switch', { name: 'Scatter' }).click();
  await editor.setField('Density, %', 100);
  await editor.setField('Weight of tile 1', 0);
  await inspector.getByRole('button', { name: 'Save this stamp' }).click();
  await expect(inspector.getByLabel('Name of the stamp')).toBeFocused();
  await keyboard.type('Puddles');
  await keyboard.press('Enter');
  await clickTile(page, [5, 0]);
  await inspector.getByRole('button', { name: 'Puddles' }).click();
  await editor.drag([
    [1, 7],
    [5, 7],
  ]);
  expect(await tilesOn('decor')).toEqual([tileRef(0, 0), ...Array(6).fill(tileRef(2, 1))]);

  await editor.leave();
  await keyboard.press('Shift+S');
  await expect.poll(async () => (await editor.pixel([7, 2]))[3]).toBeLessThan(100);
  await keyboard.press('Shift+H');
  await keyboard.press('Shift+H');
  await expect.poll(async () => (await editor.pixel([7, 2]))[3]).toBe(255);

  await keyboard.press('Control+h');
  await clickTile(dialog.getByRole('group', { name: 'Find' }), [2, 1]);
  await clickTile(dialog.getByRole('group', { name: 'Replace with' }), [3, 1]);
  await expect(dialog).toContainText('It is placed 6 times.');
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  await dialog.getByRole('button', { name: 'Replace', exact: true }).click();
  expect(await tilesOn('decor')).toEqual([tileRef(0, 0), ...Array(6).fill(tileRef(3, 1))]);

  await editor.tool('Select');
  await editor.drag([
    [0, 1],
    [5, 4],
  ]);
  await keyboard.press('Delete');
  expect([(await tilesOn('decor')).length, (await tilesOn('roads')).length]).toEqual([5, 8]);
  await layer('Roads').click();
  await keyboard.press('Alt+PageUp');
  await expect(layer('Walls')).toHaveAttribute('aria-pressed', 'true');
  expect([(await tilesOn('walls')).length, (await tilesOn('roads')).length]).toEqual([5, 3]);
  await keyboard.press('Control+Shift+M');
  await expect(layer('Walls')).toBeHidden();
  expect(await tilesOn('roads')).toHaveLength(8);

  await editor.newLevel('Terrain');
  const [first, second] = (await editor.save(path)).levels;
  expect([second.settings, Object.keys(second.planes)]).toEqual([first.settings, ['ground']]);
});
