import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runExport } from '../electron/files/exchange/export.ts';
import { createPack } from '../shared/pack/model.ts';
import { writePack } from '../shared/puzzles/pack-file.ts';
import { exampleText, ice, levelOf } from '../shared/puzzles/scripted/testing/games.ts';
import { withLink } from '../shared/sandbox/links.ts';
import { AnalysisPanel } from './analysis.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { PlayScreen } from './play.ts';
import { BOARD, counter, HINT, middleOf, PlayerPage, RESULT } from './player.ts';
import { inBrowser } from './support/browser.ts';

function packOf(...subjects: ReturnType<typeof levelOf>[]) {
  const levels = subjects.map(({ level, game }) => ({ ...level, id: game.data.outline.name, name: game.name }));
  return { ...createPack('Games', levels), definitions: subjects.map(({ game }) => game) };
}

test('a new game follows its file, is solved, and plays in the exported page', async ({ app, folder }) => {
  const editor = new Editor(app);
  const { page } = app;
  const [analysis, game] = [new AnalysisPanel(page), new PlayScreen(page)];
  const script = join(folder, 'maze.game.js');
  const rewrite = (from: string, to: string) => writeFileSync(script, readFileSync(script, 'utf8').replace(from, to));

  await test.step('start from the template', async () => {
    await app.menu('game.new');
    await editor.dialog.getByLabel('Name').fill('Coin maze');
    await app.answerSave(script);
    await editor.dialog.getByRole('button', { name: 'Save the script…' }).click();
    await expect(editor.levels).toContainText('Coin maze');
    expect(existsSync(join(folder, 'tilewright.d.ts'))).toBe(true);
    await analysis.open();
    await expect(analysis.verdict).toContainText('The shortest win takes 6 moves.');
  });

  await test.step('paint a nearer exit, which the solver finds', async () => {
    await editor.paint('Exit', [3, 3]);
    await expect(analysis.verdict).toContainText('The shortest win takes 4 moves.');
  });

  await test.step('a piece is renamed in the script, and replaced in the level', async () => {
    writeFileSync(script, readFileSync(script, 'utf8').replace(/hero(?=[':])/g, 'knight'));
    await expect(page.getByText('Levels use pieces that the script no longer has: “hero”.')).toBeVisible();
    await expect(analysis.verdict).toContainText('Paint exactly one hero.');
    await page.getByRole('button', { name: 'Replace…' }).click();
    await editor.dialog.getByLabel('hero').selectOption('Knight');
    await editor.dialog.getByRole('button', { name: 'Replace', exact: true }).click();
    await expect(analysis.verdict).toContainText('The shortest win takes 4 moves.');
  });

  await test.step('a broken script is named with its line, and the level stays', async () => {
    rewrite('up: [0, -1],', 'up: [0, -1],,');
    await expect(analysis.verdict).toContainText('maze.game.js, line 4: SyntaxError');
    await expect(editor.palette.getByRole('button', { name: 'Knight' })).toBeVisible();
  });

  await test.step('a rule changes on disk', async () => {
    rewrite(',, down: [0, 1], left: [-1, 0], right: [1, 0]', ', down: [0, 1], left: [-1, 0], right: [2, 0]');
    await expect(analysis.verdict).toContainText('The shortest win takes 3 moves.');
    await analysis.button('Watch the win').click();
    await expect(game.result).toContainText('Solved in 3 moves.');
    await page.keyboard.press('Escape');
  });

  await test.step('play it, with undo and a hint', async () => {
    await editor.play();
    await expect(game.board).toBeFocused();
    await expect(page.getByRole('button', { name: 'New seed' })).toHaveCount(0);
    for (const key of ['ArrowDown', 'u']) await page.keyboard.press(key);
    expect(await game.hint()).toBe('Go right. The shortest win takes 3 moves.');
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    await expect(game.result).toContainText('Solved in 3 moves.');
    await page.keyboard.press('Escape');
  });

  const out = join(folder, 'out');
  await editor.export(/Playable pack/, out);
  await app.kill();
  expect(readFileSync(join(out, 'index.html'), 'utf8')).not.toContain(folder);
  await inBrowser('Chromium', folder, async (openTab) => {
    const player = await PlayerPage.open(await openTab(), join(out, 'index.html'), 'desktop');
    await player.press('Level 1');
    await player.page.waitForSelector(BOARD);
    await player.page.keyboard.press('h');
    await player.shows(HINT, 'Go right.');
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown'] as const) await player.page.keyboard.press(key);
    await player.shows(RESULT, 'You won');
  });
});

test('the exported page plays by touch, and survives a script that takes all the memory', async ({ folder }) => {
  const greedy = ice.replace(
    'const [dx',
    "if (move === 'down') for (const all = []; ; ) all.push(new ArrayBuffer(2e8));\n const [dx",
  );
  const pack = packOf(
    levelOf(exampleText('lights.game.js'), 'OOo', 'Ooo'),
    levelOf(exampleText('pegs.game.js'), 'oo.'),
    levelOf(ice, 'S.E', '...'),
    levelOf(greedy.replace("'ice'", "'greedy'"), 'S.E', '...'),
  );
  await runExport(pack, { format: 'html' }, folder);

  await inBrowser('Firefox', folder, async (openTab) => {
    const open = async (id: string) =>
      PlayerPage.open(await openTab(), join(folder, 'index.html'), 'upright', `#level=${id}`);
    const swipe = async (player: PlayerPage, ...cells: [number, number][]) => {
      const [from, to] = await Promise.all(cells.map(async (cell) => middleOf(await player.cell(...cell))));
      await player.page.touchscreen.touchStart(from.x, from.y);
      await player.page.touchscreen.touchMove(to.x, to.y);
      await player.page.touchscreen.touchEnd();
    };

    let player = await open('lights');
    await player.shows(counter('Lit'), '3');
    await player.tapCells([0, 0]);
    await player.shows(RESULT, 'You won');

    player = await open('pegs');
    await swipe(player, [0, 0], [2, 0]);
    await player.shows(RESULT, 'You won');

    player = await open('greedy');
    await player.shows('main', 'test.game.js, line 15: at move 1 (down): it needs more than 512 MB');
    await player.page.evaluate(() => (location.hash = '#level=ice'));
    await swipe(player, [0, 1], [2, 1]);
    await player.shows(RESULT, 'You won');
  });
});

test('a kind without code, and format scripts in the dialogs', async ({ launch, folder }) => {
  // A pack from elsewhere, whose link names a file that was never chosen here.
  const stranger = packOf(levelOf(ice, 'S.E'));
  writeFileSync(join(folder, 'private.js'), ice.replace("'rock', 'exit'", "'rock', 'exit', 'secret'"));
  const definitions = withLink(stranger.definitions, stranger.definitions[0].uid, 'private.js');
  writeFileSync(join(folder, 'games.tilepack'), writePack({ ...stranger, definitions }));
  const app = await launch({ pack: join(folder, 'games.tilepack') });
  const editor = new Editor(app);
  const { page, dialog } = editor;
  await expect(editor.inspector).toContainText('To follow the file on this computer, link to it once.');
  await expect(editor.palette.getByRole('button', { name: 'Secret' })).toHaveCount(0);

  await test.step('pieces are defined in a dialog, and painted', async () => {
    // From the table, the new level opens in the editor.
    await app.menu('table.show');
    await app.menu('game.new');
    await dialog.getByRole('radio', { name: 'Pieces only' }).check();
    await dialog.getByLabel('Name').fill('Farm');
    await dialog.getByRole('button', { name: 'Create' }).click();
    await dialog.getByRole('button', { name: 'Add a piece' }).click();
    await dialog.getByLabel('Name').fill('corn');
    await dialog.getByRole('button', { name: 'Done' }).click();
    await editor.paint('Corn', [2, 1]);
  });

  const [format, out] = [join(folder, 'list.format.js'), join(folder, 'out')];
  const writeFormat = (mark: string) =>
    writeFileSync(
      format,
      `export default { name: 'roster', extension: 'txt', write: ({ levels }) =>
        ({ 'all.txt': levels.at(-1).pieces.map(({ piece, x, y }) => [piece, x, y].join('${mark}')).join() }) };`,
    );
  const written = () => readFileSync(join(out, 'all.txt'), 'utf8');

  await test.step('a format script exports, and Ctrl+E uses its latest version', async () => {
    writeFormat(' ');
    mkdirSync(out);
    await page.keyboard.press('Control+Shift+E');
    await app.answerOpen(format);
    await dialog.getByRole('button', { name: 'Add a format script…' }).click();
    await expect(dialog.getByRole('radio', { name: 'roster' })).toBeChecked();
    await page.keyboard.press('Escape');
    await editor.export('roster', out);
    expect(written()).toBe('corn 2 1');

    writeFormat('/');
    await expect(page.getByText('Reloaded list.format.js.')).toBeVisible();
    await page.keyboard.press('Control+e');
    await expect.poll(written).toBe('corn/2/1');
  });

  await test.step('a format script imports', async () => {
    const [levels, reader] = [join(folder, 'levels.xml'), join(folder, 'xml.format.js')];
    writeFileSync(levels, '<levels><level id="7" name="Twins"><row>1,1</row></level></levels>');
    copyFileSync(join(import.meta.dirname, '../examples/link-xml.format.js'), reader);
    await app.answerOpen(levels);
    await app.menu('file.importWithScript');
    await app.answerOpen(reader);
    await dialog.getByRole('button', { name: 'Use a script…' }).click();
    await expect(dialog.getByRole('list', { name: 'Levels' })).toHaveText('Twins');
    await dialog.getByRole('button', { name: 'Import', exact: true }).click();
    await expect(editor.level('Twins')).toBeVisible();
  });

  await test.step('it is the first choice for its own extension, also on a level of a game', async () => {
    const levels = join(folder, 'many.lvl');
    const reader = join(folder, 'many.format.js');
    writeFileSync(levels, '155');
    writeFileSync(
      reader,
      "export default { name: 'many', extension: 'lvl', read: (text) => Array(+text).fill({ kind: 'ice' }) };",
    );
    await editor.level('Ice').click();
    await app.answerOpen(levels);
    await app.menu('file.importWithScript');
    await app.answerOpen(reader);
    await dialog.getByRole('button', { name: 'Use a script…' }).click();
    await expect(dialog.getByRole('list', { name: 'Levels' })).toContainText('and 55 more');
    writeFileSync(levels, '1');
    await dialog.getByRole('button', { name: 'Import', exact: true }).click();
    await expect(editor.level('many')).toBeVisible();
    await app.answerOpen(levels);
    await app.menu('file.importWithScript');
    await expect(dialog.getByRole('radio', { name: 'many' })).toBeChecked();
  });
});
