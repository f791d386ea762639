import { parseMarkedPack } from '../pack/merge/marks/open.ts';
import type { MergedPack } from '../pack/merge/model.ts';
import type { Pack } from '../pack/model.ts';
import { parsePack } from '../pack/read.ts';
import { serializePack, type PackLocation } from '../pack/write.ts';
import { kinds } from './registry.ts';

// The pack file, with the kinds that are built in.

/** Reads a file that other people and programs may have changed, git included. The caller shows the notes. */
export function openPack(bytes: Uint8Array, location?: PackLocation): MergedPack {
  return parseMarkedPack(bytes, kinds, location);
}

/** Reads bytes that come straight from `writePack`, and so need no repair. */
export function readPack(bytes: Uint8Array, location?: PackLocation): Pack {
  return parsePack(bytes, kinds, location).pack;
}

export function writePack(pack: Pack, location?: PackLocation): Uint8Array {
  return serializePack(pack, kinds, location);
}
