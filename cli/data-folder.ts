import { accessSync, constants, mkdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import manifest from '../package.json' with { type: 'json' };
import { join } from '../shared/paths.ts';

/** The folder that the editor keeps its data in. A build server may have no home to write to, and gets a temporary one. */
export function dataFolder(): string {
  try {
    const folder = join(applicationData(), manifest.productName);
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return join(tmpdir(), `${manifest.name}-${process.getuid?.() ?? 'data'}`);
  }
}

/** As Electron's `appData`. */
function applicationData(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData/Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}
