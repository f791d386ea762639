import { join } from 'node:path';
import type { MapLevel } from '../shared/map/settings.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';
import { defineDungeonTypes, furnishDungeon } from './support/map-objects.ts';

test('objects of a designer’s own types are placed, named and saved', async ({ app, folder }) => {
  const editor = new Editor(app);
  await editor.newLevel('Terrain', { width: 12, height: 9 });
  await defineDungeonTypes(editor);
  await furnishDungeon(editor);

  const { levels } = await editor.saveAs(join(folder, 'dungeon.tilepack'));
  const saved = JSON.stringify((levels.at(-1) as MapLevel).settings);
  for (const name of ['Gate', 'Patrol', 'Trigger', '药水']) expect(saved).toContain(name);
});
