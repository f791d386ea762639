import type { ImportedFiles } from '../../shared/formats/import.ts';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { basename, parse } from '../../shared/paths.ts';
import { isScripted } from '../../shared/puzzles/scripted/level.ts';
import { newPack } from '../files/opening.ts';
import { UNTITLED } from '../files/store.ts';
import { importLevels, type ImportOutcome } from '../merge/import-levels.tsx';
import type { EditorSession } from '../session/session.ts';
import { findLevel } from '../session/shown.ts';
import type { Task } from '../session/work.ts';
import { copiedAsLevel, holdsPack, type ClipboardData } from '../tools/copied.ts';
import { chooseScriptReading, fileReadings, isCollection, scriptExtensions, scriptReadings } from './file-readings.ts';
import { ImportDialog, type ImportQuestion } from './ImportDialog.tsx';
import { ImportReport } from './ImportReport.tsx';
import { examinePastedText } from './pasted-text.ts';
import { firstThatReads, type ImportChoice, type Reading } from './reading.ts';

const IMPORT = msg('Import');

export async function chooseAndImport(session: EditorSession, { withScript = false } = {}): Promise<void> {
  const paths = await session.desktop.chooseImports({ extensions: scriptExtensions(session) });
  await importPaths(session, paths, { withScript });
}

/** Adds the files' levels to the open pack, or to a new one. `withScript` always asks how to read them. */
export async function importPaths(session: EditorSession, paths: string[], { withScript = false } = {}): Promise<void> {
  if (paths.length === 0) return;
  const values = { n: paths.length, name: basename(paths[0]) };
  const failure = msg('{n, plural, =1 {“{name}”} other {# files}} could not be imported', values);
  const scripts = scriptReadings(session, paths, withScript);
  await importWith(session, { failure, packName: parse(paths[0]).name }, async (task) => {
    const readings = [...(await fileReadings(session, paths, task.signal)), ...scripts];
    const asks = withScript || readings.length > 1 || paths.some(isCollection);
    const imported = asks ? undefined : await readings[0].read({}, task);
    if (imported && imported !== 'needs-encoding') return imported;
    const title = t('Import {n, plural, =1 {“{name}”} other {# files}}', values);
    const { level } = session;
    const ownGame = scripts.find(({ script }) => level && isScripted(level) && script === level.settings.game);
    const usual =
      scripts.findLast(({ isUsual }) => isUsual) ??
      ownGame ??
      (readings[0].kind === undefined ? scripts.at(-1) : undefined) ??
      likeliest(session, readings);
    const initial = await firstThatReads(usual, scripts, task.signal);
    const chooseScript = (): Promise<Reading | undefined> => chooseScriptReading(session, paths);
    return askAndRead(task, { title, readings, initial, hasEncoding: true, chooseScript, expectsScript: withScript });
  });
}

/** Makes a level of copied cells, or else of the clipboard's text. The data can be read only during its event. */
export async function importClipboard(session: EditorSession, data: ClipboardData): Promise<void> {
  if (!holdsPack(data)) return importText(session, data.getData('text/plain'));
  const failure = msg('Nothing was pasted');
  let imported: ImportedFiles;
  try {
    imported = { ...(await copiedAsLevel(session, data)), notes: [], doubts: [], origins: {} };
  } catch (error) {
    return session.refuse(failure, error);
  }
  await importWith(session, { failure, packName: translate(UNTITLED) }, () => Promise.resolve(imported));
}

/** Makes levels of pasted text: a grid, or any format that stands alone. */
async function importText(session: EditorSession, text: string): Promise<void> {
  const options = { failure: msg('The text could not be imported'), packName: translate(UNTITLED) };
  await importWith(session, options, async (task) => {
    const { readings, fitting, refusals } = await examinePastedText(session.workers, text, task.signal);
    if (readings.length === 0) {
      return task.askInDialog<never>((_, close) => (
        <ImportReport
          title={t('The pasted text is not a level')}
          heading={t('Why each format refuses it')}
          notes={refusals}
          onClose={close}
        />
      ));
    }
    const initial = likeliest(session, fitting.length > 0 ? fitting : readings);
    return askAndRead(task, { title: t('Paste as new level'), readings, initial, hasEncoding: false });
  });
}

