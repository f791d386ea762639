// Installs Electron, a display where there is none, and the Debian packages named as arguments.
import { hasDisplay } from '../../cli/launcher/launch.ts';
import { versionOf } from '../../cli/launcher/runtime.ts';
import { printError } from '../../cli/output.ts';
import { installRuntime, installSystemPackages } from './install.ts';
import { runScript } from './run.ts';

await runScript(() => {
  console.error(`Using Electron ${versionOf(installRuntime())}`);
  if (!hasDisplay()) installSystemPackages(['xvfb', 'xauth']);
  try {
    installSystemPackages(process.argv.slice(2));
  } catch (error) {
    // Everything that does not compare with these programs can still run.
    printError(error);
  }
});
