import { expect, it } from 'vitest';
import { packagingFor } from './packaging.ts';

const electron = { folder: '/electron', version: '45.0.0', isOfficial: true };

it('builds for both kinds of Mac, from downloads, whose licences electron-builder keeps', () => {
  const config = packagingFor({ platform: 'darwin', electron, unpacked: false });
  expect(config.mac.target.arch).toEqual(['arm64', 'x64']);
  expect(config).not.toHaveProperty('electronDist');
});

it.each([{ unpacked: true }, { electron: { ...electron, isOfficial: false } }])(
  "uses this Mac's Electron for this Mac alone, and adds its licences: %j",
  (changes) => {
    const config = packagingFor({ platform: 'darwin', electron, unpacked: false, ...changes });
    expect(config.electronDist).toBe('/electron');
    expect(config.mac.target).toBe('dmg');
    expect(config.mac.extraResources.map(({ to }) => to)).toEqual(['LICENSE.electron.txt', 'LICENSES.chromium.html']);
  },
);

it.each(['linux', 'win32'])('packages the local Electron on %s', (platform) => {
  expect(packagingFor({ platform, electron, unpacked: false })).toEqual({
    electronDist: '/electron',
    electronVersion: '45.0.0',
  });
});
