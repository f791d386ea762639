import { Resvg } from '@resvg/resvg-js';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// Renders assets/vector/NAME.svg to assets/art/NAME.png, and the icon. `npm run art -- match3` renders one folder.
const assets = join(import.meta.dirname, '../../assets');
const folder = process.argv[2] ?? '';

function render(source: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, new Resvg(readFileSync(source), { font: { loadSystemFonts: false } }).render().asPng());
}

for (const file of readdirSync(join(assets, 'vector', folder), { recursive: true, encoding: 'utf8' })) {
  if (!file.endsWith('.svg')) continue;
  render(join(assets, 'vector', folder, file), join(assets, 'art', folder, file.replace(/\.svg$/, '.png')));
}
if (!folder) render(join(assets, 'icon.svg'), join(assets, 'icon.png'));
