import type { Designer } from '../support/designer.ts';

const SKIPPED =
  /^(tool|palette|symmetry|view|help|layer|language|analysis\.pack|edit\.(shift|flip|rotateBack)|level\.(flipY|rotate|next|previous))/;

/** On a map, and then on a match-3 level. */
export async function onFullestPack(designer: Designer): Promise<void> {
  const { app, choosing, dragging } = designer;
  const { page } = app;
  const changeDefinition = (command: string, field: string) => async (): Promise<void> => {
    await designer.command(command);
    await page
      .locator('[role=dialog] button', { hasText: /^Definition/ })
      .first()
      .click();
    await page.getByRole('dialog').getByLabel(field, { exact: true }).first().fill('Changed');
    await page.keyboard.press('Tab');
    await page.locator('[role=dialog] button', { hasText: /^Save$/ }).click();
  };
  const placeObject = async (): Promise<void> => {
    await choosing('tool.objects')();
    await page.locator('button[aria-label="Definition 2"]').click();
    await dragging(0.4, 0.6)();
  };
  await designer.attempt('type in the notes', async () => {
    await page.locator('aside[aria-label=Inspector] textarea').first().pressSequentially('More.');
  });
  await designer.attempt('place an object', placeObject);
  await designer.attempt('change an object type', changeDefinition('objects.types', 'Type name'));
  await designer.attemptCommands(SKIPPED, choosing('tool.brush'), 'map, ');
  await designer.attempt('show the match-3 level', () => designer.command('level.next'));
  await designer.attempt('paint a piece', dragging(0.3, 0.7), choosing('tool.brush', 'palette.9'));
  await designer.attempt('change a piece', changeDefinition('match3.pieces', 'Name'));
  await designer.attemptCommands(/^(?!match3|play|analysis\.(?!pack)|results|generate)/, choosing(), 'match-3, ');
}
