import { findImporter } from '../../shared/formats/registry.ts';
import type { ScriptDefinition } from '../../shared/formats/script-tasks.ts';
import { textImporter } from '../../shared/formats/text/index.ts';
import { msg } from '../../shared/messages.ts';
import { extname } from '../../shared/paths.ts';
import type { ImportOptions } from '../../shared/puzzles/file-format.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { gamesIn } from '../../shared/puzzles/scripted/game.ts';
import { withLink } from '../../shared/sandbox/links.ts';
import { chooseScript, putLinkedScript, SCRIPT_FAILURE } from '../scripts/actions.ts';
import { isGame, scriptsIn } from '../scripts/definitions.ts';
import type { EditorSession } from '../session/session.ts';
import { runJob } from './job.ts';
import type { Reading } from './reading.ts';

/** The extensions of the level collections that game scripts most often read. */
const COLLECTIONS = ['xsb', 'sok'];

/** The main process reads the files. */
function readerOf(
  { desktop }: EditorSession,
  paths: string[],
  fixed?: ImportOptions,
): Pick<Reading, 'preview' | 'read'> {
  return {
    preview: (options, signal) =>
      runJob(desktop, { signal }, (job) => desktop.previewImport({ job, paths, options: { ...options, ...fixed } })),
    read: (options, task) =>
      runJob(desktop, task, (job) => desktop.importFiles({ job, paths, options: { ...options, ...fixed } })),
  };
}

/** One for each kind if any of the files leaves its kind open, and otherwise just one. */
export async function fileReadings(session: EditorSession, paths: string[], signal: AbortSignal): Promise<Reading[]> {
  const reader = readerOf(session, paths);
  const plain = [{ ...reader, label: msg('Built-in formats') }];
  const open = paths.filter((path) => findImporter(path)?.kind);
  if (open.length === 0) return plain;
  // A text file may not be a grid, but a format that states its own kind.
  if (open.every((path) => /\.txt$/i.test(path))) {
    const { refusal, misencoded } = await readerOf(session, open).preview({}, signal);
    if (!refusal || misencoded) return plain;
  }
  const isUsual = (kind: string): boolean => paths.every((path) => findImporter(path)?.usualKind === kind);
  return kinds
    .filter(({ text }) => text)
    .map(({ name, label }) => ({ ...reader, label, kind: name, isUsual: isUsual(name) }))
    .sort((a, b) => Number(b.isUsual) - Number(a.isUsual));
}

function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** Only a script can read it. */
function isUnknownFile(path: string): boolean {
  return !findImporter(path) && extname(path).toLowerCase() !== '.tilepack';
}

export function isCollection(path: string): boolean {
  return COLLECTIONS.includes(extensionOf(path));
}

/** One for each of the pack's games and formats that may fit the files. With `all`, any that can read. */
export function scriptReadings(session: EditorSession, paths: string[], all: boolean): Reading[] {
  const extensions = paths.map(extensionOf);
  const areText = paths.every((path) => isUnknownFile(path) || findImporter(path) === textImporter);
  const fits = (script: ScriptDefinition): boolean =>
    isGame(script)
      ? areText && Object.keys(script.data.outline.legend).length > 0
      : script.data.reads && (all || extensions.includes(script.data.extension));
  return scriptsIn(session.pack)
    .filter(fits)
    .map((script) => scriptReading(session, paths, script));
}

function scriptReading(session: EditorSession, paths: string[], script: ScriptDefinition): Reading {
  const options = isGame(script)
    ? { games: [script], game: script.uid }
    : { games: gamesIn(session.pack), format: script };
  const isUsual = !isGame(script) && paths.every((path) => extensionOf(path) === script.data.extension);
  return { ...readerOf(session, paths, options), label: script.name, script: script.uid, isUsual };
}

/** Asks for a game script or a format script. It joins the pack with the levels, linked to its file. */
export async function chooseScriptReading(session: EditorSession, paths: string[]): Promise<Reading | undefined> {
  try {
    const chosen = await chooseScript(session, { title: msg('Choose a game script or a format script') });
    if (!chosen) return undefined;
    // A script that the pack has is updated, and not brought in a second time.
    const known = scriptsIn(session.pack).find(({ uid }) => uid === chosen.definition.uid);
    if (known && session.transact(msg('Link to a file'), (edit) => putLinkedScript(edit, chosen))) {
      return scriptReadings(session, paths, true).find(({ script }) => script === known.uid);
    }
    const { definition, path } = chosen;
    const reading = scriptReading(session, paths, definition);
    return {
      ...reading,
      async read(options, task) {
        const imported = await reading.read(options, task);
        if (imported === 'needs-encoding') return imported;
        const others = imported.definitions.filter(({ uid }) => uid !== definition.uid);
        return { ...imported, definitions: withLink([...others, definition], definition.uid, path) };
      },
    };
  } catch (error) {
    session.notifyError(SCRIPT_FAILURE, error);
    return undefined;
  }
}

/** What the Import dialog lists beside the built-in formats. */
export function scriptExtensions(session: EditorSession): string[] {
  const own = scriptsIn(session.pack).flatMap((script) =>
    isGame(script) || !script.data.reads ? [] : script.data.extension,
  );
  return [...COLLECTIONS, ...own.filter(Boolean)];
}
