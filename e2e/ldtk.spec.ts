import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { writeImage, type Color } from './support/images.ts';

const colorOf = (column: number, row: number): Color => [40 + column * 60, 40 + row * 60, 200, 255];

test('an LDtk project is offered as maps, which can be painted on', async ({ app, folder }) => {
  const editor = new Editor(app);
  writeImage(join(folder, 'cave.png'), 32, 16, (x) => colorOf(x >> 4, 0));
  const rules = [{ uid: 4, size: 1, pattern: [1], tileRectsIds: [[1]] }];
  const intGridValues = [{ value: 1, identifier: 'Stone', color: '#777777' }];
  const defs = {
    tilesets: [{ uid: 1, identifier: 'Cave', relPath: 'cave.png', pxWid: 32, tileGridSize: 16 }],
    layers: [
      {
        uid: 2,
        identifier: 'Walls',
        tilesetDefUid: 1,
        intGridValues,
        autoRuleGroups: [{ uid: 3, name: 'All', rules }],
      },
    ],
  };
  const walls = {
    ...{ __identifier: 'Walls', __type: 'IntGrid', __cWid: 4, __cHei: 1, __tilesetDefUid: 1, layerDefUid: 2 },
    intGridCsv: [1, 0, 0, 0],
    autoLayerTiles: [{ px: [0, 0], src: [0, 0], d: [4, 0] }],
  };
  const path = join(folder, 'game.ldtk');
  writeFileSync(path, JSON.stringify({ defs, levels: [{ identifier: 'Hall', layerInstances: [walls] }] }));
  await editor.newLevel('Match-3');
  await app.answerOpen(path);
  await app.menu('file.import');
  await expect(editor.dialog.getByRole('radio').first()).toHaveAccessibleName('Terrain');
  await expect(editor.dialog.getByRole('radio').first()).toBeChecked();
  await editor.dialog.getByRole('button', { name: 'Import' }).click();
  await editor.paint('Stone', [2, 0]);
  await editor.leave();
  await expect.poll(() => editor.pixel([2, 0])).toEqual(colorOf(1, 0));
  expect(await editor.pixel([0, 0])).toEqual(colorOf(0, 0));
});
