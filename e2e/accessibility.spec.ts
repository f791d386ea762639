import { AxeBuilder } from '@axe-core/playwright';
import { builtInKinds } from '../shared/puzzles/registry.ts';
import { AnalysisPanel } from './analysis.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';

for (const theme of ['dark', 'light'] as const) {
  test(`axe finds nothing serious on any screen in the ${theme} theme`, async ({ launch }) => {
    test.slow();
    const app = await launch({ theme, size: { width: 1280, height: 720 } });
    const { page } = app;
    const [editor, analysis] = [new Editor(app), new AnalysisPanel(page)];
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const audit = async (screen: string) => {
      // Electron cannot open the helper page that axe uses otherwise.
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect
        .soft(
          serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`)),
          screen,
        )
        .toEqual([]);
    };

    await expect(page.getByRole('heading', { name: 'Tilewright' })).toBeVisible();
    await audit('start screen');
    await app.menu('file.openSample');
    await expect(editor.canvas).toBeVisible();
    await audit('problems');

    await analysis.open();
    for (const name of [...builtInKinds.map((kind) => kind.name), 'sokoban']) {
      await page.getByLabel('Search levels').fill(`${name}-01`);
      await editor.levels.first().click();
      await expect(editor.levels.first().getByRole('img', { name: /^(Winnable|Unknown)$/ })).toBeVisible();
      await audit(`editing ${name}`);
      await editor.play();
      await audit(`playing ${name}`);
      await page.keyboard.press('Escape');
    }

    await page.getByLabel('Search levels').fill('world-village');
    await editor.levels.first().click();
    await app.menu('world.show');
    await expect(page.getByLabel('World name')).toBeVisible();
    await audit('world view');
    await app.menu('world.leave');

    await page.getByLabel('Search levels').fill('');
    await page.getByRole('tab', { name: 'Pack' }).click();
    await audit('pack overview');
    for (const command of [
      'level.new',
      'game.new',
      'edit.replaceTile',
      'level.resize',
      'level.contactSheet',
      'file.exportAs',
      'art.show',
      'help.commands',
      'help.shortcuts',
    ]) {
      await app.menu(command);
      await expect(editor.dialog).toBeVisible();
      await audit(command);
      await page.keyboard.press('Escape');
      await expect(editor.dialog).toBeHidden();
    }
  });
}
