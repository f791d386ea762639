import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { unzipSync } from 'node:zlib';
import { hasProgram } from '../../../cli/launcher/system-packages.ts';
import { readImage } from '../../../electron/files/exchange/art.ts';
import { basename, dirname, join, resolve } from '../../paths.ts';

const options = { env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' }, stdio: 'pipe' } as const;

/** Where set-up can install Tiled, its absence is a failure. */
export const needsTiled =
  !spawnSync('tmxrasterizer', ['--version'], options).error || (process.getuid?.() === 0 && hasProgram('apt-get'));

export function runTiled(...args) {
  execFileSync('tiled', args, options);
}

/** Tiled's picture of a map. It leaves a file beside the map. */
export function rasterize(map) {
  execFileSync('tmxrasterizer', ['--no-smoothing', map, `${map}.png`], options);
  return readImage(`${map}.png`);
}

/** Has Tiled open a map and save it beside itself in the other format. */
export function convert(map) {
  const [format, saved] = map.endsWith('.tmx') ? ['json', map.replace(/x$/, 'j')] : ['tmx', map.replace(/j$/, 'x')];
  runTiled('--export-map', format, map, saved);
  return saved;
}

const SAVING = /^(version|tiledversion|compressionlevel|nextlayerid|nextobjectid|encoding|compression)$/;

/** A map as Tiled reads it, without fields that depend only on how it was saved. It leaves a file beside the map. */
export function asTiledReads(map) {
  const json = join(dirname(map), `${basename(map)}.read.json`);
  runTiled('--embed-tilesets', '--detach-templates', '--export-map', 'json', map, json);
  return JSON.parse(readFileSync(json, 'utf8'), function (key, value) {
    if (SAVING.test(key)) return undefined;
    if (key === 'image' && value) return digest(resolve(dirname(map), value));
    if (key === 'value' && this.type === 'file') return basename(value);
    return key === 'data' && typeof value === 'string' ? gidsIn(Buffer.from(value, 'base64')) : value;
  });
}

const digest = (path) => (existsSync(path) ? createHash('sha1').update(readFileSync(path)).digest('hex') : 'missing');

function gidsIn(packed) {
  const isCompressed = packed[0] === 0x78 || (packed[0] === 0x1f && packed[1] === 0x8b);
  return [...new Uint32Array(Uint8Array.from(isCompressed ? unzipSync(packed) : packed).buffer)];
}
