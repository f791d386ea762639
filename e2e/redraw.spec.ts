import { createLevel } from '../shared/pack/level.ts';
import { startingSettings } from '../shared/map/grids.ts';
import { terrain } from '../shared/puzzles/terrain/index.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { board, packFile } from './support/packs.ts';

test('redrawing only what a brush changed gives the picture of a whole redraw', async ({ launch, folder }) => {
  const maps = (['orthogonal', 'isometric'] as const).map((id) =>
    createLevel(terrain, { id, width: 40, height: 40, settings: startingSettings(id) }),
  );
  const levels = [...maps, board('board', Array(9).fill('##...####'))];
  const editor = new Editor(
    await launch({ pack: packFile(folder, ...levels), scale: 2, size: { width: 1280, height: 720 } }),
  );
  const { page } = editor;
  const picture = () =>
    editor.canvas.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    });

  for (const { id } of levels) {
    await editor.level(id).click();
    await editor.canvas.focus();
    for (const key of ['2', ']']) await page.keyboard.press(key);
    const { x, y, width, height } = (await editor.canvas.boundingBox())!;
    const before = await picture();
    await page.mouse.move(x + 0.4 * width, y + 0.4 * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.55 * width, y + 0.6 * height, { steps: 6 });
    await page.mouse.up();
    // A report may bring an overlay, and with it a whole redraw that would hide a fault.
    await page.waitForTimeout(1000);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(x + 0.5 * width, y + 0.5 * height, { steps: 4 });
    await page.mouse.up({ button: 'right' });
    await page.mouse.move(x + 0.6 * width, y + 0.45 * height, { steps: 6 });
    const inParts = await picture();
    expect(inParts === before).toBe(false);
    for (let turn = 0; turn < 2; turn++) {
      await page.keyboard.press('Control+g');
      await picture();
    }
    expect((await picture()) === inParts, id).toBe(true);
  }
});
