import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runExport } from '../../electron/files/exchange/export.ts';
import { loadPack } from '../../electron/files/exchange/import.ts';
import { resources } from '../../electron/files/resources.ts';
import { expect } from '../app.ts';
import { scene, shoot } from './scene.ts';

/** A sample map without Tilewright's own properties, as if it had been made in Tiled. */
async function writeTiledMap(folder: string): Promise<string> {
  await runExport(loadPack(resources.samplePack).pack, { format: 'tmx', levelIds: ['terrain-01'] }, folder);
  const exported = readFileSync(join(folder, 'terrain-01.tmx'), 'utf8');
  const path = join(folder, 'cove.tmx');
  writeFileSync(path, exported.replace(/^ *<property name="tilewright:[^>]*(\/>|>[^<]*<\/property>)\n/gm, ''));
  return path;
}

scene('docs/guides/tiled-project.md', async ({ open, folder }) => {
  const map = await writeTiledMap(folder);
  const editor = await open();
  const { app, page, dialog } = editor;

  await app.answerOpen(map);
  await app.menu('file.import');
  await editor.canvas.waitFor();
  await expect(page.getByRole('button', { name: 'Layer Ground' })).toBeInViewport({ ratio: 1 });
  await editor.saveAs(join(folder, 'game.tilepack'));
  await editor.brush('Grass');
  await editor.drag([
    [2, 2],
    [4, 2],
  ]);
  await app.menu('file.saveBack');
  await expect(page.getByText('Saved “cove.tmx”.')).toBeVisible();
  await shoot(editor, 'guide-tiled-map');

  writeFileSync(map, readFileSync(map, 'utf8').replace(/(<object id="\d+" name=")/, '$1Old '));
  await app.answerMessage('Compare…');
  await app.menu('file.saveBack');
  await expect(dialog).toContainText('Update what changed?');
  await shoot(editor, 'guide-tiled-compare');
});
