import template from '../../../examples/template.game.js?raw';
import { InputError } from '../../../shared/errors.ts';
import { requireOwnName } from '../../../shared/formats/script-tasks.ts';
import { msg, t } from '../../../shared/messages.ts';
import { addLevel } from '../../../shared/pack/level-list.ts';
import { derivedUid } from '../../../shared/pack/uids.ts';
import { writeContent } from '../../../shared/puzzles/scripted/build-level.ts';
import { gamesIn, gameType, type GameDefinition } from '../../../shared/puzzles/scripted/game.ts';
import { scripted } from '../../../shared/puzzles/scripted/index.ts';
import { paintedPieces, startingLevel, type ScriptedSettings } from '../../../shared/puzzles/scripted/level.ts';
import { scriptOf } from '../../../shared/sandbox/script.ts';
import { newPack } from '../../files/opening.ts';
import { levelListOf } from '../../levels/list-state.ts';
import { chooseScript, saveScript, type ChosenScript } from '../../scripts/actions.ts';
import { isGame, putScript, setLink } from '../../scripts/definitions.ts';
import type { EditorSession } from '../../session/session.ts';
import { nameInExports } from './piece-edits.ts';
import { templateLevel } from './template-level.ts';

export type GameSource = 'template' | 'file' | 'pieces';

const LABEL = msg('New game');

/** Adds a game and its first level, to a new pack if none is open. Undefined if that is cancelled or fails. */
export async function createGame(
  session: EditorSession,
  source: GameSource,
  label: string,
): Promise<GameDefinition | undefined> {
  const work = { label: LABEL, failure: msg('The game was not created') };
  const made = await session.work.run(work, (task) => task.waitForUser(makeGame(session, source, label.trim())));
  if (!made || !isGame(made.definition) || !(session.isOpen || (await newPack(session)))) return undefined;

  const { definition: game, path } = made;
  let id = '';
  const isAdded = await session.document.whenFree(() =>
    session.transact(LABEL, (edit) => {
      putScript(edit, game);
      if (path !== undefined) setLink(edit, game.uid, path);
      const name = t('Level {number}', { number: edit.pack.levels.length + 1 });
      const sample = source === 'template' ? templateLevel(game) : undefined;
      const { width, height, settings } = sample ?? startingLevel(game);
      id = addLevel(edit, { kind: scripted, name, width, height, settings });
      // It would have joined the last level's group, which is another game's.
      edit.level(id, (level) => level.update({ group: undefined }));
      if (!sample) return;
      const content = { pieces: paintedPieces(sample) };
      edit.level<unknown, ScriptedSettings>(id, (level) => writeContent(level, game.data.outline, content));
    }),
  );
  if (!isAdded) return undefined;
  levelListOf(session).set({ query: '' });
  session.selectLevel(id);
  session.showView('edit');
  return game;
}

async function makeGame(
  session: EditorSession,
  source: GameSource,
  label: string,
): Promise<(Pick<ChosenScript, 'definition'> & { path?: string }) | undefined> {
  if (source === 'file') return chooseScript(session, { title: msg('Choose a game script'), as: 'game' });

  const name = nameInExports(label);
  const uid = derivedUid(gameType.type, name);
  requireOwnName(name);
  if (gamesIn(session.pack).some((game) => game.uid === uid || game.data.outline.name === name)) {
    throw new InputError(msg('This pack already has a game named "{name}".', { name }));
  }
  if (source === 'pieces') {
    const outline = { name, legend: { '.': [] }, pieces: [], settings: [] };
    return { definition: { uid, type: gameType.type, name: label, data: { outline, pictures: {} } } };
  }

  const quoted = (words: string): string => `'${words.replace(/['\\]/g, '\\$&')}'`;
  const text = template.replace(/name: 'maze',/, () => `name: ${quoted(name)},\n  label: ${quoted(label)},`);
  const path = await saveScript(session, scriptOf(`${name}.game.js`, text));
  if (path === null) return undefined;
  return { path, definition: await session.workers.run('loadScript', { script: scriptOf(path, text), as: 'game' }) };
}
