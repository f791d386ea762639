import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runExport } from '../electron/files/exchange/export.ts';
import { loadPack } from '../electron/files/exchange/import.ts';
import { exporterFor } from '../shared/formats/registry.ts';
import { richMap, tilesetFiles } from '../shared/formats/testing/tiled-files.ts';
import { gridToRows } from '../shared/grid/grid.ts';
import { english } from '../shared/messages.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';

test('a Tiled map is imported, painted on, and exported as the command line would', async ({ app, folder }) => {
  for (const [name, content] of Object.entries({ ...tilesetFiles(), 'остров.tmx': richMap('zlib') })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const editor = new Editor(app);
  await editor.newLevel('Match-3', { width: 3, height: 3 });
  await app.answerOpen(join(folder, 'остров.tmx'));
  await app.menu('file.import');
  await editor.level('остров').click();
  await editor.paint('Sand', [0, 0]);

  const path = join(folder, 'game.tilepack');
  const { levels } = await editor.saveAs(path);
  expect(gridToRows(levels[1].planes.ground).slice(0, 2)).toEqual([
    [1, 1, 0, 0, 0],
    [1, 1, 1, 1, 0],
  ]);

  // Electron has its own zlib, so these are the formats in which the two could differ.
  for (const format of ['tmx', 'png', 'json']) {
    const [inApp, inNode] = ['app', 'node'].map((host) => join(folder, `${format}-${host}`));
    mkdirSync(inApp);
    await editor.export(english(exporterFor(format).label), inApp);
    const { files } = await runExport(loadPack(path).pack, { format }, inNode);
    await expect.poll(() => readdirSync(inApp).sort()).toEqual(files.toSorted());
    await expect(editor.dialog).toBeHidden();
    expect(files.filter((name) => !readFileSync(join(inApp, name)).equals(readFileSync(join(inNode, name))))).toEqual(
      [],
    );
  }
});

test('a level is saved back to its Tiled file, but not over a teammate’s change', async ({ app, folder }) => {
  for (const [name, content] of Object.entries({ ...tilesetFiles(), 'island.tmx': richMap() })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const path = join(folder, 'island.tmx');
  const text = (): string => readFileSync(path, 'utf8');
  const editor = new Editor(app);
  await app.answerOpen(path);
  await app.menu('file.import');
  await editor.paint('Sand', [0, 0]);
  await app.menu('file.saveBack');
  await expect(app.page.getByText('Saved “island.tmx”.')).toBeVisible();
  expect(text()).toContain('\n16,14,13,9,\n');

  // Undo takes back the stroke and the pack's note of the file. The window still knows what it wrote.
  await app.menu('edit.undo');
  await app.menu('edit.undo');
  await app.menu('file.saveBack');
  await expect.poll(text).toContain('\n5,13,13,9,\n');

  const theirs = text().replace('name="Hero"', 'name="Heroine"');
  writeFileSync(path, theirs);
  await app.answerMessage('Compare…');
  await app.menu('file.saveBack');
  await expect(editor.dialog).toContainText('Update what changed?');
  expect(text()).toBe(theirs);
  await expect(editor.dialog.getByRole('button', { name: 'Import' })).toBeDisabled();
  await editor.dialog.getByRole('radio', { name: 'Replace mine', exact: true }).check();
  await editor.dialog.getByRole('button', { name: 'Import' }).click();
  await expect(editor.dialog).toBeHidden();
  await editor.paint('Sand', [0, 0]);
  await app.menu('file.saveBack');
  await expect.poll(text).toMatch(/\n16,14,13,9,\n[^]*name="Heroine"/);
});
