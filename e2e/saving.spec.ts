import { AxeBuilder } from '@axe-core/playwright';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLevel } from '../shared/pack/level.ts';
import { createPack } from '../shared/pack/model.ts';
import { writePack } from '../shared/puzzles/pack-file.ts';
import { kindNamed } from '../shared/puzzles/registry.ts';
import { expect, test, type App } from './app.ts';
import { Editor } from './editor.ts';
import { holesIn, writeBoard } from './support/board.ts';
import { windowEnvironment } from './support/display.ts';

const clean = 'game.tilepack — Tilewright';
const edited = `• ${clean}`;

async function expectQuestion(app: App, message: string) {
  await expect.poll(async () => (await app.dialogs()).at(-1)?.message).toBe(message);
}

async function startAgain(app: App, file: string) {
  const { executablePath, args } = app.commandLine(file);
  await once(spawn(executablePath, args, { env: await windowEnvironment(), stdio: 'ignore' }), 'exit');
}

test('the start screen opens a copy of the sample, and lists it once it is saved', async ({ app, folder }) => {
  const editor = new Editor(app);
  await app.page.getByRole('button', { name: /^Xiangqi/ }).click();
  await expect(editor.inspector.getByLabel('FEN', { exact: true })).toBeVisible();

  await app.answerSave(join(folder, '关卡 уровни'));
  await app.page.keyboard.press('Control+s');
  await expect(app.page).toHaveTitle('关卡 уровни.tilepack — Tilewright');

  const page = await app.restart();
  const recent = page.getByRole('list', { name: 'Recent packs' }).getByRole('button', { name: /^关卡 уровни/ });
  await expect(recent).toBeVisible();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await recent.click();
  await expect(page).toHaveTitle('关卡 уровни.tilepack — Tilewright');
});

test('closing with unsaved work asks, and does as it is told', async ({ launch, folder }) => {
  const pack = writeBoard(folder, 'game.tilepack');
  const app = await launch({ pack });
  const editor = new Editor(app);

  await editor.paint('Blank', [1, 1]);
  await expect(app.page).toHaveTitle(edited);
  await app.page.keyboard.press('Control+z');
  await expect(app.page).toHaveTitle(clean);

  await editor.click([2, 2]);
  await app.menu('file.closeWindow');
  await expectQuestion(app, 'Save the changes to “game.tilepack”?');
  await app.answerMessage('Cancel');
  await editor.click([3, 3]);
  await app.answerMessage('Save');
  await app.restart({ pack });
  expect(holesIn(pack)).toEqual([
    [2, 2],
    [3, 3],
  ]);

  // Text that is still being typed counts too.
  await editor.inspector.getByLabel('Name', { exact: true }).fill('Half typed');
  await app.answerMessage('Save');
  await app.restart({ pack });
  await expect(editor.level('Half typed')).toBeVisible();

  await editor.paint('Blank', [4, 4]);
  await app.answerMessage("Don't Save");
  await app.restart();
  expect(holesIn(pack)).toHaveLength(2);
  await app.menu('file.recover');
  await expect(editor.dialog).toContainText('Nothing to recover');
});

test('a large pack is saved byte for byte', async ({ launch, folder }) => {
  const level = createLevel(kindNamed('terrain'), { width: 1500, height: 1000 });
  for (const { cells } of Object.values(level.planes)) cells.fill(1, 700_000);
  const bytes = writePack(createPack('World', [level]));
  expect(bytes.length).toBeGreaterThan(1_000_000);
  const [pack, copy] = ['world.tilepack', 'copy.tilepack'].map((name) => join(folder, name));
  writeFileSync(pack, bytes);
  await new Editor(await launch({ pack })).saveAs(copy);
  expect(readFileSync(copy).equals(bytes)).toBe(true);
});

test('a damaged, foreign or newer file is refused, and the open pack stays as it was', async ({ launch, folder }) => {
  const pack = writeBoard(folder, 'game.tilepack');
  const text = readFileSync(pack, 'utf8');
  const app = await launch({ pack });
  const editor = new Editor(app);
  await editor.paint('Blank', [1, 1]);

  for (const [name, content, reason] of [
    ['damaged', text.slice(0, 200), /damaged.tilepack: line \d+.*cut short/],
    ['foreign', '{ "name": "something else" }', /foreign.tilepack: this is not a Tilewright pack/],
    ['newer', text.replace(/"version": \d+/, '"version": 99'), /newer.tilepack: .*version 99/],
  ] as const) {
    const path = join(folder, `${name}.tilepack`);
    writeFileSync(path, content);
    await app.answerOpen(path);
    await app.answerMessage("Don't Save");
    await app.menu('file.open');
    await expect(app.page.getByText(reason)).toBeVisible();
    expect(readFileSync(path, 'utf8')).toBe(content);
  }

  await expect(app.page).toHaveTitle(edited);
  await editor.save(pack);
  expect(holesIn(pack)).toEqual([[1, 1]]);
});

