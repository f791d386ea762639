import { createServer } from 'electron-vite';
import { requireDisplay } from '../cli/launcher/launch.ts';
import { sandboxAdvice } from '../cli/launcher/sandbox.ts';
import { printStatus } from '../cli/output.ts';
import { installRuntime } from './setup/install.ts';
import { runCommand, runScript } from './setup/run.ts';

await runScript(async () => {
  requireDisplay('npm run cli -- --help');
  const runtime = installRuntime();
  printStatus(sandboxAdvice(runtime));
  runCommand('npm run --silent build:player');
  process.env.ELECTRON_EXEC_PATH = runtime.executable;
  process.env.ELECTRON_CLI_ARGS = JSON.stringify([...runtime.flags, ...process.argv.slice(2)]);
  delete process.env.ELECTRON_RUN_AS_NODE;
  // The editor's page reloads in place; a change to the main process restarts it.
  await createServer({ build: { watch: {} } }, {});
});
