import { expose, transfer } from 'comlink';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { assemblePack, levelText, type PackLocation } from '../../shared/pack/write.ts';
import { kindOf, kinds } from '../../shared/puzzles/registry.ts';

let texts = new Map<string, string>();

/** A level that has not changed since the last call is given by its id. */
function serialize(fields: Omit<Pack, 'levels'>, levels: (Level | string)[], location: PackLocation): Uint8Array {
  texts = new Map(
    levels.map((level) =>
      typeof level === 'string' ? [level, knownText(level)] : [level.id, levelText(kindOf(level), level)],
    ),
  );
  const bytes = assemblePack(fields, [...texts.values()], kinds, location);
  return transfer(bytes, [bytes.buffer]);
}

function knownText(id: string): string {
  const text = texts.get(id);
  if (text === undefined) throw new Error(`The level "${id}" was never sent`);
  return text;
}

export type Serialize = typeof serialize;

expose(serialize);