test('a save that fails offers Save As, and a backup can be restored', async ({ launch, folder }) => {
  const drive = join(folder, 'drive');
  mkdirSync(drive);
  const app = await launch({ pack: writeBoard(drive, 'game.tilepack') });
  const editor = new Editor(app);
  await editor.paint('Blank', [1, 1]);

  rmSync(drive, { recursive: true });
  await app.menu('file.save');
  await expectQuestion(app, '“game.tilepack” could not be saved');
  await expect(app.page).toHaveTitle(edited);
  const pack = join(folder, 'game.tilepack');
  await app.answerSave(pack);
  await app.answerMessage('Save As…');
  await expect(app.page).toHaveTitle(clean);
  expect(holesIn(pack)).toEqual([[1, 1]]);

  await editor.click([2, 2]);
  await editor.save(pack);
  await app.menu('file.restore');
  const restore = editor.dialog.getByRole('button', { name: 'Restore' });
  await expect(restore).toHaveCount(2);
  await restore.last().click();
  await expect(editor.dialog).toBeHidden();
  expect(holesIn(pack)).toHaveLength(2);
  await editor.save(pack);
  expect(holesIn(pack)).toEqual([[1, 1]]);
});

test('a pack changed on disk reloads if clean, and asks if not', async ({ launch, folder }) => {
  const pack = writeBoard(folder, 'game.tilepack');
  const app = await launch({ pack });
  const editor = new Editor(app);
  await expect(editor.level('Board')).toBeVisible();

  writeBoard(folder, 'game.tilepack', 'Pulled');
  await expect(editor.level('Pulled')).toBeVisible();
  await expect(app.page).toHaveTitle(clean);

  await test.step('a merge conflict leaves the pack open, and is not overwritten unasked', async () => {
    writeFileSync(pack, '<<<<<<< HEAD\n');
    await expect(app.page.getByText('could not be reloaded')).toBeVisible();
    await app.menu('file.save');
    await expectQuestion(app, '“game.tilepack” has been changed by another program');
    await app.answerMessage('Cancel');
    writeBoard(folder, 'game.tilepack', 'Merged');
    await expect(editor.level('Merged')).toBeVisible();
    await expect(app.page).toHaveTitle(clean);
  });

  await test.step('Keep Mine, then Reload and Undo, lose nothing', async () => {
    await editor.paint('Blank', [1, 1]);
    await app.answerMessage('Keep Mine');
    writeBoard(folder, 'game.tilepack', 'Theirs');
    await expect.poll(() => app.dialogs()).toHaveLength(2);
    await expect(editor.level('Merged')).toBeVisible();

    await app.answerMessage('Reload');
    writeBoard(folder, 'game.tilepack', 'Theirs again');
    await expect(editor.level('Theirs again')).toBeVisible();
    await app.page.keyboard.press('Control+z');
    await expect(app.page).toHaveTitle(edited);
    expect((await editor.save(pack)).levels[0].name).toBe('Merged');
    expect(holesIn(pack)).toEqual([[1, 1]]);
  });

  rmSync(pack);
  await expect(app.page).toHaveTitle(edited);
});

test('each pack has one window, and an importable file starts a new pack', async ({ app, folder }) => {
  const pack = writeBoard(folder, 'game.tilepack');
  const positions = join(folder, 'openings.fen');
  writeFileSync(positions, 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w\n');

  await startAgain(app, pack);
  await expect(app.page).toHaveTitle(clean);
  await startAgain(app, pack);

  const opened = app.electron.waitForEvent('window');
  await startAgain(app, positions);
  const second = await opened;
  await expect(second).toHaveTitle('• openings — Tilewright');
  expect(app.electron.windows()).toHaveLength(2);

  await app.answerSave(pack);
  await second.keyboard.press('Control+s');
  await expect.poll(async () => (await app.dialogs()).at(-1)?.detail).toContain('open in another window');
});
