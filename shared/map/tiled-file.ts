import { z } from 'zod';
import { definitionsOf, type PackContext } from '../pack/context.ts';
import type { DefinitionType } from '../pack/kind.ts';
import { uidSchema, type Definition, type Level } from '../pack/model.ts';
import { derivedUid } from '../pack/uids.ts';
import { basename } from '../paths.ts';

const tiledFileSchema = z.strictObject({
  level: uidSchema,
  path: z.string().min(1),
  /** By name: the map, and any file that was saved beside it, as they were last read or written. */
  checksums: z.record(z.string(), z.string()),
});

export type TiledFile = Definition<z.infer<typeof tiledFileSchema>>;

/**
 * The file that a map came from. The definition refers to the level, so a copy of the level is not linked to the file.
 */
export const tiledFileDefinition: DefinitionType<TiledFile['data']> = {
  type: 'tiled-file',
  schema: tiledFileSchema,
  references: (data, map) => ({ ...data, level: map('level', data.level) }),
  belongsTo: ({ level }) => level,
  paths: (data, map) => ({ ...data, path: map(data.path) }),
};

export function tiledFileOf({ uid: level }: Level, path: string, checksum: string): TiledFile {
  const name = basename(path);
  const { type } = tiledFileDefinition;
  return { uid: derivedUid(type, level), type, name, data: { level, path, checksums: { [name]: checksum } } };
}

export function findTiledFile({ uid }: Pick<Level, 'uid'>, context: PackContext): TiledFile | undefined {
  return definitionsOf(context, tiledFileDefinition).findLast(({ data }) => data.level === uid);
}
