// `npm run package` makes this system's installers. `npm run package -- --dir` stops at the unpacked app.
import { build } from 'electron-builder';
import { parseArgs } from 'node:util';
import { condaFolder } from '../cli/launcher/conda-runtime.ts';
import { isOfficial, versionOf } from '../cli/launcher/runtime.ts';
import { packagingFor } from './packaging.ts';
import { installRuntime } from './setup/install.ts';
import { runScript } from './setup/run.ts';

const { values } = parseArgs({ options: { dir: { type: 'boolean' }, output: { type: 'string', default: 'release' } } });

await runScript(async () => {
  const runtime = installRuntime();
  const reachesGitHub = runtime.folder !== condaFolder;
  if (!reachesGitHub && !values.dir) {
    console.error(
      'The installers need tools from GitHub, as the official Electron does: building the unpacked app only.',
    );
  }
  const unpacked = values.dir === true || !reachesGitHub;
  const electron = { folder: runtime.folder, version: versionOf(runtime), isOfficial: isOfficial(runtime) };
  await build({
    dir: unpacked,
    publish: 'never',
    config: {
      ...packagingFor({ platform: process.platform, electron, unpacked }),
      directories: { output: values.output },
    },
  });
});
