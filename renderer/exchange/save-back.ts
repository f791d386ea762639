import type { FileVersion } from '../../ipc/exchange.ts';
import { recordSaveBack } from '../../shared/formats/tiled/save-back.ts';
import { findTiledFile, type TiledFile } from '../../shared/map/tiled-file.ts';
import { msg } from '../../shared/messages.ts';
import { basename } from '../../shared/paths.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import { sendPack, showBackups } from './export.ts';
import { importPaths } from './import.tsx';

const LABEL = msg('Save back to Tiled');

/** By path: the checksum of what this window wrote there last. */
const writtenBy = perSession(() => new Map<string, FileVersion>());

/** The Tiled file that the level on the canvas came from. */
export function tiledFileIn(session: EditorSession): TiledFile | undefined {
  return session.level && findTiledFile(session.level, session.context);
}

export async function saveBackToTiled(session: EditorSession): Promise<void> {
  session.finishInput();
  const file = tiledFileIn(session);
  if (!file) return;
  const failure = msg('“{name}” was not saved', { name: basename(file.data.path) });
  const toImport = await session.work.run({ label: LABEL, failure }, (task) => attempt(session, task, file, []));
  if (toImport) await importPaths(session, [file.data.path]);
}

/** True if the designer wants to look at the changed file instead. */
async function attempt(session: EditorSession, task: Task, file: TiledFile, replace: FileVersion[]): Promise<boolean> {
  const { level, path } = file.data;
  const written = writtenBy(session);
  const outcome = await session.desktop.saveBack({
    ...(await sendPack(session)),
    level,
    path,
    own: [...written.values()],
    replace,
  });
  if (outcome.type === 'changed') {
    const answer = await task.waitForUser(askAboutChanges(session, outcome.files));
    return answer === 'replace' ? attempt(session, task, file, outcome.files) : answer === 'import';
  }
  for (const version of outcome.files) written.set(version.path, version);
  await task.withPack(() => session.transact(LABEL, (edit) => recordSaveBack(edit, outcome.record)));
  const names = outcome.files.map((each) => `“${basename(each.path)}”`).reverse();
  const hasBackup = replace.some(({ checksum }) => checksum !== null);
  session.notify(
    names.length > 0
      ? msg('Saved {names}.', { names })
      : msg('“{name}” is already up to date.', { name: basename(path) }),
    hasBackup ? { action: { label: msg('Show Backup'), run: () => showBackups(session) } } : {},
  );
  return false;
}

function askAboutChanges(
  session: EditorSession,
  files: readonly FileVersion[],
): Promise<'import' | 'replace' | 'cancel'> {
  const values = { n: files.length, names: files.map(({ path }) => `“${basename(path)}”`) };
  if (files.every(({ checksum }) => checksum === null)) {
    return session.ask({
      message: msg('{names} {n, plural, one {has} other {have}} been moved or deleted', values),
      detail: msg('It was here: {path}', { path: files[0].path }),
      answers: { replace: msg('Save There Anyway'), cancel: msg('Cancel') },
    });
  }
  return session.ask({
    message: msg('{names} {n, plural, one {has} other {have}} been changed outside this pack', values),
    detail: msg(
      '{paths}\n\nSaving would replace those changes, and keep a backup under File > Show Files Replaced by Export. You can compare the two versions first.',
      { paths: files.map(({ path }) => path).join('\n') },
    ),
    answers: { import: msg('Compare…'), replace: msg('Replace'), cancel: msg('Cancel') },
  });
}
