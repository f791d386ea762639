import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { resources } from '../../electron/files/resources.ts';
import { msg } from '../../shared/messages.ts';
import { SetupError } from '../setup-error.ts';
import { requireRuntime } from './runtime.ts';
import { sandboxAdvice } from './sandbox.ts';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

export function requireDisplay(helpCommand: string): void {
  if (hasDisplay()) return;
  throw new SetupError(msg('There is no display, so the editor cannot open.'), [
    msg('The command line imports, exports, checks and analyses without one: see `{helpCommand}`.', { helpCommand }),
  ]);
}

/** Terminals inside other Electron apps may set a variable that would start ours as plain Node. */
export function editorEnvironment(): NodeJS.ProcessEnv {
  const environment = { ...process.env };
  delete environment.ELECTRON_RUN_AS_NODE;
  return environment;
}

/** Opens the editor, on a pack or an importable file if one is given. Resolves to its exit code when it closes. */
export async function launchEditor(file?: string, language?: string): Promise<number> {
  requireDisplay('tilewright --help');
  const runtime = requireRuntime();
  const files = file === undefined ? [] : [resolve(file)];
  const flags = language ? [...runtime.flags, `--lang=${language}`] : runtime.flags;
  const editor = spawn(runtime.executable, [resources.root, ...flags, ...files], {
    stdio: 'inherit',
    env: editorEnvironment(),
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => editor.kill(signal));
  const [code] = (await once(editor, 'close')) as [number | null];
  // Only after a failure, as an AppArmor profile may have let it start.
  const advice = code === 0 || editor.killed ? [] : sandboxAdvice(runtime);
  if (advice.length > 0) throw new SetupError(msg('The editor could not start.'), advice);
  return code ?? 1;
}
