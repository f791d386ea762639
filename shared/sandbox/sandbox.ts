import type { QuickJSContext, QuickJSHandle, QuickJSRuntime, VmCallResult } from 'quickjs-emscripten-core';
import { z } from 'zod';
import { InputError } from '../errors.ts';
import { validate } from '../json.ts';
import { msg, type Localizable } from '../messages.ts';
import { currentEngine, MEMORY_BYTES } from './engine.ts';
import { ScriptError, type Script } from './script.ts';

/** Deeper calls would overflow the stack of the JavaScript engine that runs QuickJS. */
const STACK_BYTES = 128 * 1024;

/** What stack traces call the script. Its real name could hold anything. */
const MODULE = 'script.js';
const LINE_IN_TRACE = /script\.js:(\d+)/;
const LONGEST_MESSAGE = 300;

/**
 * Our code that runs beside a script, so that a long search never has to leave QuickJS. The first function is given the
 * script's default export and then the others, and returns methods by name. Each is copied as text, so it may use
 * nothing from outside itself.
 */
export type Driver = readonly [main: (script: never, ...helpers: never[]) => object, ...helpers: object[]];

export interface CallOptions {
  /** A multiplier for the engine's time limit, for work that may take longer than a game's move. */
  timeFactor?: number;
}

/** Runs first. QuickJS has no files and no network, and this takes away its clock and its own random numbers. */
// eslint-disable-next-line lingui/no-unlocalized-strings -- it is code
const PRELUDE = `
  delete globalThis.Date;
  Math.random = () => { throw new Error('Math.random is not available; use the random argument'); };
  globalThis.console = { log() {}, info() {}, warn() {}, error() {}, debug() {} };
  // Some compilers put calls to this into a driver's text.
  globalThis.__name = (value) => value;`;

const thrownSchema = z.object({ name: z.string(), message: z.string(), stack: z.string().default('') });

/** One script in a QuickJS runtime of its own. Values go in and out as JSON. */
export class Sandbox {
  /** The work done so far, in tens of thousands of steps. It is the same on every machine. */
  work = 0;

  private readonly engine = currentEngine();
  private readonly runtime: QuickJSRuntime = this.engine.quickJs.newRuntime();
  private readonly context: QuickJSContext = this.runtime.newContext();
  private dispatch?: QuickJSHandle;
  private deadline = 0;
  private isLate = false;
  /** QuickJS was ended in the middle of a step, so this runtime must not be touched again. */
  private isBroken = false;

