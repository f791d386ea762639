import type { Art } from '../draw/scene.ts';
import { memoize } from '../memoize.ts';
import type { DefinitionType } from './kind.ts';
import type { Definition, Level, Pack } from './model.ts';

/** What a level's rules, checks, analysis and exports know of its pack. It is plain data, so it crosses threads. */
export interface PackContext extends Pick<Pack, 'tilesets' | 'definitions'> {
  /** The levels that are linked to the current level, including that level. See `contextIn`. */
  readonly linked?: readonly Level[];
}

/** The context with the pack's pictures, for code that draws. A host makes a new one whenever any of it changes. */
export type PackArt = Art & PackContext;

const contexts = memoize((tilesets: Pack['tilesets']) =>
  memoize((definitions: Pack['definitions']): PackContext => ({ tilesets, definitions })),
);

/** The same object until a tileset or a definition changes, so it can be the key of a cache. */
export function contextOf({ tilesets, definitions }: PackContext): PackContext {
  return contexts(tilesets)(definitions);
}

/** For a level that uses only what is built in. */
export const emptyContext: PackContext = contextOf({ tilesets: [], definitions: [] });

const byType = memoize((definitions: Pack['definitions']) => {
  const groups = new Map<string, Definition[]>();
  for (const definition of definitions) {
    if (!groups.get(definition.type)?.push(definition)) groups.set(definition.type, [definition]);
  }
  return groups;
});

export function definitionsOf<Data>({ definitions }: PackContext, { type }: DefinitionType<Data>): Definition<Data>[] {
  return (byType(definitions).get(type)?.slice() ?? []) as Definition<Data>[];
}
