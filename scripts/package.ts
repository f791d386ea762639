// `npm run package` makes this system's installers. `npm run package -- --dir` stops at the unpacked app.
import { build } from 'electron-builder';
import { parseArgs } from 'node:util';
import { condaFolder } from '../cli/launcher/conda-runtime.ts';
import { requireRuntime, versionOf } from '../cli/launcher/runtime.ts';
import { runScript } from './setup/run.ts';

const { values } = parseArgs({ options: { dir: { type: 'boolean' }, output: { type: 'string', default: 'release' } } });

await runScript(async () => {
  const runtime = requireRuntime();
  const reachesGitHub = runtime.folder !== condaFolder;
  if (!reachesGitHub && !values.dir) {
    console.error(
      'The installers need tools from GitHub, as the official Electron does: building the unpacked app only.',
    );
  }
  await build({
    dir: values.dir === true || !reachesGitHub,
    publish: 'never',
    config: {
      electronDist: runtime.folder,
      electronVersion: versionOf(runtime),
      directories: { output: values.output },
    },
  });
});
