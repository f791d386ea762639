import { enableScripts, readScript } from '../../electron/files/scripts.ts';
import { InputError } from '../../shared/errors.ts';
import { loadGame } from '../../shared/formats/script-tasks.ts';
import { readFormat } from '../../shared/formats/script.ts';
import { msg } from '../../shared/messages.ts';
import type { GameDefinition } from '../../shared/puzzles/scripted/game.ts';
import type { FormatDefinition } from '../../shared/sandbox/format-script.ts';

export async function loadGameFile(path: string): Promise<GameDefinition> {
  const script = readScript(path);
  await enableScripts();
  return loadGame(script);
}

export async function loadFormatFile(path: string, needed: 'read' | 'write'): Promise<FormatDefinition> {
  const script = readScript(path);
  await enableScripts();
  const format = readFormat(script);
  if (needed === 'read' ? format.data.reads : format.data.writes) return format;
  throw new InputError(msg('this script has no function {needed}', { needed }), [path]);
}
