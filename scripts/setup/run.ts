import { spawnSync } from 'node:child_process';
import { printError } from '../../cli/output.ts';
import { InputError } from '../../shared/errors.ts';

/** Runs a script's work. A refusal ends it with the message alone, without a stack trace. */
export async function runScript(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(error);
    process.exitCode = 1;
  }
}

export function runCommand(command: string): void {
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) throw new InputError(`\`${command}\` failed`);
}
