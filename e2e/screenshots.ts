import { join } from 'node:path';
import { App } from './app.ts';
import { Editor } from './editor.ts';
import { resources } from '../electron/files/resources.ts';

// Takes the manual's pictures from the real app, on the sample pack.
const app = await App.launch({ pack: resources.samplePack, size: { width: 1440, height: 900 } });
const editor = new Editor(app);
const { page } = app;

async function show(levelId: string): Promise<void> {
  const search = page.getByLabel('Search levels');
  await search.fill(levelId);
  await search.press('Enter');
  await search.fill('');
  await search.blur();
}

async function analyse(command: string): Promise<void> {
  await app.menu(command);
  await page.waitForTimeout(500);
  await page.getByRole('progressbar').first().waitFor({ state: 'hidden', timeout: 600_000 });
}

async function shoot(name: string): Promise<void> {
  await page.waitForTimeout(1500);
  await page.screenshot({ path: join(resources.root, `docs/images/${name}.png`) });
}

try {
  await show('match3-10');
  await analyse('analysis.pack');
  await shoot('pack');
  await page.getByRole('tab', { name: 'Analysis' }).click();
  await app.menu('analysis.overlay');
  await page.getByRole('tab', { name: 'Analysis' }).blur();
  await shoot('editor');
  await editor.play();
  await shoot('play');
  await page.keyboard.press('Escape');
  await app.menu('match3.pieces');
  await editor.dialog.getByRole('navigation').getByRole('button', { name: 'Flyer' }).click();
  await shoot('pieces');
  await page.keyboard.press('Escape');
  await show('terrain-02');
  await page.keyboard.press('Control+j');
  await shoot('terrain');
  await show('world-village');
  await app.menu('world.show');
  await shoot('world');
} finally {
  await app.dispose();
}
