import { AxeBuilder } from '@axe-core/playwright';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeLevels } from '../shared/pack/level-list.ts';
import type { Pack } from '../shared/pack/model.ts';
import type { PackEdit } from '../shared/pack/pack-edit.ts';
import { repositoryIn } from '../shared/pack/merge/testing/git.ts';
import {
  add,
  all,
  edited,
  paint,
  setFields,
  setRules,
  textsOf,
  threeLevels,
} from '../shared/pack/merge/testing/versions.ts';
import { writePack } from '../shared/puzzles/pack-file.ts';
import { expect, test } from './app.ts';
import { Editor } from './editor.ts';

const idsOf = (pack: Pack) => pack.levels.map(({ id }) => id);
const addAs = (name: string) => (edit: PackEdit) => add(edit, { name });

test('two designers merge their work, through git and through an import', async ({ launch, folder }) => {
  const repository = repositoryIn(folder);
  const { path } = repository;
  repository.branch(
    textsOf(
      threeLevels(),
      all(
        setRules('001', { moveLimit: 25 }),
        paint('001', 'mask', [3, 4]),
        setFields('002', { notes: 'Keep' }),
        addAs('Cave'),
      ),
      all(
        setRules('001', { moveLimit: 30 }),
        paint('001', 'mask', [5, 4]),
        setFields('002', { notes: 'Cut' }),
        addAs('Lake'),
      ),
    ),
  );
  const { text: marked } = repository.merge();
  const app = await launch({ pack: path });
  const editor = new Editor(app);
  const { page, dialog } = editor;
  const choose = (name: string | RegExp) => dialog.getByRole('radio', { name }).check();
  const press = (name: string) => dialog.getByRole('button', { name, exact: true }).click();
  const difference = (name: string) => dialog.getByRole('row', { name }).getByRole('cell');

  await test.step('the clashes are shown side by side, and settled in one undo step', async () => {
    await expect(difference('Move limit')).toHaveText(['25', '30']);
    await expect(dialog.getByRole('img', { name: 'The cells that differ' })).toHaveCount(2);
    await expect(dialog).toContainText('“Lake” is now "004-2"');
    expect((await new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]').analyze()).violations).toEqual([]);
    await choose('Keep theirs');
    await press('Next');
    await expect(difference('Notes')).toHaveText(['Keep', 'Cut']);
    await choose(/^Keep ours/);
    await press('Apply');
    await expect(editor.levels).toHaveCount(5);
    await expect(page).toHaveTitle(/^•/);
    expect(readFileSync(path, 'utf8')).toBe(marked);
    await app.menu('edit.undo');
    expect(idsOf(await editor.save(path))).toEqual(['001', '001-theirs', '002', '002-theirs', '003', '004', '004-2']);
    await app.menu('edit.redo');
    await expect(page).toHaveTitle(/^•/);
    const { levels } = await editor.save(path);
    expect(levels.slice(0, 2)).toMatchObject([{ id: '001', settings: { moveLimit: 30 } }, { notes: 'Keep' }]);
  });

  await test.step('marks that appear on disk ask again, and closing the dialog keeps both versions', async () => {
    writeFileSync(path, marked);
    await expect(difference('Move limit')).toHaveText(['25', '30']);
    await page.keyboard.press('Escape');
    await expect(page).toHaveTitle(/^•/);
    expect((await editor.save(path)).levels).toHaveLength(7);
  });

  await test.step('an id that git repeated is renamed, and the designer is told', async () => {
    writeFileSync(path, readFileSync(path, 'utf8').replace('"id": "004-2"', '"id": "004"'));
    await expect(dialog).toContainText('Two levels had the id "004". Both are kept, and “Lake” is now "004-2".');
    // The saved file has no conflict marks, but its clashes are still open.
    await expect(difference('Move limit')).toHaveText(['25', '30']);
    await press('Apply');
    await expect(page).toHaveTitle(/^•/);
  });

  const importFile = async (name: string, content: Uint8Array | string) => {
    mkdirSync(join(folder, 'mail'), { recursive: true });
    writeFileSync(join(folder, 'mail', name), content);
    await app.answerOpen(join(folder, 'mail', name));
    await app.menu('file.import');
  };

  await test.step("a colleague's copy updates what changed, and doubles nothing", async () => {
    const ours = await editor.save(path);
    const changes = all(
      paint('001', 'jelly', [4, 2, 1], [4, 3, 2]),
      setRules('002', { moveLimit: 7 }),
      setRules('003', { moveLimit: 8 }),
      (edit: PackEdit) => removeLevels(edit, ['004']),
      addAs('Peak'),
    );
    await importFile('copy.tilepack', writePack(edited(ours, changes)));
    await expect(difference('Jelly')).toHaveText(['2 cells differ', '2 cells differ']);
    await expect(dialog).toContainText('3 levels are the same');
    await choose(/^Replace mine/);
    await choose(/^Level 2/);
    await choose(/^Keep mine/);
    await choose(/^Level 3/);
    await choose(/^Keep both/);
    await press('Import');
    await expect(page).toHaveTitle(/^•/);
    await press('Done');
    const after = await editor.save(path);
    expect(idsOf(after)).toEqual([...idsOf(ours), '003-2', '004-3']);
    expect(after.levels[0].planes.jelly.cells.filter(Boolean)).toHaveLength(2);
    expect(after.levels.slice(1, 7)).toEqual(ours.levels.slice(1));
  });

  await test.step('a grid updates the board of its level, which keeps its name, rules and jelly', async () => {
    await importFile('001.csv', `${'1,1,1,1,1,1,1,1,1\n'.repeat(8)}0,0,1,1,1,1,1,0,0\n`);
    await dialog.getByRole('button', { name: 'Import', exact: true }).click();
    await expect(difference('Mask')).toHaveText(['9 cells differ', '9 cells differ']);
    await choose(/^Replace mine/);
    await press('Import');
    await expect(page).toHaveTitle(/^•/);
    const { levels } = await editor.save(path);
    expect(levels).toHaveLength(9);
    expect(levels[0]).toMatchObject({ name: 'Level 1', settings: { moveLimit: 25 } });
    expect([levels[0].planes.mask, levels[0].planes.jelly].map(({ cells }) => cells.filter(Boolean).length)).toEqual([
      77, 2,
    ]);
  });
});
