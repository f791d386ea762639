import { expose, transfer } from 'comlink';
import { assemblePack, levelText, type PackLocation } from '../../shared/pack/file.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';

let texts = new Map<string, string>();

/** A level that has not changed since the last call is given by its id. */
function serialize(fields: Omit<Pack, 'levels'>, levels: (Level | string)[], location: PackLocation): Uint8Array {
  texts = new Map(
    levels.map((level) => (typeof level === 'string' ? [level, knownText(level)] : [level.id, levelText(level)])),
  );
  const bytes = assemblePack(fields, [...texts.values()], location);
  return transfer(bytes, [bytes.buffer]);
}

function knownText(id: string): string {
  const text = texts.get(id);
  if (text === undefined) throw new Error(`The level "${id}" was never sent`);
  return text;
}

export type Serialize = typeof serialize;

expose(serialize);
