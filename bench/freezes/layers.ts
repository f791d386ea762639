import type { Designer } from '../support/designer.ts';

const SKIPPED =
  /^(tool|palette|symmetry|help|art|game|match3|language|analysis\.pack|edit\.(shift|flip|rotateBack)|level\.(flipY|rotate))/;

export async function onLayers(designer: Designer): Promise<void> {
  const { app, choosing, dragging } = designer;
  const { page } = app;
  const press = (label: string) => (): Promise<void> => page.locator(`button[aria-label="${label}"]`).click();
  const list = page.locator('aside[aria-label=Palette] li').first();
  await designer.attempt('paint', dragging(0.3, 0.7), choosing('tool.brush', 'palette.1'));
  await designer.attempt('scroll the layers', async () => {
    await list.hover();
    for (const down of [-30_000, 300, 300]) await page.mouse.wheel(0, down);
  });
  await designer.attempt('choose a layer', press('Layer Layer 1000'));
  await designer.attempt('fold a group', press('Layers in Layer 1008'));
  await designer.attempt('open a layer’s menu', async () => {
    await page.locator('aside[aria-label=Palette] li[data-active=true]').click({ button: 'right' });
    await page.locator('[role=menu]').waitFor();
    await page.keyboard.press('Escape');
  });
  await designer.attempt('add a layer', () => designer.addLayer('Object Layer'));
  await designer.attempt('move a selection', dragging(0.5, 0.6), choosing('edit.selectAll'));
  await designer.attemptCommands(SKIPPED, () => designer.command('edit.selectAll'));
}
