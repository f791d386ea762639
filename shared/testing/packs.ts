import { readFileSync } from 'node:fs';
import { emptyContext } from '../pack/context.ts';
import { PackDocument } from '../pack/document.ts';
import { levelText } from '../pack/write.ts';
import { readPack, writePack } from '../puzzles/pack-file.ts';
import { kindOf, kinds } from '../puzzles/registry.ts';
import { startEngine } from '../sandbox/engine.ts';
import { wasmEngine } from '../sandbox/wasm-engine.ts';
import { decodeText } from '../text.ts';

// The sample pack has a scripted game.
await startEngine(wasmEngine);

export const projectFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

export const samplePack = () => readPack(projectFile('assets/samples/sample.tilepack'));

export const textOf = (pack, location?) => decodeText(writePack(pack, location));

/** Art without pixels, for code that only names pictures. */
export const artWithoutPixels = { ...emptyContext, imageIds: [], bitmap: () => undefined };

export const documentOf = (pack, options = {}) => new PackDocument(pack, { kinds, seed: 1, ...options });

/** A level's text without its uids, which only a pack carries. */
export const contentOf = (level) =>
  levelText(kindOf(level), { ...level, uid: '-', markers: level.markers.map((marker) => ({ ...marker, uid: '-' })) });
