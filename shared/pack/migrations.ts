import { z } from 'zod';
import { derivedUid } from './uids.ts';

type Json = Record<string, unknown>;

/** One change to the file format. It sees JSON that has not been checked, and leaves what it does not understand. */
export interface Migration {
  name: string;
  /** The first format version that has this change. */
  version: number;
  migrate(pack: Json): Json;
}

/** Oldest first. Add to the end, and never change one that has been released. */
export const migrations: readonly Migration[] = [
  { name: 'add-definitions', version: 2, migrate: (pack) => ({ definitions: [], ...pack }) },
  {
    // Two designers who upgrade the same pack must get the same uids, whatever each has painted since.
    name: 'add-level-uids',
    version: 2,
    migrate: (pack) => mapLevels(pack, (level) => ({ uid: migratedUid(pack.name, level.id), ...level })),
  },
];

export const PACK_VERSION: number = Math.max(...migrations.map(({ version }) => version));

/** Brings a pack's JSON from `version` to the current form. */
export function migrate(pack: Json, version: number): Json {
  const pending = migrations.filter((migration) => migration.version > version);
  return { ...pending.reduce((json, migration) => migration.migrate(json), pack), version: PACK_VERSION };
}

/** The uid of a level that was saved before uids existed. It depends only on the pack's name and the level's id. */
export function migratedUid(packName: unknown, id: unknown): string {
  return derivedUid(JSON.stringify([packName, id]));
}

const objectSchema = z.looseObject({});

function mapLevels(pack: Json, change: (level: Json) => Json): Json {
  if (!Array.isArray(pack.levels)) return pack;
  const levels = pack.levels.map((level: unknown) =>
    objectSchema.safeParse(level).success ? change(level as Json) : level,
  );
  return { ...pack, levels };
}