function likeliest(session: EditorSession, readings: readonly Reading[]): Reading {
  const isShown = ({ kind }: Reading): boolean => kind !== undefined && kind === session.level?.kind;
  return readings.find(({ isUsual }) => isUsual) ?? readings.find(isShown) ?? readings[0];
}

async function askAndRead(task: Task, question: ImportQuestion): Promise<ImportedFiles | undefined> {
  const choice = await task.askInDialog<ImportChoice>((answer, close) => (
    <ImportDialog {...question} onChoose={answer} onClose={close} />
  ));
  const imported = await choice?.reading.read(choice.options, task);
  if (imported === 'needs-encoding') throw new Error('The import dialog gave no encoding');
  return imported;
}

/** `read` gives undefined if the designer cancels. `packName` is for the pack that the import may start. */
async function importWith(
  session: EditorSession,
  { failure, packName }: { failure: Localizable; packName: string },
  read: (task: Task) => Promise<ImportedFiles | undefined>,
): Promise<void> {
  const work = { label: IMPORT, failure };
  if (session.isOpen) {
    return session.work.run(work, async (task) => {
      const shown = findLevel(session.pack, session.shown.state.levelId);
      const imported = await read(task);
      if (imported) await addToPack(session, task, imported, { shown });
    });
  }
  // The new pack comes last, so that a file that cannot be read leaves the start screen as it is.
  const imported = await session.work.run(work, read);
  if (!imported || !(await newPack(session))) return;
  await session.work.run(work, (task) => addToPack(session, task, imported, { packName }));
}

/** `shown` is the level that was on the canvas when the import began. */
async function addToPack(
  session: EditorSession,
  task: Task,
  imported: ImportedFiles,
  { packName, shown }: { packName?: string; shown?: Level },
): Promise<void> {
  const outcome = await importLevels(session, task, imported, packName);
  if (!outcome) return;
  const first = [...outcome.updated, ...outcome.added].at(0);
  // Do not switch levels if the designer has moved to another one meanwhile.
  await task.withPack(() => first !== undefined && (!shown || session.level === shown) && session.selectLevel(first));
  const summary = summaryOf(outcome, imported);
  // The doubts are not repeated, as the import dialog has shown them.
  const notes = outcome.hasChanged ? [...imported.notes, ...outcome.notes] : [];
  if (notes.length === 0) return session.notify(msg('{summary}.', { summary }));
  session.dialogs.show((close) => (
    <ImportReport title={translate(summary)} heading={t('Left out or changed')} notes={notes} onClose={close} />
  ));
}

function summaryOf(outcome: ImportOutcome, { levels, tilesets }: ImportedFiles): Localizable {
  const counts = { added: outcome.added.length, updated: outcome.updated.length };
  if (!outcome.hasChanged) {
    return outcome.unchanged === levels.length
      ? msg('Nothing was imported, as the pack already has it')
      : msg('Nothing was imported');
  }
  if (counts.added > 0 && counts.updated > 0) {
    return msg('Imported {added, plural, one {# level} other {# levels}}, and updated {updated, number}', counts);
  }
  if (counts.added > 0) return msg('Imported {added, plural, one {# level} other {# levels}}', counts);
  if (counts.updated > 0) return msg('Updated {updated, plural, one {# level} other {# levels}}', counts);
  return levels.length === 0 && tilesets.length > 0
    ? msg('Imported {n, plural, one {# tileset} other {# tilesets}}', { n: tilesets.length })
    : msg('Updated the pack’s art and definitions');
}
