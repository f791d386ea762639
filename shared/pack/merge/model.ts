import type { Localizable } from '../../messages.ts';
import type { PackContext } from '../context.ts';
import type { LevelKind } from '../kind.ts';
import type { Level, Pack } from '../model.ts';
import type { ParsedPack } from '../read.ts';

/** One thing in three versions: the common ancestor, ours and theirs. */
export interface Versions<Value> {
  base: Value;
  ours: Value;
  theirs: Value;
}

export type Branch = 'ours' | 'theirs';

export const branches: readonly Branch[] = ['ours', 'theirs'];

export function mapVersions<From, To>(
  { base, ours, theirs }: Versions<From>,
  change: (value: From, version: keyof Versions<From>) => To,
): Versions<To> {
  return { base: change(base, 'base'), ours: change(ours, 'ours'), theirs: change(theirs, 'theirs') };
}

/** As much of a kind as a merge needs. */
export interface MergeKind extends LevelKind {
  /** A merge must not give a level an error that neither side had. */
  check?(level: Level, context: PackContext): { severity: string; code: string; message: Localizable }[];
}

/** A pack as one file has it. Its ids and uids may repeat. */
export interface Side extends Pack {
  /** The uids that the file holds. A level without one has the uid that a migration would give it. */
  storedUids: ReadonlySet<string>;
}

export interface Sides {
  ours: Side;
  theirs: Side;
  base?: Side;
  /**
   * Whether anything missing from `base` is certainly new. A base that was rebuilt from conflict marks may have gaps.
   */
  isBaseWhole: boolean;
  /** The uids of levels in `base` that may not be real: they may be only the lines that two new levels share. */
  unsureBase?: ReadonlySet<string>;
  /** Why levels could not be rebuilt exactly, by uid. The designer must look at them. */
  doubts?: ReadonlyMap<string, Localizable>;
  /** Only for sides from conflict marks: the uids of levels in a conflict that has no base and one empty side. */
  unopposed?: ReadonlySet<string>;
}

/** Something that the designer must choose. The merged pack holds both versions. */
export interface Clash {
  subject: 'level' | 'tileset' | 'image' | 'definition' | 'name';
  /** The uid of a level or a definition, the id of a tileset or an image, or the pack's name. Null if it was deleted. */
  ours: string | null;
  theirs: string | null;
  /** The id that their version had before it was given a free one. */
  theirId?: string;
  reason: Localizable;
  /** The reason with what was done about it. It is also one of the pack's notes. */
  note: Localizable;
}

export interface MergedPack extends ParsedPack {
  clashes: Clash[];
}
