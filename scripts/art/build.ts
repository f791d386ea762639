import { Resvg } from '@resvg/resvg-js';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// Renders assets/vector/NAME.svg to assets/art/NAME.png. `npm run art -- match3` renders one folder.
const assets = join(import.meta.dirname, '../../assets');
const folder = process.argv[2] ?? '';

for (const file of readdirSync(join(assets, 'vector', folder), { recursive: true, encoding: 'utf8' })) {
  if (!file.endsWith('.svg')) continue;
  const svg = readFileSync(join(assets, 'vector', folder, file), 'utf8');
  const target = join(assets, 'art', folder, file.replace(/\.svg$/, '.png'));
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
}
