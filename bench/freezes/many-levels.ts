import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Editor } from '../../e2e/editor.ts';
import { inMainProcess } from '../../e2e/support/main-process.ts';
import { limits } from '../../shared/limits.ts';
import { createPack } from '../../shared/pack/model.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';
import type { Designer } from '../support/designer.ts';
import { boards } from '../support/packs.ts';

/** What a designer does with a pack of as many levels as it may have. `path` is its file. */
export async function onLevels(designer: Designer, path: string): Promise<void> {
  await inList(designer, path);
  await inTable(designer, join(dirname(path), 'levels.csv'));
  await withOtherPacks(designer);
}

async function inList(designer: Designer, path: string): Promise<void> {
  const { app } = designer;
  const { page } = app;
  const selectAll = (): Promise<void> => page.locator('nav [role=listbox]').press('Control+a');
  await designer.attempt('select all levels', selectAll);
  await designer.attempt('tag all levels', () => new Editor(app).setField('Tags', 'all'), selectAll);
  const deleteHalf = async (): Promise<void> => {
    await page.locator('#level-search').fill('#half');
    await selectAll();
    await designer.command('level.delete');
    await page.locator('#level-search').fill('');
  };
  await designer.attempt('search, and delete 5,000 levels', deleteHalf);
  await designer.attempt(
    'duplicate 5,000 levels',
    async () => {
      await selectAll();
      await designer.command('level.duplicate');
    },
    deleteHalf,
  );
  const importFile = async (file: string): Promise<void> => {
    await app.answerOpen(file);
    await designer.command('file.import');
    await designer.skipDialogs();
  };
  await designer.attempt('import the same pack', () => importFile(path));
  const otherPath = join(dirname(path), 'other.tilepack');
  await designer.attempt(
    'import 5,000 other levels',
    () => importFile(otherPath),
    async () => {
      const levels = boards(limits.levels / 2).map((level, n) => ({
        ...level,
        id: `b${n}`,
        uid: `b${n}`,
        name: `B ${n}`,
        seed: n,
      }));
      writeFileSync(otherPath, writePack(createPack('Other', levels)));
      await deleteHalf();
    },
  );
  await designer.attempt('analyse the pack', async () => {
    await designer.command('analysis.pack');
    await page.waitForTimeout(1000);
    await designer.command('analysis.cancel');
  });
  await designer.attemptCommands(/^(tool|palette|symmetry|edit\.shift|analysis\.pack|view\.zoom|language)/, selectAll);
}

async function inTable(designer: Designer, csvPath: string): Promise<void> {
  const { app } = designer;
  const { page } = app;
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const open = async (): Promise<void> => {
    await designer.command('table.show');
    await press('Control+Home', 'ArrowRight');
    await page.locator('#table-cell-0-1[data-active=true]').waitFor();
  };
  const attempt = (name: string, action: () => Promise<unknown>): Promise<void> =>
    designer.attempt(`table, ${name}`, action, open);
  const fillDown = async (): Promise<void> => {
    await press('Control+Space', 'Control+d');
    await page.waitForFunction(() => document.title.startsWith('•'));
  };
  const apply = (): Promise<void> => page.locator('[role=dialog] button', { hasText: /^Apply$/ }).click();

  await designer.attempt('table, open', open);
  await attempt('sort', async () => {
    // Rising, falling, and the pack's order again.
    for (let turn = 0; turn < 3; turn++) await page.locator('[role=columnheader] button').nth(1).click();
  });
  await attempt('move about', () => press('PageDown', 'Control+End', 'Control+Home'));
  await attempt('edit a cell', () => press('x', 'Enter'));
  await attempt('fill down', fillDown);
  await attempt('copy all, change a column and paste all back', async () => {
    await press('Control+a', 'Control+c');
    while (
      !(await inMainProcess(app.electron, ({ clipboard }) => clipboard.readText())).includes(
        `level-${limits.levels - 1}`,
      )
    )
      await page.waitForTimeout(250);
    await press('Control+Home', 'ArrowRight');
    await fillDown();
    await press('Control+a', 'Control+v');
  });
  const rows = Array.from({ length: limits.levels }, (_, n) => `Pasted ${n}\tlevel-${n}\tWeek ${n >> 4}`);
  for (const [name, lines] of [
    ['paste 10,000 rows', rows],
    ['paste 10,000 rows with headings', ['name\tid\tgroup', ...rows]],
  ] as const) {
    await attempt(name, async () => {
      await inMainProcess(app.electron, ({ clipboard }, text) => clipboard.writeText(text), lines.join('\n'));
      await press('Control+v');
      if (lines !== rows) await apply();
      await page.locator('#table-cell-0-1', { hasText: 'Pasted 0' }).waitFor();
    });
  }
  await attempt('export as CSV, and update from it', async () => {
    await app.answerSave(csvPath);
    await designer.command('table.export');
    await page.getByText('to levels.csv').waitFor();
    await fillDown();
    await app.answerOpen(csvPath);
    await designer.command('table.update');
    await designer.skipDialogs();
    await apply();
  });
}

async function withOtherPacks(designer: Designer): Promise<void> {
  const { app } = designer;
  const { page } = app;
  await designer.attempt('change the language', async () => {
    for (const language of ['zh-CN', 'en']) {
      await designer.command(`language.${language}`);
      await page.locator(`html[lang=${language}] [role=application]`).first().waitFor();
    }
  });
  await designer.attempt('open the sample pack instead, and see each level', async () => {
    await designer.command('file.openSample');
    await page.waitForFunction(() => !document.title.startsWith('bench'));
    const count = Number(await page.locator('nav [role=option]').first().getAttribute('aria-setsize'));
    for (let seen = 1; seen < count; seen++) await designer.command('level.next');
  });
  await designer.attempt('start a new pack', async () => {
    await designer.command('file.close');
    await page.locator('#start-actions').waitFor();
    await designer.command('file.new');
    await page.locator('[role=dialog] button', { hasText: 'Create' }).click();
    await page.locator('[role=application]').first().waitFor();
  });
}
