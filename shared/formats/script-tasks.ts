import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import { performGenerationStep } from '../planning/generate/steps.ts';
import { tuneLevel } from '../planning/targets/tune.ts';
import { hintFor, stepGame } from '../puzzles/advice.ts';
import { performStep } from '../puzzles/analysis-steps.ts';
import { checkLevel } from '../puzzles/analyze.ts';
import { builtInKinds } from '../puzzles/registry.ts';
import type { GameDefinition } from '../puzzles/scripted/game.ts';
import { generateContent } from '../puzzles/scripted/generation/content.ts';
import { readGame } from '../puzzles/scripted/read-game.ts';
import type { FormatDefinition } from '../sandbox/format-script.ts';
import type { GenerateRequest } from '../sandbox/script-types.ts';
import type { Script } from '../sandbox/script.ts';
import type { Tasks } from '../tasks.ts';
import { isGameScript, readFormat } from './script.ts';

export type ScriptDefinition = GameDefinition | FormatDefinition;

export function loadGame(script: Script): GameDefinition {
  const game = readGame(script);
  requireOwnName(game.data.outline.name, [script.file, 'name']);
  return game;
}

/** Exports tell kinds apart by their names. */
export function requireOwnName(name: string, places: string[] = []): void {
  if (builtInKinds.every((kind) => kind.name !== name)) return;
  throw new InputError(msg('"{name}" is a built-in kind; choose another name', { name }), places);
}

/** All the work that may run a designer's script and touches no file. The thread must have started the engine. */
export const scriptTasks = {
  analyze: performStep,
  check: ({ levels, context }: { levels: readonly Level[]; context: PackContext }) =>
    levels.map((level) => checkLevel(level, context)),
  hintFor,
  stepGame,
  tune: tuneLevel,
  loadScript: ({ script, as }: { script: Script; as?: 'game' | 'format' }): ScriptDefinition =>
    (as ? as === 'game' : isGameScript(script)) ? loadGame(script) : readFormat(script),
  generate: ({ game, request, seed }: { game: GameDefinition; request: GenerateRequest; seed: number }) =>
    generateContent(game, request, seed),
  generateStep: performGenerationStep,
} satisfies Tasks;

export type ScriptTaskName = keyof typeof scriptTasks;
