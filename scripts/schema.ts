import { writeFileSync } from 'node:fs';
import { packJsonSchema } from '../shared/pack/schema.ts';
import { kinds } from '../shared/puzzles/registry.ts';

writeFileSync(
  new URL('../docs/tilepack.schema.json', import.meta.url),
  `${JSON.stringify(packJsonSchema(kinds), null, 2)}\n`,
);
