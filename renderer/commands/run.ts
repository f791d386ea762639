import { desktop } from '../desktop.ts';
import { useDocument } from '../state/document.ts';
import { currentLevel, useEditor } from '../state/editor.ts';
import { endDrag } from '../tools/driver.ts';
import { notifyError } from '../ui/notify.ts';
import type { Command } from './command.ts';
import { commitTyping, shortcutOf, textTakes } from './keys.ts';

// Set at start-up rather than imported, because the modules that define commands also run them.
let table: readonly Command[] = [];

export function setCommands(commands: readonly Command[]): void {
  table = commands;
}

export function allCommands(): readonly Command[] {
  return table;
}

export function commandById(id: string): Command {
  const command = table.find((candidate) => candidate.id === id);
  if (!command) throw new Error(`There is no command "${id}"`);
  return command;
}

/** For a dialog that offers a command's keys. */
export function isShortcutFor(id: string, { nativeEvent }: { nativeEvent: KeyboardEvent }): boolean {
  const command = commandById(id);
  return command.shortcuts?.includes(shortcutOf(nativeEvent)) === true && !textTakes(command);
}

export function isEnabled({ needs = 'pack', enabled }: Command): boolean {
  if (needs !== 'nothing' && !useDocument.getState().isOpen) return false;
  if (needs === 'canvas' && (!currentLevel() || useEditor.getState().playing)) return false;
  return enabled?.() ?? true;
}

export function runCommand(id: string): void {
  const command = commandById(id);
  if (command.inText && textTakes(command)) return void desktop.editNatively(command.inText);
  // What is half typed or half painted is finished first, so that Save and Play see it.
  commitTyping();
  if (!command.duringDrag) endDrag();
  if (!isEnabled(command)) return;
  const run = async (): Promise<unknown> => await command.run();
  run().catch((error: unknown) => notifyError(`“${command.label.replace('…', '')}” failed`, error));
}
