import { deflateSync, gzipSync } from 'node:zlib';
import { encodePng } from '../../../electron/files/exchange/png-encoder.ts';
import { createBitmap, pixelsOf } from '../../draw/bitmap.ts';
import { hash } from '../../random.ts';

export const [FLIPPED_X, FLIPPED_Y, FLIPPED_DIAGONALLY] = [0x80000000, 0x40000000, 0x20000000];

/** Noise, so that any wrong tile or flip shows. A pixel in five is magenta, for colour keys. */
export function noiseImage(width, height, seed = 1) {
  const bitmap = createBitmap({ width, height });
  const pixels = pixelsOf(bitmap);
  pixels.forEach((_, at) => (pixels[at] = hash(seed, at) % 5 ? hash(seed, at) | 0xff000000 : 0xffff00ff));
  return encodePng(bitmap);
}

/** In tile `id`, a corner is sand where its bit is set, clockwise from the top left. Both diagonals are missing. */
const shoreIds = Array.from({ length: 16 }, (_, id) => id).filter((id) => id !== 5 && id !== 10);
const cornersOf = (id) => [1, 2, 4, 8].map((bit) => (id & bit ? 2 : 1));

/** The same two terrains as each generation of Tiled writes them. */
export const shoreTerrains = {
  modern: `<wangsets><wangset name="Shore" type="corner" tile="-1">
    <wangcolor name="Sea" color="#0000ff" tile="-1" probability="1"/>
    <wangcolor name="Sand" color="#ffff00" tile="-1" probability="1"/>
    ${shoreIds
      .map((id) => [id, ...cornersOf(id)])
      .map(([id, nw, ne, se, sw]) => `<wangtile tileid="${id}" wangid="0,${ne},0,${se},0,${sw},0,${nw}"/>`)
      .join('\n')}
  </wangset></wangsets>`,
  hexadecimal: `<wangsets><wangset name="Shore" tile="-1">
    <wangcornercolor name="Sea" color="#0000ff" tile="-1" probability="1"/>
    <wangcornercolor name="Sand" color="#ffff00" tile="-1" probability="1"/>
    ${shoreIds
      .map((id) => [id, ...cornersOf(id)])
      .map(([id, nw, ne, se, sw]) => `<wangtile tileid="${id}" wangid="0x${nw}0${sw}0${se}0${ne}0"/>`)
      .join('\n')}
  </wangset></wangsets>`,
  terraintypes: `<terraintypes><terrain name="Sea" tile="0"/><terrain name="Sand" tile="15"/></terraintypes>
    ${shoreIds
      .map((id) => [id, ...cornersOf(id).map((color) => color - 1)])
      .map(([id, nw, ne, se, sw]) => `<tile id="${id}" terrain="${nw},${ne},${sw},${se}"/>`)
      .join('\n')}`,
};

/** A tileset of 4×5 tiles of 8 pixels, in a folder of its own, and one of 2×2 tall tiles with a colour key. */
export const tilesetFiles = (terrains = shoreTerrains.modern) => ({
  'sets/shore.tsx': `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Shore" tilewidth="8" tileheight="8" margin="1" spacing="2" tilecount="20" columns="4">
  <image source="../art/берег.png" width="39" height="49"/>
  ${terrains}
</tileset>`,
  'art/берег.png': noiseImage(39, 49),
  'art/trees.png': noiseImage(24, 40, 2),
});

export const FIRST_TREE = 21;

const TILESETS = `<tileset firstgid="1" source="sets/shore.tsx"/>
<tileset firstgid="${FIRST_TREE}" name="Trees" tilewidth="12" tileheight="20" tilecount="4" columns="2">
  <image source="art/trees.png" trans="ff00ff" width="24" height="40"/>
</tileset>`;

export function tmx(content, attributes = {}) {
  const all = { orientation: 'orthogonal', width: 4, height: 3, tilewidth: 8, tileheight: 8, ...attributes };
  const written = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" ${written.join(' ')}>\n${TILESETS}\n${content}\n</map>\n`;
}

/** One frame with one uncompressed block. */
function zstd(bytes) {
  const block = (bytes.length << 3) | 1;
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0, block & 255, (block >> 8) & 255, block >> 16, ...bytes]);
}

const compressors = { zlib: deflateSync, gzip: gzipSync, zstd };
export const encodings = ['xml', 'csv', 'base64', ...Object.keys(compressors)];

export function data(gids, encoding = 'csv') {
  if (encoding === 'xml')
    return `<data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`;
  if (encoding === 'csv') return `<data encoding="csv">\n${gids.join(',')}\n</data>`;
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);
  if (encoding === 'base64') return `<data encoding="base64">\n  ${bytes.toString('base64')}\n</data>`;
  return compressedData(compressors[encoding](bytes), encoding);
}

export const compressedData = (bytes, compression) =>
  `<data encoding="base64" compression="${compression}">\n  ${bytes.toString('base64')}\n</data>`;

export const layer = (name, content, attributes = '') =>
  `<layer name="${name}" width="4" height="3" ${attributes}>${content}</layer>`;

/** An island of two cells of sand, with one of its shores made by flipping another. */
export const island = [5, 13, 13, 9, 7, 16, 16, 7 + FLIPPED_X, 3, 4, 4, 2];

/** Flips, a group, two tilesets in a layer, tall tiles, a colour key, a hidden layer, objects and properties. */
export const richMap = (encoding) =>
  tmx(`<properties><property name="music" value="waves"/></properties>
${layer('Ground', data(island, encoding))}
<group name="Props">
${layer('Rocks', data([0, 17 + FLIPPED_Y, 0, 0, 0, 0, 0, 18 + FLIPPED_DIAGONALLY, 22, 0, 23 + FLIPPED_DIAGONALLY + FLIPPED_X, 0], encoding))}
</group>
${layer('Sketch', data(Array(12).fill(20), encoding), 'visible="0"')}
<objectgroup name="Things" visible="0">
  <object id="1" name="Hero" type="Start" x="12" y="12"><point/></object>
  <object id="2" name="Chest" type="loot" x="16" y="8" width="16" height="16">
    <properties><property name="gold" type="int" value="5"/></properties>
  </object>
</objectgroup>`);

const chunk = (x, y, gid) =>
  `<chunk x="${x}" y="${y}" width="16" height="16">${Array.from({ length: 256 }, (_, at) => gid + (at % 3)).join()}</chunk>`;

export const infiniteMap = tmx(
  `${layer('Ground', `<data encoding="csv">${chunk(-16, -32, 1)}${chunk(0, -16, 7)}</data>`)}
<objectgroup name="Things" visible="0"><object id="1" x="-4" y="-250"><point/></object></objectgroup>`,
  { infinite: 1 },
);
