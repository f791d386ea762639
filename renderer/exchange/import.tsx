import { findImporter } from '../../shared/formats/registry.ts';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import { joinPack } from '../../shared/pack/join.ts';
import { basename, parse } from '../../shared/paths.ts';
import type { Imported } from '../../shared/puzzles/file-format.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { newPack } from '../files/opening.ts';
import { UNTITLED } from '../files/store.ts';
import type { EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import { ImportReport, KindQuestion, PasteQuestion } from './import-dialogs.tsx';
import { readingsOf } from './pasted-text.ts';

const IMPORT = msg('Import');

export async function chooseAndImport(session: EditorSession): Promise<void> {
  await importPaths(session, await session.desktop.chooseImports());
}

/** Adds the files' levels to the open pack, or to a new one. */
export async function importPaths(session: EditorSession, paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  const subject =
    paths.length === 1
      ? `“${basename(paths[0])}”`
      : t('{n, plural, one {# file} other {# files}}', { n: paths.length });
  const failure = msg('{subject} could not be imported', { subject });
  await importWith(session, { failure, packName: parse(paths[0]).name }, async (task) => {
    if (!paths.some((path) => findImporter(path)?.kind)) return session.desktop.importFiles({ paths });
    const kind = await task.askInDialog<string>((answer, close) => (
      <KindQuestion subject={subject} onChoose={answer} onClose={close} />
    ));
    return kind === undefined ? undefined : session.desktop.importFiles({ paths, kind });
  });
}

/** Makes levels of pasted text: a grid, or any format that stands alone. */
export function importText(session: EditorSession, text: string): Promise<void> {
  const options = { failure: msg('The text could not be imported'), packName: translate(UNTITLED) };
  return importWith(session, options, (task) =>
    task.askInDialog<Imported>((answer, close) => (
      <PasteQuestion readings={readingsOf(text)} onChoose={answer} onClose={close} />
    )),
  );
}

/** `read` gives undefined if the designer thinks better of it. `packName` is for the pack that the import may start. */
async function importWith(
  session: EditorSession,
  { failure, packName }: { failure: Localizable; packName: string },
  read: (task: Task) => Promise<Imported | undefined>,
): Promise<void> {
  const work = { label: IMPORT, failure };
  if (session.isOpen) {
    return session.work.run(work, async (task) => {
      const imported = await read(task);
      if (imported) await addToPack(session, task, imported);
    });
  }
  // The new pack comes last, so that a file that cannot be read leaves the start screen as it is.
  const imported = await session.work.run(work, read);
  if (!imported || !(await newPack(session))) return;
  await session.work.run(work, (task) => addToPack(session, task, imported, packName));
}

async function addToPack(session: EditorSession, task: Task, imported: Imported, packName?: string): Promise<void> {
  await session.images.read(imported.images.map(({ path }) => path));
  await task.withPack(() => {
    const { pack } = session;
    const joined = joinPack({ ...pack, name: packName ?? pack.name }, { definitions: [], ...imported }, kinds);
    if (!session.transact(IMPORT, (edit) => edit.update(joined.pack))) return;
    const first = joined.pack.levels.at(pack.levels.length);
    if (first) session.selectLevel(first.id);
    report(session, imported, [...imported.notes, ...joined.notes]);
  });
}

function report(session: EditorSession, { levels, tilesets }: Imported, notes: readonly Localizable[]): void {
  const summary =
    levels.length > 0
      ? t('Imported {n, plural, one {# level} other {# levels}}', { n: levels.length })
      : t('Imported {n, plural, one {# tileset} other {# tilesets}}', { n: tilesets.length });
  if (notes.length === 0) return session.notify(`${summary}.`);
  session.dialogs.show((close) => <ImportReport title={summary} notes={notes.map(translate)} onClose={close} />);
}
