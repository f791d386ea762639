import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLevel } from '../shared/pack/level.ts';
import { readPack } from '../shared/puzzles/pack-file.ts';
import { terrain } from '../shared/puzzles/terrain/index.ts';
import { expect, test, type App } from './app.ts';
import { Editor, type Cell } from './editor.ts';
import { holesIn, writeBoard } from './support/board.ts';
import { writeImage } from './support/images.ts';
import { packFile } from './support/packs.ts';

function recoveryFiles(app: App): string[] {
  const root = join(app.userData, 'recovery');
  return existsSync(root)
    ? readdirSync(root)
        .map((id) => join(root, id, 'unsaved.tilepack'))
        .filter(existsSync)
    : [];
}

async function expectKept(app: App, holes: Cell[]) {
  await expect.poll(() => recoveryFiles(app).map(holesIn)).toEqual([holes]);
}

async function recover(editor: Editor) {
  await editor.dialog.getByRole('button', { name: 'Recover', exact: true }).click();
  await expect(editor.dialog).toBeHidden();
}

test('the strokes on an untitled pack survive a kill, and a second one', async ({ app, folder }) => {
  const editor = new Editor(app);
  await editor.newLevel('Match-3', { width: 6, height: 6 });
  await editor.brush('Blank');
  await editor.drag([
    [1, 1],
    [2, 1],
  ]);
  // The button is still down when the app dies.
  await editor.hover([4, 4]);
  await app.page.mouse.down();
  const holes: Cell[] = [
    [1, 1],
    [2, 1],
    [4, 4],
  ];
  await expectKept(app, holes);

  for (let kill = 0; kill < 2; kill++) {
    await app.kill();
    await app.restart();
    await expect(editor.dialog).toContainText('Never saved');
    await recover(editor);
    await expect(app.page).toHaveTitle('• Untitled — Tilewright');
  }

  const pack = join(folder, 'game.tilepack');
  await editor.saveAs(pack);
  expect(holesIn(pack)).toEqual(holes);
  await expect.poll(() => recoveryFiles(app)).toEqual([]);
});

test('a large map’s recovery file follows each stroke and undo, and equals the saved file', async ({
  launch,
  folder,
}) => {
  const pack = packFile(folder, createLevel(terrain, { width: 2100, height: 2100 }));
  const app = await launch({ pack });
  const editor = new Editor(app);
  let kept = Buffer.of();
  const nextKept = async () => {
    await expect.poll(() => recoveryFiles(app).map((path) => readFileSync(path).equals(kept))).toEqual([false]);
    kept = readFileSync(recoveryFiles(app)[0]);
    return kept;
  };
  await editor.paint('Rock', [300, 300]);
  await nextKept();
  await editor.click([1700, 1700]);
  const afterTwo = await nextKept();
  await editor.click([1000, 1000]);
  await nextKept();
  await app.page.keyboard.press('Control+z');
  expect((await nextKept()).equals(afterTwo)).toBe(true);

  const { levels } = await editor.save(pack);
  expect(readFileSync(pack).equals(kept)).toBe(true);
  const { cells, width } = levels[0].planes.ground;
  const isPainted = (at: number) =>
    cells.subarray((at - 20) * width, (at + 20) * width).some((cell) => cell !== cells[0]);
  expect([300, 1000, 1700].map(isPainted)).toEqual([true, false, true]);
});

