import { definitionsOf, type PackContext } from '../pack/context.ts';
import type { Definition } from '../pack/model.ts';
import { derivedUid } from '../pack/uids.ts';
import { basename } from '../paths.ts';
import { scriptLinkType } from './script.ts';

/** The file that the script of this definition follows, if any. */
export function linkOf(owner: string, context: PackContext): string | undefined {
  return definitionsOf(context, scriptLinkType).find(({ data }) => data.owner === owner)?.data.path;
}

/** Without a path, the script no longer follows a file. */
export function withLink(definitions: readonly Definition[], owner: string, path?: string): Definition[] {
  const links = definitionsOf({ tilesets: [], definitions }, scriptLinkType);
  const old = new Set<Definition>(links.filter(({ data }) => data.owner === owner));
  const others = definitions.filter((definition) => !old.has(definition));
  if (path === undefined) return others;
  const { type } = scriptLinkType;
  return [...others, { uid: derivedUid(type, owner), type, name: basename(path), data: { owner, path } }];
}
