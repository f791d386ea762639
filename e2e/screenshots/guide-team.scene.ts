import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPack } from '../../electron/files/exchange/import.ts';
import { resources } from '../../electron/files/resources.ts';
import { repositoryIn } from '../../shared/pack/merge/testing/git.ts';
import { all, edited, paint, setRules, textsOf } from '../../shared/pack/merge/testing/versions.ts';
import { createPack } from '../../shared/pack/model.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';
import { expect } from '../app.ts';
import { codeIn, scene, shoot } from './scene.ts';

const tilewright = `"${process.execPath}" --import "${import.meta.resolve('tsx')}" "${join(resources.root, 'cli/main.ts')}"`;

scene('docs/guides/team.md', async ({ open, folder }) => {
  const repository = repositoryIn(folder);
  writeFileSync(join(folder, '.gitattributes'), codeIn('team', 'text')[0]);
  repository.git('config', 'merge.tilewright.driver', `${tilewright} merge %O %A %B`);
  const base = createPack('Our game', loadPack(resources.samplePack).pack.levels.slice(0, 4));
  repository.branch(
    textsOf(
      base,
      all(setRules('match3-02', { moveLimit: 18 }), paint('match3-02', 'jelly', [4, 1, 1], [4, 7, 1])),
      all(setRules('match3-02', { moveLimit: 30 }), paint('match3-02', 'jelly', [4, 1, 2], [4, 7, 2])),
    ),
  );
  const merged = repository.git('merge', '--no-edit', 'theirs');
  expect(merged.status).toBe(1);

  const editor = await open(repository.path);
  const { app, dialog } = editor;
  await dialog.getByRole('radio', { name: 'Keep theirs' }).check();
  await shoot(editor, 'guide-team-clash');
  await dialog.getByRole('button', { name: 'Apply' }).click();
  await expect(editor.levels).toHaveCount(4);
  const ours = await editor.save(repository.path);

  const copy = join(folder, 'colleague.tilepack');
  const changes = all(
    paint('match3-01', 'mask', [2, 4], [6, 4]),
    setRules('match3-01', { moveLimit: 12 }),
    setRules('match3-03', { moveLimit: 40 }),
  );
  writeFileSync(copy, writePack(edited(ours, changes)));
  await app.answerOpen(copy);
  await app.menu('file.import');
  await expect(dialog).toContainText('Update what changed?');
  await shoot(editor, 'guide-team-import');
});
