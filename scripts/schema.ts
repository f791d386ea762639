import { writeFileSync } from 'node:fs';
import { packJsonSchema } from '../shared/pack/file.ts';

writeFileSync(
  new URL('../docs/tilepack.schema.json', import.meta.url),
  `${JSON.stringify(packJsonSchema(), null, 2)}\n`,
);
