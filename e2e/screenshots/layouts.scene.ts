import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { layouts, type Layout } from '../../shared/autotile/layouts/layouts.ts';
import { withPage } from '../support/phaser.ts';
import { layoutFigure, pageOf, skinFigures } from './layout-figures.ts';
import { savePicture, scene } from './scene.ts';

const figuresOf = (...types: Layout['type'][]): string[] =>
  types.flatMap((type) => layouts.filter((layout) => layout.type === type)).map(layoutFigure);

scene('the layouts of docs/tilesets.md', async ({ folder }) => {
  const pictures = {
    'layouts-terrain': figuresOf('corner'),
    'layouts-edge': figuresOf('edge'),
    'layouts-blob': figuresOf('a2', 'blob'),
    'layouts-skin': skinFigures(),
  };
  const file = join(folder, 'layouts.html');
  writeFileSync(file, pageOf(pictures));
  await withPage(folder, file, async (page) => {
    await page.setViewportSize({ width: 1280, height: 1600 });
    await page.waitForLoadState();
    await page.evaluate(() => document.fonts.ready);
    for (const name of Object.keys(pictures)) await savePicture(page.locator(`#${name}`), name);
  });
});
