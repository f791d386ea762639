import { join } from 'node:path';
import { runExport } from '../electron/files/exchange/export.ts';
import { resources } from '../electron/files/resources.ts';
import { createPack } from '../shared/pack/model.ts';
import { levelFromCells } from '../shared/puzzles/link/cells.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { PlayerPage } from './player.ts';
import { holesIn, writeBoard } from './support/board.ts';
import { browserNames, inBrowser } from './support/browser.ts';

test('the editor follows the system until a language is chosen, and remembers the choice', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');
  const app = await launch({ language: null, env: { LANGUAGE: 'zh_CN', LC_ALL: 'zh_CN.UTF-8' } });
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await expect(app.page.getByRole('button', { name: '连连看 夜蛾' })).toBeVisible();

  await app.page.getByRole('button', { name: '语言' }).click();
  await app.page.getByRole('menuitem', { name: 'English' }).click();
  await expect(app.page.getByRole('button', { name: 'Link Night Moth' })).toBeVisible();
  await app.restart();
  await expect(app.page.getByRole('button', { name: 'Language' })).toBeVisible();
});

test('another language reaches every window and the menus, and loses no work', async ({ launch, folder }) => {
  const pack = writeBoard(folder, 'game.tilepack', 'Board');
  const app = await launch({ pack });
  const { page } = app;
  const editor = new Editor(app);
  await editor.paint('Blank', [0, 0], [1, 0]);
  await app.menu('level.new');
  await editor.dialog.getByLabel('Name', { exact: true }).fill('Half typed');

  // A window with a dialog waits until that is closed.
  const opened = app.electron.waitForEvent('window');
  await page.evaluate('bridge.request("newWindow")');
  const other = await opened;
  await other.getByRole('button', { name: 'Language' }).click();
  await other.getByRole('menuitem', { name: '简体中文' }).click();
  await expect(other.getByRole('button', { name: '打开示例关卡包' })).toBeVisible();
  await other.evaluate('void bridge.request("closeWindow")');
  await expect(editor.dialog.getByLabel('Name', { exact: true })).toHaveValue('Half typed');
  await editor.dialog.getByRole('button', { name: 'Cancel' }).click();

  await expect(page.getByRole('button', { name: '镂空', exact: true })).toHaveAttribute('aria-pressed', 'true');
  await app.menu('撤销');
  await expect(page.getByRole('button', { name: '重做' })).toBeEnabled();
  await editor.save(pack);
  expect(holesIn(pack)).toEqual([[0, 0]]);

  await app.answerOpen();
  await app.menu('打开…');
  await expect.poll(async () => (await app.dialogs()).at(-1)?.title).toBe('打开关卡包');
});

test('commands are found in Chinese and in English, and an input method keeps its keys', async ({ launch, folder }) => {
  const app = await launch({ language: 'zh-CN', pack: writeBoard(folder, 'game.tilepack', 'Board') });
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const browser = await page.context().newCDPSession(page);
  /** Enter and Escape act on the candidate list while a word is being composed. */
  const compose = async (letters: string, word: string) => {
    await browser.send('Input.imeSetComposition', {
      text: letters,
      selectionStart: letters.length,
      selectionEnd: letters.length,
    });
    for (const key of ['Enter', 'Escape'])
      await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
    await page.keyboard.insertText(word);
  };

  await page.keyboard.press('Control+k');
  await dialog.getByRole('combobox').fill('ｎｅｗ level…');
  await expect(dialog.getByRole('option').first()).toContainText('新建关卡…');
  await dialog.getByRole('combobox').clear();
  await compose('xinjian', '新建 关卡…');
  await expect(dialog.getByRole('option')).toContainText(['新建关卡…']);
  await page.keyboard.press('Enter');

  const name = dialog.getByLabel('名称', { exact: true });
  await expect(name).toHaveValue('关卡 2');
  await dialog.getByRole('radio', { name: '象棋' }).check();
  await name.clear();
  await compose('senlin', '森林');
  await expect(name).toHaveValue('森林');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('option', { name: '森林' })).toBeVisible();
  await expect(page.getByLabel('记谱法').getByRole('radio', { name: '中文' })).toBeChecked();
});

