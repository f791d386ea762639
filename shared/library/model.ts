import type { Tileset } from '../autotile/tileset.ts';
import { isMap } from '../map/format.ts';
import { contextOf, emptyContext, type PackContext } from '../pack/context.ts';
import type * as core from '../pack/model.ts';
import { contentUid, identifyMarkers, withDistinctUids } from '../pack/uids.ts';
import { withObjectMarkers, withoutObjectMarkers } from './object-markers.ts';

// The pack as the library's callers see it. Its cells can be written, and uids and definitions are optional.

export type Marker = core.NewMarker;
export type Plane = core.WritablePlane;

export interface Level<Settings = unknown> extends Omit<core.Level<Settings>, 'uid' | 'planes' | 'markers'> {
  readonly uid?: string;
  readonly planes: Readonly<Record<string, Plane>>;
  readonly markers: readonly Marker[];
}

export interface Pack extends Omit<core.Pack, 'definitions' | 'levels'> {
  readonly definitions?: readonly core.Definition[];
  readonly levels: readonly Level[];
}

/** The level's pack, or only its tilesets. */
export type Context = (Pick<Pack, 'tilesets' | 'definitions'> & Partial<Pick<Pack, 'levels'>>) | readonly Tileset[];

/** The pack that each level was read from. The key is the level's settings, which copies of the level share. */
const origins = new WeakMap<object, PackContext & Pick<Pack, 'levels'>>();

/** A marker's uid is not enumerable, so that markers compare and print with the fields that a program gave them. */
function publicLevel<Settings>(level: core.Level<Settings>): Level<Settings> {
  const markers = level.markers.map(({ uid, ...fields }) => Object.defineProperty(fields, 'uid', { value: uid }));
  return { ...level, markers, planes: level.planes as Level['planes'] };
}

/**
 * For a level that a program has just made, and may still paint. Unless the program gave a uid, the uid is derived from
 * the content until the level is copied or saved, so that two programs' different levels never share one.
 */
export function newLevel<Settings>(made: core.Level<Settings>, { uid }: { uid?: string } = {}): Level<Settings> {
  const level = publicLevel(made);
  return uid === undefined ? Object.defineProperty(level, 'uid', { get: () => contentUid(level) }) : level;
}

/** A map's objects are among its markers too. */
export function publicPack(pack: core.Pack): Pack {
  const context = contextOf(pack);
  const levels = pack.levels.map((level) => publicLevel(isMap(level) ? withObjectMarkers(level, context) : level));
  const origin = { ...context, levels };
  for (const { settings } of levels) if (isObject(settings)) origins.set(settings, origin);
  return { ...pack, levels };
}

/** A copy of a program's level with the settings and cells of `changed`. It knows the same pack. */
export function changedLevel<Settings>(level: Level<Settings>, { settings, planes }: core.Level): Level<Settings> {
  const origin = isObject(level.settings) && origins.get(level.settings);
  if (origin && isObject(settings)) origins.set(settings, origin);
  return { ...level, settings: settings as Settings, planes: planes as Level['planes'] };
}

export function coreLevel<Settings>(level: Level<Settings>, context?: Context): core.Level<Settings> {
  const bare = { ...level, uid: level.uid ?? contentUid(level), markers: [] };
  const { settings, markers } = isMap(bare)
    ? withoutObjectMarkers(bare, level.markers, coreContext(level, context))
    : level;
  return { ...bare, settings: settings as Settings, markers: identifyMarkers(markers) };
}

/** A level that a program copied gets a uid of its own. */
export function corePack({ definitions = [], levels, ...fields }: Pack): core.Pack {
  const identified = levels.map((level) => coreLevel(level, { tilesets: fields.tilesets, definitions }));
  return { ...fields, definitions, levels: withDistinctUids(identified, contentUid) };
}

/** Where a program passes no definitions, a level that was read from a pack still gets that pack's. */
export function coreContext({ settings }: Level, given: Context = emptyContext.tilesets): PackContext {
  const { tilesets, definitions } = 'tilesets' in given ? given : { tilesets: given, definitions: undefined };
  const origin = (isObject(settings) && origins.get(settings)) || emptyContext;
  return contextOf({ tilesets, definitions: definitions ?? origin.definitions });
}

/** The levels of the pack that a program passes, or else of the one that the level was read from. */
export function levelsAround({ settings }: Level, given?: Context): readonly Level[] {
  if (given && 'levels' in given && given.levels) return given.levels;
  return (isObject(settings) && origins.get(settings)?.levels) || [];
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
