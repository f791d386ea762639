import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { board, packFile } from './support/packs.ts';

const full = Array(6).fill('######');
const fourLevels = (folder: string) => packFile(folder, ...['a', 'b', 'c', 'd'].map((id) => board(id, full)));

test('levels are renamed, duplicated, reordered, searched and deleted, and all of it undoes', async ({
  launch,
  folder,
}) => {
  const pack = fourLevels(folder);
  const editor = new Editor(await launch({ pack }));
  const { keyboard } = editor.page;
  const names = editor.levels.locator('strong');

  await editor.level('b').dblclick();
  await keyboard.type('Пещера <b>洞');
  await keyboard.press('Enter');
  await keyboard.press('Control+d');
  await expect(names).toHaveText(['a', 'Пещера <b>洞', 'Пещера <b>洞 copy', 'c', 'd']);

  await editor.level('c').click();
  await editor.level('d').click({ modifiers: ['Shift'] });
  await editor.level('d').dragTo(editor.level('a'), { targetPosition: { x: 80, y: 5 } });
  await expect(names).toHaveText(['c', 'd', 'a', 'Пещера <b>洞', 'Пещера <b>洞 copy']);

  await keyboard.press('Control+f');
  await keyboard.type('пещ');
  await expect(names).toHaveCount(2);
  await editor.levels.first().click();
  await keyboard.press('Control+a');
  await keyboard.press('Delete');
  await editor.page.getByLabel('Search levels').fill('');
  await expect(names).toHaveText(['c', 'd', 'a']);

  await editor.canvas.focus();
  await keyboard.press('Control+Shift+L');
  await editor.dialog.getByRole('option').last().dblclick();
  await expect(editor.level('a')).toHaveAttribute('aria-selected', 'true');

  for (let step = 0; step < 4; step++) await keyboard.press('Control+z');
  await expect(names).toHaveText(['a', 'b', 'c', 'd']);
  await expect(editor.page).not.toHaveTitle(/^•/);
});

test('one change in the inspector reaches every selected level', async ({ launch, folder }) => {
  const pack = fourLevels(folder);
  const editor = new Editor(await launch({ pack }));
  await editor.setField('Tags', 'own');
  await editor.level('c').click({ modifiers: ['Control'] });
  await editor.setField('Tags', 'hard, boss');
  await editor.setField('Move limit', 12);
  await editor.inspector.getByRole('button', { name: 'Add property' }).click();
  await editor.page.getByRole('menuitem', { name: 'Whole number' }).click();
  await editor.setField('Name of property 1', 'coins');
  await editor.setField('Value of coins', 40);
  // Still being typed when Ctrl+S is pressed.
  await editor.inspector.getByLabel('Notes for testers').fill('Try me');

  const [a, b, c] = (await editor.save(pack)).levels;
  const shared = {
    notes: 'Try me',
    properties: [{ name: 'coins', type: 'int', value: 40 }],
    settings: { moveLimit: 12 },
  };
  expect(a).toMatchObject({ ...shared, tags: ['own', 'hard', 'boss'] });
  expect(c).toMatchObject({ ...shared, tags: ['hard', 'boss'] });
  expect(b).toMatchObject({ tags: [], notes: '', properties: [] });

  await editor.level('b').click();
  await editor.setField('Id', 'a');
  await expect(editor.page.getByText('two levels have the id "a"')).toBeVisible();
  await expect(editor.inspector.getByLabel('Id', { exact: true })).toHaveValue('b');
});

test('an error keeps a level from play, and its problem shows its cells', async ({ app }) => {
  const editor = new Editor(app);
  await editor.newLevel('Minesweeper', { width: 4, height: 4 });
  await editor.paint('Mine', [1, 2]);
  await editor.paint('Start cell', [1, 2]);
  await editor.leave();
  await expect(editor.levels.getByRole('img', { name: '1 error' })).toBeVisible();
  const isOutlined = async () => (await editor.pixel([1, 1.5])).join() === '255,90,95,255';
  await editor.problems.first().click();
  await expect.poll(isOutlined).toBe(true);
  await app.page.keyboard.press('Escape');
  await expect.poll(isOutlined).toBe(false);
  await app.page.keyboard.press('F5');
  await expect(app.page.getByText('Fix 1 error before playing')).toBeVisible();
  await expect(editor.canvas).toBeVisible();
  await editor.paint('Start cell', [0, 0]);
  await expect(app.page.getByText('Fix 1 error before playing'), 'it goes with the next edit').toBeHidden({
    timeout: 5000,
  });
});

test('a panel that fails leaves the editor and the pack working', async ({ launch, folder }) => {
  const pack = fourLevels(folder);
  const editor = new Editor(await launch({ pack }));
  await expect(editor.levels).toHaveCount(4);
  // The next thumbnail of the level list fails.
  await editor.page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const working = prototype.putImageData;
    prototype.putImageData = function (...values) {
      if (!this.canvas.closest('nav')) return working.apply(this, values);
      prototype.putImageData = working;
      throw new Error('Out of memory');
    };
  });
  await editor.click([0, 0], { button: 'right' });
  await expect(editor.page.getByText('The level list stopped working')).toBeVisible();
  await editor.click([1, 0], { button: 'right' });
  expect([...(await editor.save(pack)).levels[0].planes.mask.cells.slice(0, 3)]).toEqual([0, 0, 1]);
  await editor.page.getByRole('button', { name: 'Try again' }).click();
  await expect(editor.levels).toHaveCount(4);
});