test('Chinese gets its own notation, its usual encoding, and built-in names that stay English', async ({
  launch,
  folder,
}) => {
  const app = await launch({ language: 'zh-CN' });
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const open = async (name: string) => {
    await page.getByLabel('搜索关卡').fill(name);
    await page.getByLabel('搜索关卡').press('Enter');
  };
  await page.getByRole('button', { name: '打开示例关卡包' }).click();
  await open('terrain-01');
  const layerName = page.getByLabel('图层名称');
  await expect(layerName).toHaveValue('地面');
  await layerName.fill('地面');
  await layerName.press('Enter');

  await open('马后炮');
  await page.keyboard.press('F6');
  await expect(page.getByText(/首着：[车马炮].[进平退]./)).toBeVisible();

  await app.answerOpen(join(resources.root, 'fixtures/cases/fen-gbk-comment/gbk.fen'));
  await app.menu('file.import');
  await expect(dialog.getByRole('list', { name: '关卡' })).toHaveText('第一局');
  await expect(dialog.getByLabel('编码')).toHaveValue('gb18030');
  await dialog.getByLabel('编码').selectOption('utf-8');
  await expect(dialog.getByRole('status')).toContainText('不是此编码');
  await dialog.getByLabel('编码').selectOption('gb18030');
  await dialog.getByRole('button', { name: '导入', exact: true }).click();
  await expect(dialog).toBeHidden();

  await app.menu('file.exportAs');
  await expect(dialog.getByLabel('导出时固定雷位')).toBeVisible();
  await dialog.getByRole('radio', { name: '象棋习题集' }).check();
  await expect(dialog.getByLabel('导出时固定雷位')).toBeHidden();
  await dialog.getByRole('button', { name: '取消' }).click();

  const { levels } = await new Editor(app).saveAs(join(folder, 'sample.tilepack'));
  expect(levels.find(({ name }) => name === '第一局')?.settings).toMatchObject({
    notation: 'chinese',
    characters: 'simplified',
  });
  expect(levels.find(({ id }) => id === 'terrain-01')?.settings).toHaveProperty('layers.0.name', 'Ground');
});

test('the Help menu has the tutorial in the editor’s language, and keeps the reader’s place', async ({ launch }) => {
  const app = await launch({ language: 'zh-CN' });
  const dialog = app.page.getByRole('dialog');
  await app.menu('help.tutorial');
  await dialog.getByRole('radio', { name: '2. 试玩' }).click();
  await expect(dialog.getByRole('img', { name: '试玩中的关卡' })).toHaveJSProperty('naturalWidth', 1280);
  await dialog.getByRole('button', { name: '完成' }).click();
  await app.menu('help.tutorial');
  await expect(dialog).toContainText('按 F5');
});

for (const browser of browserNames) {
  test(`the playable pack follows ${browser}’s language, and has a switch`, async ({ folder }) => {
    await runExport(
      createPack('Pack', [levelFromCells([[1, 1]], {}, { id: 'a', name: 'Pair' })]),
      { format: 'html' },
      folder,
    );
    await inBrowser(browser, folder, async (openTab) => {
      const page = await openTab();
      await page.evaluateOnNewDocument('Object.defineProperty(navigator, "languages", { value: ["de", "zh-CN"] })');
      const game = await PlayerPage.open(page, join(folder, 'index.html'), 'upright');
      await game.press('开始游戏');
      await game.tapCells([0, 0], [1, 0]);
      await game.shows('[aria-label=结果]', '你清空了棋盘。');
      await game.press('所有关卡');
      await game.shows('html[lang=zh-CN] header', '已通关 1/1 关');

      await game.press('English');
      await game.shows('html[lang=en] header', '1 of 1 level won');
      await page.reload();
      await game.shows('header', '1 of 1 level won');
    });
  });
}
