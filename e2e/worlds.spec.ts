import { join } from 'node:path';
import { runExport } from '../electron/files/exchange/export.ts';
import { definitions, levels } from '../scripts/samples/world.ts';
import { createPack } from '../shared/pack/model.ts';
import { expect, test } from './app.ts';
import type { Cell, Editor } from './editor.ts';
import { PlayScreen } from './play.ts';
import { counter, HINT, PlayerPage, RESULT } from './player.ts';
import { inBrowser } from './support/browser.ts';
import { button, drawn, expectAccessible, openDrawn } from './support/raw-sheets.ts';

const worldCanvas = ({ page }: Editor) => page.getByRole('application', { name: 'World canvas' });
const worldPanel = ({ page }: Editor) => page.getByRole('complementary', { name: 'World' });

/** A place in the world, measured in cells, on the page. */
function inWorld(editor: Editor, cell: Cell): Promise<Cell> {
  return worldCanvas(editor).evaluate((canvas: HTMLElement, [x, y]): Cell => {
    const { left, top } = canvas.getBoundingClientRect();
    const [originX, originY, zoom] = ['originX', 'originY', 'zoom'].map((name) => Number(canvas.dataset[name]));
    return [left + originX + x * zoom, top + originY + y * zoom];
  }, cell);
}

async function pick(editor: Editor, field: string, level: string, cell: Cell) {
  await editor.inspector.getByRole('button', { name: `Pick ${field}` }).click();
  await editor.level(level).click();
  await editor.click(cell);
}

test('a world is built from a raw sheet, and walked to its goal', async ({ launch, folder }) => {
  const { editor, click } = await openDrawn(await launch({ size: { width: 1280, height: 720 } }), folder);
  const { page } = editor;
  for (const { x, y } of drawn.plain) await click(x, y);
  await button(editor, 'Add tileset').click();
  await editor.drag([
    [1, 5],
    [11, 5],
  ]);
  await editor.paint('Start', [1, 5]);

  await test.step('two more maps, one of them dragged against the first', async () => {
    await button(editor, 'World').click();
    await button(editor, 'Create a world').click();
    for (const count of [2, 3]) {
      await button(editor, 'Add map').click();
      await page.getByRole('menuitem', { name: 'New Map in World' }).click();
      await expect(editor.levels).toHaveCount(count);
    }
    await expect(worldPanel(editor).getByText('This map cannot be reached')).toHaveCount(2);
    await page.mouse.move(...(await inWorld(editor, [18, 5])));
    await page.mouse.down();
    await page.mouse.move(...(await inWorld(editor, [17.2, 5.3])), { steps: 3 });
    await page.mouse.up();
    await expect(worldPanel(editor).getByText('This map cannot be reached')).toHaveCount(1);
    await expectAccessible(editor);
    await page.mouse.dblclick(...(await inWorld(editor, [30, 5])));
    await editor.paint('Goal', [6, 2]);
  });

  await test.step('a locked door, whose key is at first behind it', async () => {
    await editor.level('Level 1').click();
    await editor.app.menu('view.zoomOut');
    await page.getByRole('group', { name: 'Neighbouring maps' }).getByRole('button', { name: 'Level 2' }).click();
    await expect(editor.level('Level 2')).toHaveAttribute('aria-selected', 'true');
    await page.keyboard.press('Control+0');
    await editor.tool('Objects');
    await editor.brush('Door');
    await editor.click([4, 3]);
    await expect(editor.problems).toHaveText([/Door 1 leads nowhere/]);
    await pick(editor, 'Leads to', 'Level 3', [6, 8]);
    await expect(page.getByText('No problems')).toBeVisible();

    await pick(editor, 'Locked by', 'Level 3', [2, 2]);
    await page.getByRole('tab', { name: 'Analysis' }).click();
    const verdict = page.getByRole('status', { name: 'Verdict' });
    await expect(verdict).toContainText(/Unwinnable.*Key 1 lies behind a door that it unlocks/);
    await page.keyboard.press('Control+z');
    await pick(editor, 'Locked by', 'Level 1', [3, 8]);
    await expect(verdict).toContainText('A walk from Start 1 in Level 1 reaches the goal');
  });

  await test.step('the walk', async () => {
    const game = new PlayScreen(page);
    await editor.play();
    await game.useInstantSpeed();
    await game.click(11, 3);
    await page.keyboard.press('ArrowRight');
    await expect(game.counter('Map')).toHaveText('Level 2');
    await game.click(4, 3);
    await expect(game.host.getByRole('alert')).toHaveText('Door 1 is locked. Find Key 1.');
    await page.keyboard.press('Control+z');
    await expect(game.counter('Map')).toHaveText('Level 1');
    expect(await game.hint()).toContain('Fetch Key 1');
    await game.click(3, 8);
    await expect(game.counter('Keys')).toHaveText('1/1');
    await game.click(13, 3);
    await expect(game.counter('Map')).toHaveText('Level 2');
    await game.click(4, 3);
    await expect(game.counter('Map')).toHaveText('Level 3');
    await game.click(6, 2);
    await expect(game.result).toContainText('You won');

    await page.keyboard.press('Escape');
    await button(editor, 'Watch the win').click();
    await expect(game.result).toContainText('Level won');
    await page.keyboard.press('Escape');
  });

  await test.step('its Tiled world opens as the same game', async () => {
    await editor.export(/TMX/, folder);
    await editor.saveAs(join(folder, 'game.tilepack'));
    await editor.app.menu('file.close');
    await editor.app.answerOpen(join(folder, 'World 1.world'));
    await editor.app.menu('file.import');
    await expect(editor.levels).toHaveCount(3);
    await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Winnable');
  });
});

test('the playable pack has the sample world as one game, which hints lead through', async ({ folder }) => {
  const pack = { ...createPack('Vale', levels), definitions };
  await runExport(pack, { format: 'html', levelIds: ['world-hall'] }, folder);
  await inBrowser('Chromium', folder, async (openTab) => {
    const game = await PlayerPage.open(await openTab(), join(folder, 'index.html'), 'desktop');
    expect(await game.text('ol')).toMatch(/^1 Alder Village[^\d]*$/);
    await game.press('Play');
    await game.useInstantSpeed();
    await game.page.focus('[role=application]');
    for (const [hint, map] of [
      ['Go through Cottage door', 'Keeper’s Cottage'],
      ['Fetch Hall key', 'Keeper’s Cottage'],
      ['Go through Way out', 'Alder Village'],
      ['Go through Hall door', 'Village Hall'],
      ['Village flag', 'Village Hall'],
    ]) {
      await game.page.keyboard.press('h');
      await game.shows(HINT, hint);
      await game.page.keyboard.press('Enter');
      await game.shows(counter('Map'), map);
    }
    await game.shows(RESULT, 'You won');
  });
});
