import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { inMainProcess } from './support/main-process.ts';
import { board, maskRows, packFile } from './support/packs.ts';

const notched = ['.#####', ...Array(5).fill('######')];

test('keys go where the designer expects, wherever the focus is', async ({ launch, folder }) => {
  const pack = packFile(folder, board('a', notched, 'link'), board('b', notched, 'link'));
  const editor = new Editor(await launch({ pack }));
  const { keyboard } = editor.page;
  const name = editor.inspector.getByLabel('Name', { exact: true });
  const eraser = editor.page.getByRole('button', { name: 'Eraser' });

  await test.step('undo takes back the first stroke while it is being drawn', async () => {
    await editor.hover([1, 1]);
    await editor.page.mouse.down({ button: 'right' });
    await keyboard.press('Control+z');
    await editor.hover([3, 1]);
    await editor.page.mouse.up({ button: 'right' });
    expect(maskRows((await editor.save(pack)).levels[0])).toEqual(notched);
  });

  await test.step('a dialog gives the focus back', async () => {
    await keyboard.press('Control+r');
    await expect(editor.dialog).toBeVisible();
    await keyboard.press('Escape');
    await expect(editor.canvas).toBeFocused();
  });

  await test.step('Enter leaves a field, and a field with no typing leaves undo to the pack', async () => {
    await name.fill('Grove');
    await keyboard.press('Enter');
    await keyboard.press('e');
    await expect(eraser).toHaveAttribute('aria-pressed', 'true');
    await name.click();
    await keyboard.press('Control+z');
    await expect(editor.level('a')).toBeVisible();
  });

  await test.step('letters typed in a list do not choose a tool', async () => {
    await editor.inspector.getByLabel('Gravity').focus();
    await keyboard.press('b');
    await expect(eraser).toHaveAttribute('aria-pressed', 'true');
    await editor.canvas.focus();
  });

  await test.step('choosing the current tool from the menu keeps its tick', async () => {
    const isTicked = () =>
      inMainProcess(
        editor.app.electron,
        ({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('tool.eraser')!.checked,
      );
    await expect.poll(isTicked).toBe(true);
    await editor.app.menu('tool.eraser');
    expect(await isTicked()).toBe(true);
  });

  await test.step('a German Ctrl+minus zooms out', async () => {
    const zoom = await editor.canvas.getAttribute('data-zoom');
    await editor.canvas.dispatchEvent('keydown', { key: '-', code: 'Slash', ctrlKey: true });
    await expect(editor.canvas).not.toHaveAttribute('data-zoom', zoom!);
    await expect(editor.dialog).toBeHidden();
  });

  await test.step('Enter and Esc belong to an input method while it composes', async () => {
    const search = editor.page.getByLabel('Search levels');
    await search.fill('b');
    await search.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await expect(name).toHaveValue('a');
    await search.clear();
    await editor.app.menu('level.new');
    for (const key of ['Enter', 'Escape'])
      await editor.dialog.getByLabel('Name').dispatchEvent('keydown', { key, isComposing: true });
    await editor.dialog.getByRole('button', { name: 'Cancel' }).click();
    await expect(editor.levels).toHaveCount(2);
  });

  await test.step('typing stays with its level when another is clicked', async () => {
    await name.fill('Glade');
    await editor.level('b').click();
    await expect(editor.levels.locator('strong')).toHaveText(['Glade', 'b']);
  });
});

test('a divider that is taken from the canvas’s side does not paint', async ({ launch, folder }) => {
  const app = await launch({ pack: packFile(folder, board('a', Array(30).fill('#'.repeat(30)))) });
  const editor = new Editor(app);
  await editor.brush('Blank');
  await app.menu('view.actualSize');
  const { x, y, width, height } = (await editor.canvas.boundingBox())!;
  await app.page.mouse.move(x + width - 2, y + height / 2);
  await app.page.mouse.down();
  await app.page.mouse.move(x + width - 80, y + height / 2, { steps: 3 });
  await app.page.mouse.up();
  await expect.poll(async () => (await editor.canvas.boundingBox())!.width).toBeLessThan(width - 60);
  await expect(app.page).not.toHaveTitle(/^•/);
});

test('the palette fits each kind, and what is dragged or closed is remembered', async ({ launch, folder }) => {
  const pack = packFile(folder, board('gems', notched), board('mines', notched, 'mines'));
  const app = await launch({ pack });
  const editor = new Editor(app);
  const separator = (panel: string) => app.page.getByRole('separator', { name: `Resize the ${panel}` });
  const gripOf = async (panel: string): Promise<[number, number]> => {
    const { x, y } = (await separator(panel).boundingBox())!;
    return [x + 100, y];
  };
  const topOf = async (panel: string) => (await gripOf(panel))[1];
  const gapUnderPalette = async () => {
    const { y, height } = (await editor.palette.boundingBox())!;
    return Math.abs((await topOf('palette')) - y - height);
  };
  const dragTo = async (panel: string, y: number) => {
    await app.page.mouse.move(...(await gripOf(panel)));
    await app.page.mouse.down();
    await app.page.mouse.move((await gripOf(panel))[0], y, { steps: 3 });
    await app.page.mouse.up();
  };

  await editor.level('mines').click();
  await expect.poll(gapUnderPalette).toBeLessThan(3);
  await editor.level('gems').click();
  await expect.poll(gapUnderPalette).toBeLessThan(3);
  await dragTo('palette', 500);
  await dragTo('dock', 400);
  await app.page.keyboard.press('Control+j');

  await app.restart({ pack });
  await expect.poll(() => topOf('palette')).toBeCloseTo(500, -1);
  await expect(app.page.getByRole('button', { name: 'Dock' })).toHaveAttribute('aria-pressed', 'false');
  await app.page.keyboard.press('Control+j');
  await expect.poll(() => topOf('dock')).toBeCloseTo(400, -1);
  await editor.level('mines').click();
  await expect.poll(gapUnderPalette).toBeLessThan(3);
  await editor.level('gems').click();
  await expect.poll(() => topOf('palette')).toBeCloseTo(500, -1);
  await app.page.mouse.dblclick(...(await gripOf('palette')));
  await expect.poll(gapUnderPalette).toBeLessThan(3);
});

test('the smallest window still shows every control of its bars and the pack overview', async ({ launch, folder }) => {
  const { page } = await launch({ pack: packFile(folder, board('a', notched)), size: { width: 960, height: 600 } });
  await page.getByRole('tab', { name: 'Pack' }).click();
  for (const name of ['Export', 'Smaller Brush', 'Keyboard Shortcuts', 'Analyse pack', 'Table of Levels']) {
    await expect(page.getByRole('button', { name, exact: true })).toBeInViewport({ ratio: 0.99 });
  }
});
