import type { ScriptDefinition } from '../../shared/formats/script-tasks.ts';
import { definitionsOf, type PackContext } from '../../shared/pack/context.ts';
import type { Definition } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { gamesIn, gameType, type GameDefinition } from '../../shared/puzzles/scripted/game.ts';
import { formatScriptType } from '../../shared/sandbox/format-script.ts';
import { withLink } from '../../shared/sandbox/links.ts';

export function isGame(definition: Definition): definition is GameDefinition {
  return definition.type === gameType.type;
}

/** The pack's games, with a script or without, and then its formats. */
export function scriptsIn(context: PackContext): ScriptDefinition[] {
  return [...gamesIn(context), ...definitionsOf(context, formatScriptType)];
}

/** Puts a newly loaded script in the pack. In place of an older version, it keeps that one's uid and pictures. */
export function putScript(edit: PackEdit, loaded: ScriptDefinition, uid = loaded.uid): void {
  const { definitions } = edit.pack;
  const old = definitions.find((each) => each.uid === uid);
  const pictures = old && isGame(old) && { pictures: old.data.pictures };
  const next = { ...loaded, uid, data: { ...loaded.data, ...pictures } };
  edit.update({ definitions: old ? definitions.with(definitions.indexOf(old), next) : [...definitions, next] });
}

export function setLink(edit: PackEdit, uid: string, path?: string): void {
  edit.update({ definitions: withLink(edit.pack.definitions, uid, path) });
}