  /** Throws a ScriptError if the module does not load. */
  constructor(
    private readonly script: Script,
    [main, ...helpers]: Driver,
  ) {
    this.runtime.setMaxStackSize(STACK_BYTES);
    this.runtime.setInterruptHandler(() => {
      this.work++;
      return (this.isLate ||= now() > this.deadline);
    });
    // eslint-disable-next-line lingui/no-unlocalized-strings -- it is code
    const connect = `(({ stringify, parse }) => (exports) => {
      if (typeof exports.default !== 'object' || !exports.default) throw 'it must end with "export default { … }"';
      const methods = (${String(main)})(exports.default, ${helpers.map(String).join(', ')});
      return (name, input) => stringify(methods[name](parse(input)) ?? null);
    })(JSON)`;
    try {
      this.dispatch = this.limited(1, () => {
        const { context } = this;
        this.take(context.evalCode(PRELUDE, 'prelude.js', { type: 'global' })).dispose();
        const held = [this.take(context.evalCode(connect, 'driver.js', { type: 'global' }))];
        try {
          held.push(this.take(context.evalCode(script.lines.join('\n'), MODULE, { type: 'module' })));
          return this.take(context.callFunction(held[0], context.undefined, held[1]));
        } finally {
          for (const handle of held) handle.dispose();
        }
      });
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get isUsable(): boolean {
    return !this.isBroken && this.runtime.alive && this.engine === currentEngine();
  }

  /** Calls one of the driver's methods. Its result is not trusted, as the script may have changed anything around it. */
  call<Result>(
    method: string,
    input: unknown,
    schema: z.ZodType<Result>,
    { timeFactor = 1 }: CallOptions = {},
  ): Result {
    const { context, dispatch = context.undefined } = this;
    const values = [method, JSON.stringify(input ?? null)].map((text) => context.newString(text));
    try {
      const text = this.limited(timeFactor, () =>
        this.take(context.callFunction(dispatch, context.undefined, ...values)).consume((each) =>
          context.getString(each),
        ),
      );
      return validate(schema, JSON.parse(text));
    } catch (error) {
      if (error instanceof ScriptError) throw error;
      if (error instanceof InputError) throw new ScriptError(error.problem, [this.script.file, ...error.places]);
      // QuickJS gives an empty text if it has no room to copy the result.
      throw error instanceof SyntaxError ? this.outOfMemory() : error;
    } finally {
      if (!this.isBroken) for (const value of values) value.dispose();
    }
  }

  close(): void {
    if (this.isBroken) return;
    try {
      this.dispatch?.dispose();
      this.context.dispose();
      this.runtime.dispose();
    } catch {
      // After it has run out of memory, QuickJS may have lost track of objects, and then aborts.
      this.markBroken();
    }
  }

  private limited<Result>(timeFactor: number, work: () => Result): Result {
    const { host } = this.engine;
    const seconds = host.callSeconds * timeFactor;
    this.deadline = now() + seconds * 1000;
    this.isLate = false;
    const tooLong = msg('it ran for more than {seconds} seconds; look for an endless loop', { seconds });
    try {
      const result = host.forceStop ? host.forceStop(work, seconds + 1) : work();
      if (result !== undefined) return result;
    } catch (error) {
      if (error instanceof ScriptError) throw this.isLate ? new ScriptError(tooLong, error.places) : error;
      this.markBroken();
      throw error instanceof RangeError ? this.failure(TOO_DEEP) : error;
    }
    this.markBroken();
    throw this.failure(tooLong);
  }

  private take(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (!result.error) return result.value;
    const thrown: unknown = this.context.dump(result.error);
    if (result.error.alive) result.error.dispose();

    const { data: error } = thrownSchema.safeParse(thrown);
    const line = LINE_IN_TRACE.exec(error?.stack ?? '')?.[1];
    // With no room left for an error, QuickJS throws null.
    if (!thrown || error?.message === 'out of memory') throw this.outOfMemory(line);
    if (error?.message === 'stack overflow') throw this.failure(TOO_DEEP, line);
    if (error?.message.includes('could not load module')) throw this.failure(msg('a script cannot import anything'));
    const prefix = !error || error.name === 'Error' ? '' : `${error.name}: `;
    const words = error?.message ?? (typeof thrown === 'string' ? thrown : JSON.stringify(thrown));
    throw this.failure((prefix + words).slice(0, LONGEST_MESSAGE), line);
  }

  private outOfMemory(line?: string): ScriptError {
    this.engine.isSpent = true;
    const limit = MEMORY_BYTES / 1024 / 1024;
    return this.failure(msg('it needs more than {limit} MB of memory; look for an endless loop', { limit }), line);
  }

  private failure(problem: Localizable, line?: string): ScriptError {
    const { file } = this.script;
    return new ScriptError(problem, [line ? msg('{file}, line {line}', { file, line }) : file]);
  }

  private markBroken(): void {
    this.isBroken = this.engine.isSpent = true;
  }
}

const TOO_DEEP = msg('its calls or its data are nested too deeply; look for a function that calls itself without end');

export function withSandbox<Result>(script: Script, driver: Driver, use: (sandbox: Sandbox) => Result): Result {
  const sandbox = new Sandbox(script, driver);
  try {
    return use(sandbox);
  } finally {
    sandbox.close();
  }
}

function now(): number {
  // eslint-disable-next-line no-restricted-globals -- the clock only stops a runaway script, and decides no result
  return performance.now();
}
