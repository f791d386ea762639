export { readPack } from './read.ts';
export { PACK_VERSION, packJsonSchema } from './schema.ts';
export { assemblePack, levelText, writePack, type PackLocation } from './write.ts';
