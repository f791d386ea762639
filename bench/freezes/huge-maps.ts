import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Editor } from '../../e2e/editor.ts';
import { inMainProcess } from '../../e2e/support/main-process.ts';
import { CANVAS, type Designer } from '../support/designer.ts';

const SHEET_IMAGE = join(import.meta.dirname, '../../assets/art/terrain/classic.png');
const WAIT_MS = 120_000;
/** Four million cells, as a spreadsheet copies them. */
const TEXT_SIDE = 2048;

export async function onLargestMap(designer: Designer, path: string): Promise<void> {
  const { page } = designer.app;
  const { choosing: commands, dragging: drag } = designer;
  await designer.attempt('paint', drag(0.5, 0.5), commands('tool.brush', 'palette.1'));
  await designer.attempt('fill', drag(0.5, 0.5), commands('tool.fill', 'palette.1'));
  await designer.attempt('ellipse', drag(0.1, 0.9), commands('tool.ellipse', 'palette.1'));
  await designer.attempt('wand', drag(0.5, 0.5), commands('tool.wand'));
  await designer.attempt('move the selection', drag(0.5, 0.6), commands('edit.selectAll'));
  await designer.attempt('play and walk far', async () => {
    await designer.command('play.start');
    await page.getByRole('region', { name: 'Play' }).getByRole('application').waitFor();
    for (let step = 0; step < 12; step++) await page.keyboard.press('-');
    await page.mouse.click(...(await designer.pointIn(CANVAS, 0.6, 0.6)));
    await page.waitForTimeout(1500);
  });
  // One of each sort stands for the others, which differ only in direction.
  const alike =
    /^(edit\.(shift(Up|Down|Left)|flip|rotateBack|clear)|level\.(flipY|rotate)|palette\.[2-9]|symmetry|analysis\.pack)/;
  await designer.attemptCommands(alike, () => designer.command('edit.selectAll'));
  await bringToMap(designer, path);
}

/** On a blank square map, and then on a hexagonal one. Both are of the largest size. */
export async function onBlankMaps(designer: Designer): Promise<void> {
  const { app, choosing, dragging } = designer;
  const { page } = app;
  await designer.attempt('add a first tileset', async () => {
    await app.answerOpen(SHEET_IMAGE);
    await designer.addLayer('From a New Tileset…');
    await new Editor(app).dialog.getByRole('button', { name: /^Add/ }).last().click();
    await designer.skipDialogs();
  });
  await designer.attempt(
    'delete a rule value',
    () => page.getByRole('button', { name: 'Delete Value' }).click(),
    async () => {
      await designer.addLayer('Rule Layer');
      await choosing('tool.fill')();
      await dragging(0.5, 0.5)();
      await designer.settle();
    },
  );
  await designer.command('level.next');
  const drawWith = (tool: string, ...options: string[]): Promise<void> =>
    designer.attempt(
      `hexagons, ${[tool, ...options].join(' ')}`,
      dragging(0.1, 0.9),
      choosing(tool, 'palette.1', ...options),
    );
  await drawWith('tool.line');
  await drawWith('tool.ellipse');
  await drawWith('tool.rectangle', 'tool.hollow');
}

/** What comes from outside to the largest map: text, another version of it, and a merge. */
async function bringToMap(designer: Designer, path: string): Promise<void> {
  const { app } = designer;
  const { dialog } = new Editor(app);
  const press = (name: string): Promise<void> =>
    dialog.getByRole('button', { name }).last().click({ timeout: WAIT_MS });
  const takeVersion = async (choice: string, button: string): Promise<void> => {
    await dialog.getByRole('img', { name: 'The cells that differ' }).first().waitFor({ timeout: WAIT_MS });
    await dialog.getByRole('radio', { name: choice, exact: true }).check();
    await press(button);
  };
  const copyText = (): Promise<void> =>
    inMainProcess(
      app.electron,
      ({ clipboard }, length) => void clipboard.writeText(`${Array(length).fill(15).join('\t')}\n`.repeat(length)),
      TEXT_SIDE,
    );
  await designer.attempt('paste a huge text', () => designer.command('edit.paste'), copyText);
  await designer.attempt(
    'paste a huge text as a level',
    async () => {
      await designer.command('file.pasteAsLevel');
      await press('Import');
    },
    copyText,
  );

  const lines = readFileSync(path, 'utf8').split('\n');
  const other = join(dirname(path), 'other.tilepack');
  await designer.attempt('import another version', async () => {
    writeFileSync(other, withRowsChanged(lines, (row) => row).join('\n'));
    await app.answerOpen(other);
    await designer.command('file.import');
    await takeVersion('Replace mine', 'Import');
    await designer.skipDialogs();
  });
  await designer.attempt('settle a merge', async () => {
    const conflict = (theirs: string, ours: string): string =>
      `<<<<<<< ours\n${ours}\n=======\n${theirs}\n>>>>>>> theirs`;
    writeFileSync(path, withRowsChanged(lines, conflict).join('\n'));
    await takeVersion('Keep theirs', 'Apply');
  });
}

/** In every hundredth row of a pack's file, all cells become like the first. */
function withRowsChanged(lines: readonly string[], write: (changed: string, row: string) => string): string[] {
  return lines.map((line, index) => {
    const changed =
      index % 100 === 0
        ? line.replace(/"(\w)(\w{1000,})"/, (_, first: string, rest: string) => `"${first.repeat(rest.length + 1)}"`)
        : line;
    return changed === line ? line : write(changed, line);
  });
}