test('the value that is shown can be given to the other selected levels, whatever their kinds', async ({
  launch,
  folder,
}) => {
  const pack = packFile(folder, board('a', full), board('b', full), board('c', full, 'mines'));
  const editor = new Editor(await launch({ pack }));
  await editor.setField('Move limit', 7);
  await editor.level('c').click();
  await editor.level('a').click({ modifiers: ['Shift'] });
  await expect(editor.inspector).toContainText('all 3 selected levels; size and rules to the 2 Match-3 levels');
  await expect(editor.inspector.getByLabel('Move limit')).toHaveAttribute('placeholder', 'Mixed');
  await editor.inspector.getByLabel('Move limit').click();
  await editor.page.keyboard.press('7');
  const { levels } = await editor.save(pack);
  expect(levels.map(({ settings }) => settings.moveLimit)).toEqual([7, 7, undefined]);
});

test('copies get starting points of their own, and a new pack takes the name of its file', async ({ app, folder }) => {
  const editor = new Editor(app);
  await editor.newLevel('Terrain');
  for (let copy = 0; copy < 2; copy++) await app.page.keyboard.press('Control+d');
  await editor.levels.first().click();
  for (const key of ['Control+Shift+G', 'ArrowDown', 'Shift+ArrowDown', 'Control+Shift+G'])
    await app.page.keyboard.press(key);
  const { name, levels } = await editor.saveAs(join(folder, 'Сад 花园.tilepack'));
  expect(name).toBe('Сад 花园');
  expect(new Set(levels.map(({ planes }) => JSON.stringify(planes))).size).toBe(3);
});

test('a text property keeps its lines, and Shift+Enter adds one', async ({ launch, folder }) => {
  const properties = [{ name: 'sign', type: 'string', value: 'One\nTwo' }];
  const pack = packFile(folder, { ...board('a', full), properties });
  const editor = new Editor(await launch({ pack }));
  await editor.inspector.getByLabel('Value of sign').click();
  for (const key of ['Control+End', 'Shift+Enter', '3', 'Enter']) await editor.page.keyboard.press(key);
  expect((await editor.save(pack)).levels[0].properties[0].value).toBe('One\nTwo\n3');
});

test('values that differ show as mixed, and an edit leaves the rest of each level alone', async ({
  launch,
  folder,
}) => {
  const coins = (value: number) => ({ name: 'coins', type: 'int', value });
  const boss = { name: 'boss', type: 'bool', value: true };
  const [first, second] = [board('a', full, 'link'), board('b', ['####', '####'], 'link')];
  const settings = { ...first.settings, gravity: 'down', margin: !first.settings.margin, hints: 9, skin: 'twilight' };
  const pack = packFile(
    folder,
    { ...first, tags: ['easy', 'ice'], notes: 'One', properties: [coins(1)] },
    { ...second, tags: ['easy'], notes: 'Two', properties: [coins(2), boss], settings },
  );
  const editor = new Editor(await launch({ pack }));
  await editor.level('b').click();
  await editor.level('a').click({ modifiers: ['Shift'] });
  for (const label of ['Gravity', 'Margin', 'Hints', 'Notes for testers', 'Value of coins', 'Value of boss']) {
    await expect(editor.inspector.getByLabel(label, { exact: true })).toHaveAccessibleDescription('Mixed');
  }
  await expect(editor.inspector.getByLabel('Shuffles')).not.toHaveAccessibleDescription('Mixed');

  await editor.inspector.getByLabel('Hints').press('ArrowUp');
  await editor.inspector.getByLabel('Notes for testers').click();
  await editor.page.keyboard.press('a');
  await editor.page.keyboard.press('Backspace');
  await editor.inspector.getByLabel('Gravity').selectOption(first.settings.gravity);
  await editor.inspector.getByRole('checkbox', { name: 'Margin' }).click();
  await editor.setField('Tags', 'hard');
  await editor.setField('Name of property 1', 'gold');
  await editor.page.keyboard.press('Control+r');
  await editor.dialog.getByLabel('Width').fill('8');
  await editor.page.keyboard.press('Enter');
  await expect(editor.dialog).toBeHidden();

  const changed = { gravity: first.settings.gravity, margin: true };
  expect((await editor.save(pack)).levels).toMatchObject([
    {
      width: 8,
      height: first.height,
      tags: ['ice', 'hard'],
      notes: 'One',
      properties: [{ name: 'gold', value: 1 }],
      settings: { ...first.settings, ...changed },
    },
    {
      width: 8,
      height: 2,
      tags: ['hard'],
      notes: 'Two',
      properties: [{ name: 'gold', value: 2 }, boss],
      settings: { ...settings, ...changed },
    },
  ]);
});

test('a pack with a level of an unknown kind and a repeated id opens whole', async ({ launch, folder }) => {
  const pack = packFile(folder, board('crates', full), board('a', full), board('b', full));
  const json = JSON.parse(readFileSync(pack, 'utf8'));
  Object.assign(json.levels[0], { kind: 'sokoban', settings: { pushes: 3 } });
  json.levels[2].id = 'a';
  writeFileSync(pack, JSON.stringify(json));
  const editor = new Editor(await launch({ pack }));
  await expect(editor.dialog.getByRole('list', { name: 'Changes' }).getByRole('listitem')).toHaveCount(1);
  await editor.dialog.getByRole('button', { name: 'Done' }).click();

  await expect(editor.level('crates')).toContainText('Unknown kind “sokoban”');
  await expect(editor.page.getByText('A level of the unknown kind “sokoban”')).toBeVisible();
  await expect(editor.page.getByRole('button', { name: 'Play', exact: true })).toBeDisabled();
  await editor.setField('Name', 'Warehouse');
  expect((await editor.save(pack)).levels).toHaveLength(3);
  expect(JSON.parse(readFileSync(pack, 'utf8')).levels[0]).toEqual({ ...json.levels[0], name: 'Warehouse' });
});
