import { deepEqual } from 'fast-equals';
import { describeError, InputError } from '../../shared/errors.ts';
import type { ScriptDefinition } from '../../shared/formats/script-tasks.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import { definitionsOf } from '../../shared/pack/context.ts';
import { missingPieces } from '../../shared/puzzles/scripted/missing-pieces.ts';
import { linkOf } from '../../shared/sandbox/links.ts';
import { scriptLinkType, type Script } from '../../shared/sandbox/script.ts';
import { storeHook } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { isGame, putScript, scriptsIn } from './definitions.ts';
import { showReplacePiecesDialog } from './ReplacePiecesDialog.tsx';

/** `unconfirmed` is a file that the designer has never chosen on this computer, and that is therefore not read. */
export type LinkStatus = 'followed' | 'unconfirmed' | { failure: Localizable };

const linksOf = perSession((session) =>
  session.createStore<{ statuses: ReadonlyMap<string, LinkStatus> }>({ statuses: new Map() }),
);

/** By path. */
export const useLinks = storeHook(linksOf);

/** The latest reload of each path. A new one cancels it. */
const reloadsOf = perSession(() => new Map<string, AbortController>());

/** Keeps the pack's scripts in step with the files that they are linked to. Call it once, as the editor starts. */
export function followScripts(session: EditorSession): void {
  session.desktop.on('scriptChanged', (path) => void reloadScript(session, path));
  session.document.subscribe(({ pack, serial }, previous) => {
    if (pack.definitions === previous.pack.definitions) return;
    const known = serial === previous.serial ? definitionsOf(previous.pack, scriptLinkType) : [];
    for (const { data } of definitionsOf(pack, scriptLinkType)) {
      // Later, so that the work belongs to the pack that has just opened.
      if (!known.some((link) => deepEqual(link.data, data)))
        queueMicrotask(() => void reloadScript(session, data.path));
    }
  });
}

/** Reads a linked file, and brings it into the pack as one undo step if it differs. */
export async function reloadScript(session: EditorSession, path: string): Promise<void> {
  const findOwner = (): ScriptDefinition | undefined =>
    scriptsIn(session.pack).find(({ uid }) => linkOf(uid, session.pack) === path);
  const [reloads, controller] = [reloadsOf(session), new AbortController()];
  reloads.get(path)?.abort();
  reloads.set(path, controller);

  const label = msg('Reload script');
  const failure = msg('The script has an error');
  await session.work.run({ label, failure, quiet: true, signal: controller.signal }, async (task) => {
    const script = findOwner() && (await readLinked(session, path));
    const owner = findOwner();
    if (!script || !owner || deepEqual(owner.data.script, script)) return;

    const as = isGame(owner) ? 'game' : 'format';
    const loaded = await session.workers.run('loadScript', { script, as }).catch((error: unknown) => {
      if (error instanceof InputError) return error;
      throw error;
    });
    await task.withPack(() => {
      const current = findOwner();
      if (!current) return;
      // A broken script is taken too, so that the pack never runs other rules than its file has. The pieces stay.
      const next =
        loaded instanceof InputError ? ({ ...current, data: { ...current.data, script } } as ScriptDefinition) : loaded;
      if (!session.transact(label, (edit) => putScript(edit, next, current.uid))) return;
      if (loaded instanceof InputError) session.refuse(failure, loaded);
      else announceReload(session, current.uid, script);
    });
  });
}

function announceReload(session: EditorSession, uid: string, { file }: Script): void {
  const reloaded = msg('Reloaded {file}.', { file });
  const pieces = missingPieces(session.pack, uid).map((name) => msg('“{name}”', { name }));
  if (pieces.length === 0) return session.notify(reloaded);
  session.notify(reloaded, {
    detail: msg('Levels use pieces that the script no longer has: {pieces}.', { pieces }),
    action: { label: msg('Replace…'), run: () => showReplacePiecesDialog(session, uid) },
  });
}

async function readLinked(session: EditorSession, path: string): Promise<Script | null> {
  const links = linksOf(session);
  const report = (status: LinkStatus): void => links.set({ statuses: new Map(links.state.statuses).set(path, status) });
  try {
    const script = await session.desktop.readScript(path);
    report(script ? 'followed' : 'unconfirmed');
    return script;
  } catch (error) {
    report({ failure: describeError(error) });
    return null;
  }
}
