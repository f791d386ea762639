import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { resources } from '../electron/files/resources.ts';
import { gridToRows } from '../shared/grid/grid.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { inMainProcess } from './support/main-process.ts';
import { board, packFile } from './support/packs.ts';

function file(folder: string, name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test('files come in by menu, drop and paste, each as one undo step', async ({ launch, folder }) => {
  const app = await launch({ pack: packFile(folder, board('first', ['###'])) });
  const editor = new Editor(app);
  const { page } = app;
  const names = editor.levels.locator('strong');
  const submit = () => editor.dialog.getByRole('button', { name: 'Import' }).click();

  await test.step('two grids from the menu, with a report', async () => {
    await app.answerOpen(
      file(folder, '森林.csv', '\uFEFFMy level\r\n1;2\r\n2;1\r\n'),
      file(folder, 'pairs.txt', '11\n22\n'),
    );
    await app.menu('file.import');
    await editor.dialog.getByRole('radio', { name: 'Link' }).check();
    await submit();
    await expect(editor.dialog.getByRole('list')).toContainText('"My level", was taken for a title');
    await editor.dialog.getByRole('button', { name: 'Done' }).click();
    await expect(names).toHaveText(['first', '森林', 'pairs']);
    await page.keyboard.press('Control+z');
    await expect(names).toHaveText(['first']);
  });

  await test.step('one bad file imports nothing', async () => {
    await app.answerOpen(join(folder, 'pairs.txt'), file(folder, 'ragged.txt', '11\n222\n'));
    await app.menu('file.import');
    await expect(editor.dialog.getByRole('status')).toContainText('ragged.txt: line 2: the row has 3 cells');
    await expect(editor.dialog.getByRole('button', { name: 'Import' })).toBeDisabled();
    await page.keyboard.press('Escape');
    await expect(names).toHaveText(['first']);
  });

  await test.step('a dropped file', async () => {
    const files = [file(folder, 'mate.fen', '3k5/9/9/9/9/9/9/9/9/R3K4 w\n')];
    const session = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', {
        type,
        x: 600,
        y: 300,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await expect(names).toHaveText(['first', 'mate']);
  });

  await test.step('pasted text', async () => {
    await inMainProcess(app.electron, ({ clipboard }) => clipboard.writeText('S..\n..*\n'));
    await page.keyboard.press('Control+Shift+V');
    await expect(editor.dialog.getByRole('radio', { name: 'Minesweeper grid' })).toBeChecked();
    await submit();
    await expect(editor.levels.last()).toContainText('Minesweeper · 3×2');
  });
});

test('the import dialog shows a grid, and asks about its symbols and its encoding', async ({ launch, folder }) => {
  const app = await launch({ pack: packFile(folder, board('first', ['###'])) });
  const editor = new Editor(app);
  const { dialog } = editor;
  const submit = dialog.getByRole('button', { name: 'Import' });
  const fixture = (name: string) => join(resources.root, 'fixtures/cases', name);

  await test.step('symbols that would all be land', async () => {
    await app.answerOpen(fixture('match3-x-holes/level.csv'));
    await app.menu('file.import');
    await expect(dialog.getByRole('status')).toContainText('3 different symbols all became land');
    await dialog.getByRole('button', { name: 'Read x as Blank' }).click();
    await expect(dialog.getByRole('cell').first()).toHaveAttribute('title', 'Blank');
    await dialog.getByLabel('Meaning of 2').selectOption('Blank');
    await expect(dialog.getByRole('status')).toBeHidden();
    await submit.click();
    await expect(editor.levels).toHaveCount(2);
  });

  await test.step('pasted symbols that no kind knows', async () => {
    await inMainProcess(app.electron, ({ clipboard }) => clipboard.writeText('oWW\nWWo\n'));
    await app.page.keyboard.press('Control+Shift+V');
    await dialog.getByLabel('Meaning of o').selectOption('Blank');
    await expect(submit).toBeDisabled();
    await dialog.getByLabel('Meaning of w').selectOption('Land');
    await submit.click();
    await expect(editor.levels).toHaveCount(3);
  });

  await test.step('a file that is not UTF-8', async () => {
    await app.answerOpen(fixture('fen-gbk-comment/gbk.fen'));
    await app.menu('file.import');
    await expect(dialog.getByRole('status')).toContainText('not in this encoding');
    await dialog.getByLabel('Encoding').selectOption('gb18030');
    await expect(dialog.getByRole('list', { name: 'Levels' })).toHaveText('第一局');
    await submit.click();
    await expect(editor.levels.last()).toContainText('第一局');
  });

  const { levels } = await editor.saveAs(join(folder, 'saved.tilepack'));
  expect(levels.slice(1, 3).map((level) => gridToRows(level.planes.mask).map((row) => row.join('')))).toEqual([
    ['01110', '11011', '11111', '01110'],
    ['011', '110'],
  ]);
});

test('an export asks before it replaces a file that it did not write, and keeps a backup', async ({
  launch,
  folder,
}) => {
  const original =
    '<map width="1" height="1" tilewidth="8" tileheight="8"><layer name="Mine"><data encoding="csv">0</data></layer></map>';
  const map = file(folder, 'town.tmx', original);
  const app = await launch({ pack: map });
  const editor = new Editor(app);
  const exportButton = editor.dialog.getByRole('button', { name: 'Export', exact: true });
  const questions = async () =>
    (await app.dialogs()).filter((shown) => JSON.stringify(shown).includes('Replace “town.tmx”')).length;
  const backups = () => {
    const root = join(app.userData, 'replaced-by-export');
    return readdirSync(root)
      .map((name) => readFileSync(join(root, name, 'town.tmx'), 'utf8'))
      .sort();
  };

  await expect(editor.canvas).toBeVisible();
  await app.page.keyboard.press('Control+Shift+E');
  await editor.dialog.getByRole('radio', { name: /TMX/ }).check();
  await app.answerOpen(folder);
  await editor.dialog.getByRole('button', { name: 'Choose…' }).click();
  await expect(editor.dialog.getByRole('listitem').first()).toHaveText(/town\.tmx.*not from an export/);
  await app.answerMessage('Cancel');
  await exportButton.click();
  await expect.poll(questions).toBe(1);
  expect(readFileSync(map, 'utf8')).toBe(original);

  await app.answerMessage('Replace');
  await exportButton.click();
  await expect(app.page.getByText('Kept a backup of “town.tmx”.')).toBeVisible();
  expect(backups()).toEqual([original]);

  await test.step('its own file needs no question, until it is edited elsewhere', async () => {
    await app.page.keyboard.press('Control+e');
    await expect(app.page.getByText(/^Exported \d/)).toHaveCount(2);
    expect(await questions()).toBe(2);
    writeFileSync(map, 'edited in Tiled');
    await app.answerMessage('Replace');
    await app.page.keyboard.press('Control+e');
    await expect.poll(() => readFileSync(map, 'utf8')).toContain('name="Mine"');
    expect([await questions(), backups()]).toEqual([3, [original, 'edited in Tiled']]);
  });
});

test('the export dialog previews and warns, and Ctrl+E repeats it after a restart', async ({ launch, folder }) => {
  const full = Array(5).fill('#####');
  const pack = packFile(folder, board('good', full), board('empty', ['..', '..']), board('bombs', full, 'mines'));
  const app = await launch({ pack });
  const editor = new Editor(app);
  const out = join(folder, 'out');
  mkdirSync(out);

  await expect(editor.canvas).toBeVisible();
  await app.page.keyboard.press('Control+e');
  await expect(editor.dialog.getByRole('list', { name: 'Levels with errors' })).toContainText('empty:');
  await editor.dialog.getByRole('radio', { name: /FEN/ }).check();
  await expect(editor.dialog.getByRole('list', { name: /cannot hold/ }).getByRole('listitem')).toHaveCount(3);
  await expect(editor.dialog.getByRole('button', { name: 'Export', exact: true })).toBeDisabled();
  await editor.dialog.getByRole('radio', { name: /CSV/ }).check();
  await editor.dialog.getByRole('radio', { name: '1 selected' }).click();
  await expect(editor.dialog.getByRole('list', { name: 'Files' })).toHaveText('good.csv');
  await app.answerOpen(out);
  await editor.dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect.poll(() => readdirSync(out)).toEqual(['good.csv']);

  await app.restart({ pack });
  await editor.click([0, 0], { button: 'right' });
  await app.page.keyboard.press('Control+e');
  await expect.poll(() => readFileSync(join(out, 'good.csv'), 'utf8')).toMatch(/^0,1,1,1,1/);
});

test('the app and the command line export the same bytes', async ({ launch, folder }) => {
  const pack = packFile(folder, board('odd', ['.##', '#.#']));
  const editor = new Editor(await launch({ pack }));
  const [fromApp, fromShell] = ['app', 'shell'].map((name) => join(folder, name));
  await expect(editor.canvas).toBeVisible();
  await editor.export(/JSON/, fromApp);
  const command = [join(resources.root, 'dist/cli/bin.cjs'), 'export', pack, '--format', 'json', '-o', fromShell];
  execFileSync(process.execPath, command, { stdio: 'pipe' });
  for (const name of ['pack.json', 'atlas.json', 'atlas.png']) {
    expect(readFileSync(join(fromApp, name)).equals(readFileSync(join(fromShell, name))), name).toBe(true);
  }
});
