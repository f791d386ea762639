// Installs Electron, a display where there is none, and the Debian packages named as arguments.
import { hasDisplay } from '../../cli/launcher/launch.ts';
import { requireRuntime, versionOf } from '../../cli/launcher/runtime.ts';
import { requireSystemPackages } from '../../cli/launcher/system-packages.ts';
import { messageOf } from '../../shared/errors.ts';
import { runScript } from './run.ts';

await runScript(() => {
  console.error(`Using Electron ${versionOf(requireRuntime())}`);
  if (!hasDisplay()) requireSystemPackages(['xvfb', 'xauth']);
  try {
    requireSystemPackages(process.argv.slice(2));
  } catch (error) {
    // Everything that does not compare with these programs can still run.
    console.error(messageOf(error));
  }
});
