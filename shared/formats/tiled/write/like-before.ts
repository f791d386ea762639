import { deepEqual } from 'fast-equals';
import { InputError } from '../../../errors.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { decodeText, encodeText } from '../../../text.ts';
import { syntaxOf, type Json } from '../model.ts';
import { parseTiledFile } from '../read/files.ts';
import { readGids } from '../read/layer-data.ts';
import { encodeFile } from './encode.ts';
import { patchJson } from './patch-json.ts';

/** Patching takes a node in memory for each number, which is too much for a larger file. */
const LARGEST_PATCHED = 8 * 1024 * 1024;

type Inflate = ImportSource['inflate'];

/** The bytes of a map or a tileset that replaces `before`. Unchanged parts keep their old text. */
export function encodeLikeBefore(
  file: Json,
  path: string,
  before: Uint8Array | undefined,
  inflate: Inflate,
): Uint8Array {
  const syntax = syntaxOf(path);
  try {
    if (!before) return encodeFile(file, syntax);
    const bytes = encodeFile(withOldData(file, parseTiledFile(path, before, undefined).json, inflate), syntax);
    const [old, fresh] = [decodeText(before), decodeText(bytes)];
    const text = syntax === 'xml' || before.length > LARGEST_PATCHED ? fresh : patchJson(old, JSON.parse(fresh));
    return encodeText(old.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text);
  } catch (error) {
    // The old file is damaged, so there is nothing to keep.
    if (error instanceof InputError) return encodeFile(file, syntax);
    throw error;
  }
}

const list = (value: unknown): Json[] =>
  Array.isArray(value) ? value.filter((each): each is Json => typeof each === 'object' && each !== null) : [];

function layersIn(owner: unknown): Json[] {
  return list((owner as Json | null)?.layers).flatMap((layer) => [layer, ...layersIn(layer)]);
}

/** Two programs compress the same tiles to different bytes. So tiles that have not changed keep their old text. */
function withOldData(file: Json, before: unknown, inflate: Inflate): Json {
  const oldLayers = layersIn(before);
  const withOldLayer = (layer: Json): Json => {
    if (layer.layers) return { ...layer, layers: list(layer.layers).map(withOldLayer) };
    const old = oldLayers.find(({ id = layer.id, name }) => id === layer.id && name === layer.name);
    const compression = typeof layer.compression === 'string' ? layer.compression : '';
    if (!old || (old.compression ?? '') !== compression) return layer;
    const keep = (part: Json, oldPart: Json | undefined): Json => {
      const [text, oldText] = [part.data, oldPart?.data];
      if (typeof text !== 'string' || typeof oldText !== 'string') return part;
      const area = { x: 0, y: 0, width: Number(part.width), height: Number(part.height) };
      const gidsOf = (data: string): Uint32Array => readGids({ ...area, data }, compression, inflate);
      const isSame =
        oldPart?.width === area.width && oldPart.height === area.height && deepEqual(gidsOf(text), gidsOf(oldText));
      return { ...part, data: isSame ? oldText : oldText.replace(/\S[^]*\S/, text) };
    };
    const oldChunks = new Map(list(old.chunks).map((chunk) => [JSON.stringify([chunk.x, chunk.y]), chunk]));
    if (!layer.chunks) return keep(layer, old);
    return {
      ...layer,
      chunks: list(layer.chunks).map((chunk) => keep(chunk, oldChunks.get(JSON.stringify([chunk.x, chunk.y])))),
    };
  };
  return file.layers ? { ...file, layers: list(file.layers).map(withOldLayer) } : file;
}
