import { resolve } from 'node:path';
import { launchEditor, requireDisplay } from '../cli/launcher/launch.ts';
import { installRuntime } from './setup/install.ts';
import { runCommand, runScript } from './setup/run.ts';

await runScript(async () => {
  requireDisplay('npm run cli -- --help');
  installRuntime();
  runCommand('npm run --silent build:app');
  // npm runs scripts in the project's folder, but the user named the file from their own.
  const file = process.argv.at(2);
  process.exitCode = await launchEditor(file && resolve(process.env.INIT_CWD ?? '.', file));
});
