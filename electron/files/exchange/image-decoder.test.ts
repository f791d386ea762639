import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { join } from '../../../shared/paths.ts';
import { resources } from '../resources.ts';
import { readBytes } from '../read.ts';
import { temporaryFolder } from '../testing/folder.ts';
import { readImage } from './art.ts';
import { runExport } from './export.ts';
import { decodeImage } from './image-decoder.ts';
import { loadPack } from './import.ts';

const fixture = (name) => join(resources.root, 'fixtures/images', name);

/** A clear pixel has no colour that matters. */
function visible({ width, height, data }) {
  return { width, height, data: [...data].map((value, at) => (data[at | 3] === 0 ? 0 : value)) };
}

it.each([
  'palette-interlaced.png',
  '16-bit.png',
  'gamma.png',
  '24-bit.bmp',
  'palette.bmp',
  'interlaced.gif',
  'animated.gif',
])('reads the stored colours of %s', (name) =>
  expect(readImage(fixture(name))).toEqual(readImage(fixture('colours.png'))),
);

it.each(['clear-palette.png', 'clear.bmp', 'clear.gif'])('keeps the clear pixel of %s', (name) => {
  const { data } = readImage(fixture(name));
  expect([data[3], data[(13 + 1) * 4 + 3]]).toEqual([255, 0]);
  expect(visible(readImage(fixture(name)))).toEqual(visible(readImage(fixture('clear.png'))));
});

it.each(['trail.tmx', 'bmp.tmx', 'rot.tmx'])('draws %s as Tiled does', async (name) => {
  const folder = temporaryFolder();
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  execFileSync('tmxrasterizer', [fixture(name), join(folder, 'tiled.png')], { env, stdio: 'pipe' });
  const { pack } = loadPack(fixture(name));
  await runExport(pack, { format: 'png' }, folder);
  const [ours, theirs] = [pack.levels[0].id, 'tiled'].map((id) => readImage(join(folder, `${id}.png`)));
  expect(ours.data).toHaveLength(theirs.data.length);
  // JPEG decoders may round differently.
  const allowed = name === 'rot.tmx' ? 4 : 0;
  expect(Math.max(...ours.data.map((value, at) => Math.abs(value - theirs.data[at])))).toBeLessThanOrEqual(allowed);
});

it('names a format that it does not read', () => {
  expect(() => readImage(fixture('unsupported.webp'))).toThrow('unsupported.webp: WEBP images are not supported');
});

it.each(['colours.png', 'rot.jpg', '24-bit.bmp', 'interlaced.gif'])('refuses half of %s', (name) => {
  const bytes = readBytes(fixture(name));
  expect(() => decodeImage(bytes.subarray(0, bytes.length >> 1))).toThrow('the image is damaged');
});