test("recovery never touches the user's file, which may have changed meanwhile", async ({ launch, folder }) => {
  const pack = writeBoard(folder, 'game.tilepack');
  const app = await launch({ pack });
  const editor = new Editor(app);
  await editor.paint('Blank', [1, 1]);
  await expectKept(app, [[1, 1]]);
  await app.kill();
  expect(holesIn(pack)).toEqual([]);

  const newer = readFileSync(writeBoard(folder, 'game.tilepack', 'Newer'));
  await app.restart({ pack });
  await editor.dialog.getByRole('button', { name: 'Later' }).click();
  await expect(editor.level('Newer')).toBeVisible();
  await app.menu('file.recover');
  await recover(editor);
  await expect(editor.level('Board')).toBeVisible();

  await app.menu('file.save');
  await expect.poll(async () => (await app.dialogs()).at(-1)?.message).toContain('changed by another program');
  await app.kill();
  await app.restart();
  await app.answerMessage('Discard');
  await editor.dialog.getByRole('button', { name: 'Discard' }).click();
  await expect(editor.dialog).toBeHidden();
  expect(recoveryFiles(app)).toEqual([]);
  expect(readFileSync(pack)).toEqual(newer);
});

test('a window that crashes reopens and offers its work back', async ({ launch, folder }) => {
  const pack = writeBoard(folder, 'game.tilepack');
  const app = await launch({ pack });
  const editor = new Editor(app);
  await editor.paint('Blank', [1, 1]);
  await expectKept(app, [[1, 1]]);

  const reopened = app.electron.waitForEvent('window');
  await app.answerMessage('Reopen');
  await app.electron.evaluate(({ BrowserWindow }) => {
    process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL');
  });
  app.page = await reopened;
  await recover(editor);
  await expect(app.page).toHaveTitle('• game.tilepack — Tilewright');
  await editor.save(pack);
  expect(holesIn(pack)).toEqual([[1, 1]]);
});

test('work that could not be kept is kept as soon as it can be, without another edit', async ({ app }) => {
  const editor = new Editor(app);
  const root = join(app.userData, 'recovery');
  await expect(app.page.getByRole('main')).toBeVisible();
  rmSync(root, { recursive: true, force: true });
  writeFileSync(root, 'in the way');
  await editor.newLevel('Match-3', { width: 6, height: 6 });
  await editor.paint('Blank', [1, 1]);
  await expect(app.page.getByText('Unsaved work is not being kept safe')).toBeVisible();
  rmSync(root);
  await expectKept(app, [[1, 1]]);
});

test('work that is not in the pack yet is not lost in silence', async ({ launch, folder }) => {
  const app = await launch({ pack: writeBoard(folder, 'game.tilepack') });
  const editor = new Editor(app);
  const { keyboard } = app.page;
  const notes = editor.inspector.getByLabel('Notes for testers');
  const keptNotes = () => recoveryFiles(app).map((path) => readPack(readFileSync(path)).levels[0].notes);

  await test.step('notes are kept while they are typed, and are still one undo step', async () => {
    await notes.click();
    await keyboard.type('Too ');
    await expect.poll(keptNotes).toEqual(['Too ']);
    await keyboard.type('easy');
    await expect.poll(keptNotes).toEqual(['Too easy']);
    await notes.blur();
    await keyboard.press('Control+z');
    await expect(notes).toHaveValue('');
    await expect.poll(keptNotes).toEqual([]);
  });

  await test.step('Esc still discards them', async () => {
    await notes.fill('No');
    await expect.poll(keptNotes).toEqual(['No']);
    await keyboard.press('Escape');
    await expect(app.page).toHaveTitle('game.tilepack — Tilewright');
  });

  await test.step('closing the window asks about the tileset dialog', async () => {
    await app.answerOpen(writeImage(join(folder, 'tiles.png'), 64, 64, () => [20, 180, 20, 255]));
    await app.menu('art.addTileset');
    await editor.dialog.getByLabel('Name', { exact: true }).fill('Meadow');
    await app.answerMessage('Keep Editing');
    await app.menu('file.closeWindow');
    await expect
      .poll(async () => (await app.dialogs()).at(-1)?.detail)
      .toBe('The changes to this tileset are not in the pack yet.');
    await expect(editor.dialog.getByLabel('Name', { exact: true })).toHaveValue('Meadow');
    const closed = app.electron.waitForEvent('close');
    await app.answerMessage('Discard');
    await app.menu('file.closeWindow');
    await closed;
  });
});
