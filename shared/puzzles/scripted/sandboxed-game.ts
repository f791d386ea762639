import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { InputError } from '../../errors.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { Sandbox } from '../../sandbox/sandbox.ts';
import type { ScriptMove } from '../../sandbox/script-types.ts';
import { ScriptError, type Script } from '../../sandbox/script.ts';
import type { Outline } from './game.ts';
import { gameDriver } from './guest/driver.ts';
import type { LevelData } from './guest/runner.ts';
import { gameOf, levelData, type ScriptedLevel } from './level.ts';
import { describeMove, moveSchema } from './moves.ts';

/** All that a sandbox needs to run a level. */
export interface Setup {
  script: Script;
  input: Outline['input'];
  /** The names of the game's pieces. */
  pieces: string[];
  level: LevelData;
}

/** A long job returns to the host after about this much `Sandbox.work`, or after this many steps. */
const SLICE = { work: 8, steps: 256 };

const NAMED_MOVES = 12;

export function setupOf(level: ScriptedLevel, context: PackContext): Setup {
  const game = gameOf(level, context)?.data;
  if (!game?.script) throw new InputError(msg('this level has no rules to play by'));
  const { script, outline } = game;
  return {
    script,
    input: outline.input,
    pieces: outline.pieces.map(({ name }) => name),
    level: levelData(level, outline),
  };
}

/** A game's script with one level. Its errors say which moves led to them. */
export class SandboxedGame {
  private readonly sandbox: Sandbox;

  constructor(readonly setup: Setup) {
    this.sandbox = new Sandbox(setup.script, gameDriver);
    this.sandbox.call('open', setup.level, z.null());
  }

  get isUsable(): boolean {
    return this.sandbox.isUsable;
  }

  /** See `Sandbox.work`. */
  get work(): number {
    return this.sandbox.work;
  }

  /** `made` are the moves that led to the state in `input`. */
  call<Result>(method: string, input: unknown, schema: z.ZodType<Result>, made: readonly ScriptMove[] = []): Result {
    try {
      return this.sandbox.call(method, input, schema);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      const moves = [...made, ...this.trail()];
      throw moves.length > 0 ? new ScriptError(error.problem, [...error.places, describeMoves(moves)]) : error;
    }
  }

  /** Runs a long job in slices, so that the time limit applies to the script's calls and not to the whole. */
  run<Result>(method: string, input: unknown, schema: z.ZodType<Result>, made?: readonly ScriptMove[]): Result {
    this.call(method, input, z.null(), made);
    const resultSchema = schema.nullable();
    for (let steps = 1; ;) {
      const { work } = this.sandbox;
      const result = this.call('resume', { steps, work }, resultSchema, made);
      if (result !== null) return result;
      steps = this.sandbox.work - work < SLICE.work ? Math.min(2 * steps, SLICE.steps) : Math.ceil(steps / 2);
    }
  }

  close(): void {
    this.sandbox.close();
  }

  private trail(): ScriptMove[] {
    try {
      return this.isUsable ? this.sandbox.call('trail', null, z.array(moveSchema())) : [];
    } catch {
      // Only the first error is reported.
      return [];
    }
  }
}

function describeMoves(moves: readonly ScriptMove[]): Localizable {
  const last = moves.slice(-NAMED_MOVES).map(describeMove);
  return msg('at move {number} ({moves})', {
    number: moves.length,
    moves: moves.length > last.length ? ['…', ...last] : last,
  });
}

/** For work whose result must not depend on what ran before it. */
export function withGame<Result>(setup: Setup, use: (game: SandboxedGame) => Result): Result {
  const game = new SandboxedGame(setup);
  try {
    return use(game);
  } finally {
    game.close();
  }
}

let kept: SandboxedGame | undefined;

/** For play: the last level stays open, so that its tables are made only once. */
export function withKeptGame<Result>(setup: Setup, use: (game: SandboxedGame) => Result): Result {
  const drop = (): void => {
    kept?.close();
    kept = undefined;
  };
  if (!kept?.isUsable || !deepEqual(kept.setup, setup)) drop();
  try {
    return use((kept ??= new SandboxedGame(setup)));
  } catch (error) {
    drop();
    throw error;
  }
}
