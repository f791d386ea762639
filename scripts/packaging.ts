import type { Configuration } from 'electron-builder';
import { join } from 'node:path';

export interface PackagingHost {
  platform: NodeJS.Platform;
  /** The unpacked Electron that runs here. */
  electron: { folder: string; version: string; isOfficial: boolean };
  /** Only the unpacked app is wanted, with no installer. */
  unpacked: boolean;
}

/** What electron-builder.yml cannot say, as it depends on the machine. */
export function packagingFor({ platform, electron, unpacked }: PackagingHost): Configuration {
  const { folder, version, isOfficial } = electron;
  const local = { electronDist: folder, electronVersion: version };
  if (platform !== 'darwin') return local;

  // The local Electron is for one processor. Without it, electron-builder downloads one for each.
  if (!unpacked && isOfficial)
    return { electronVersion: version, mac: { target: { target: 'dmg', arch: ['arm64', 'x64'] } } };

  // Of a local Electron it copies only Electron.app, and the licences lie beside that.
  const extraResources = [
    { from: join(folder, 'LICENSE'), to: 'LICENSE.electron.txt' },
    { from: join(folder, 'LICENSES.chromium.html'), to: 'LICENSES.chromium.html' },
  ];
  return { ...local, mac: { target: 'dmg', extraResources } };
}
