import { Editor } from '../../e2e/editor.ts';
import { CANVAS, type Designer } from '../support/designer.ts';

const SKIPPED =
  /^(tool|palette|symmetry|view|help|world|art|game|match3|analysis\.pack|edit\.shift|level\.(flipY|rotate)|objects\.nudge(Up|Down|Left))/;

export async function onObjects(designer: Designer): Promise<void> {
  const { app, choosing, dragging } = designer;
  const { page } = app;
  const editor = new Editor(app);
  const selectAll = choosing('tool.objects', 'objects.selectAll');
  const selectOne = async (): Promise<void> => {
    await choosing('tool.objects', 'objects.deselect')();
    await page.mouse.click(...(await designer.pointIn(CANVAS, 0.5, 0.5)));
    await page.getByLabel('Object name').waitFor();
  };
  await designer.attempt('change a property', () => editor.setField('Value of property 3', 7));
  await designer.attempt('page through properties', () =>
    page.getByRole('button', { name: 'Next page' }).first().click(),
  );
  await designer.attempt('change the cell size', () => editor.setField('Cell width', 48));
  await designer.attempt('add a layer of the pack’s own tileset', () => designer.addLayer(/^Moving water/));
  await designer.attempt(
    'change a sheet’s tile size',
    async () => {
      await page.getByRole('button', { name: 'Edit this layer’s tileset' }).click();
      await editor.dialog.getByLabel('Tile width').fill('120');
      await page.keyboard.press('Tab');
      await designer.untilShown();
      await editor.dialog.getByRole('button', { name: /^Save/ }).click();
    },
    async () => {
      for (const side of ['width', 'height']) {
        await editor.setField(`Cell ${side}`, 128);
        await designer.settle();
      }
    },
  );
  await designer.attempt('zoom in and out', async () => {
    for (const id of ['In', 'In', 'In', 'Out', 'Out', 'Out']) await designer.command(`view.zoom${id}`);
  });
  await designer.attempt('drag one object', dragging(0.5, 0.6), selectOne);
  await designer.attempt('rename one object', () => editor.setField('Object name', 'One'), selectOne);
  await designer.attempt('drag all objects', dragging(0.5, 0.6), selectAll);
  await designer.attempt('rename all objects', () => editor.setField('Object name', 'All'), selectAll);
  await designer.attempt(
    'cut and paste all objects',
    async () => {
      for (const id of ['edit.cut', 'edit.paste']) {
        await designer.command(id);
        await designer.settle();
      }
    },
    selectAll,
  );
  await designer.attemptCommands(SKIPPED, async () => {
    for (const id of ['tool.objects', 'objects.selectAll']) await designer.command(id);
  });
}
