import { InputError } from '../../shared/errors.ts';
import type { ScriptDefinition } from '../../shared/formats/script-tasks.ts';
import { msg, translate, type Localizable } from '../../shared/messages.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { linkOf, withLink } from '../../shared/sandbox/links.ts';
import types from '../../shared/sandbox/script-types.ts?raw';
import type { Script } from '../../shared/sandbox/script.ts';
import type { EditorSession } from '../session/session.ts';
import { isGame, putScript, setLink } from './definitions.ts';
import { reloadScript } from './follow.ts';

export interface ChosenScript {
  definition: ScriptDefinition;
  path: string;
}

export const SCRIPT_FAILURE = msg('The script cannot be used');

/** Asks for a file and loads it. Without `as`, it may be a game or a format. Undefined if the designer cancels. */
export async function chooseScript(
  { desktop, workers }: EditorSession,
  { title, as, near }: { title: Localizable; as?: 'game' | 'format'; near?: string },
): Promise<ChosenScript | undefined> {
  const path = await desktop.chooseScript({ title: translate(title), near });
  const script = path === null ? null : await desktop.readScript(path);
  return path !== null && script ? { path, definition: await workers.run('loadScript', { script, as }) } : undefined;
}

/** Asks where to put a script, and writes it with its types beside it. Null if the designer cancels. */
export function saveScript({ desktop }: EditorSession, { file, lines }: Script): Promise<string | null> {
  return desktop.saveScript({ name: file, text: lines.join('\n'), types });
}

/** The format joins the pack, linked to its file. */
export function addFormatScript(session: EditorSession, needed?: 'writes'): Promise<ScriptDefinition | undefined> {
  const label = msg('Add a format script');
  return session.work.run({ label, failure: SCRIPT_FAILURE }, async (task) => {
    const chosen = await task.waitForUser(chooseScript(session, { title: label, as: 'format' }));
    if (!chosen) return undefined;
    const { definition, path } = chosen;
    if (needed && !isGame(definition) && !definition.data.writes) {
      throw new InputError(msg('this script has no function write'), [definition.data.script.file]);
    }
    return (await task.withPack(() => putLinked(session, label, definition, path))) ? definition : undefined;
  });
}

/** The chosen file takes the place of the script that the pack has. */
export async function linkScript(session: EditorSession, owner: ScriptDefinition): Promise<void> {
  const label = msg('Link to a file');
  await session.work.run({ label, failure: SCRIPT_FAILURE }, async (task) => {
    const choice = {
      title: label,
      as: isGame(owner) ? 'game' : 'format',
      near: linkOf(owner.uid, session.pack),
    } as const;
    const chosen = await task.waitForUser(chooseScript(session, choice));
    if (!chosen) return;
    await task.withPack(() => putLinked(session, label, { ...chosen.definition, uid: owner.uid }, chosen.path));
    await reloadScript(session, chosen.path);
  });
}

/** Writes the pack's copy to a file, and follows that file from then on. */
export async function editAsFile(session: EditorSession, { uid }: ScriptDefinition, script: Script): Promise<void> {
  const label = msg('Save script as a file');
  await session.work.run({ label, failure: msg('The script was not saved') }, async (task) => {
    const path = await task.waitForUser(saveScript(session, script));
    if (path === null) return;
    await task.withPack(() => session.transact(label, (edit) => setLink(edit, uid, path)));
    await reloadScript(session, path);
  });
}

export function unlinkScript(session: EditorSession, { uid }: ScriptDefinition): void {
  session.transact(msg('Unlink script'), (edit) => setLink(edit, uid));
}

export function removeScript(session: EditorSession, { uid, name }: ScriptDefinition): void {
  session.transact(msg('Remove “{name}”', { name }), (edit) =>
    edit.update({ definitions: withLink(edit.pack.definitions, uid).filter((each) => each.uid !== uid) }),
  );
}

function putLinked(session: EditorSession, label: Localizable, definition: ScriptDefinition, path: string): boolean {
  return session.transact(label, (edit) => putLinkedScript(edit, { definition, path }));
}

export function putLinkedScript(edit: PackEdit, { definition, path }: ChosenScript): void {
  putScript(edit, definition);
  setLink(edit, definition.uid, path);
}
