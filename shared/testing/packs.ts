import { readFileSync } from 'node:fs';
import { readPack, writePack } from '../pack/file.ts';
import { decodeText } from '../text.ts';

export const projectFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

export const samplePack = () => readPack(projectFile('assets/samples/sample.tilepack'));

export const textOf = (pack, location?) => decodeText(writePack(pack, location));

/** Art without pixels, for code that only names pictures. */
export const blindArt = { tilesets: [], imageIds: [], bitmap: () => undefined };
