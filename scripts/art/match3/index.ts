import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fittings } from './fittings.ts';
import { gems } from './gems.ts';
import { obstacles } from './obstacles.ts';

// Writes assets/vector/match3. Follow it with `npm run art -- match3`.
const folder = join(import.meta.dirname, '../../../assets/vector/match3');
mkdirSync(folder, { recursive: true });
for (const [name, svg] of Object.entries({ ...gems, ...obstacles, ...fittings })) {
  writeFileSync(join(folder, `${name}.svg`), svg);
}
