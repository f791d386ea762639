import type { Tileset } from '../autotile/tileset.ts';
import { isMap } from '../map/format.ts';
import { objectLayers } from '../map/layer-tree.ts';
import { allMarkers } from '../map/level-objects.ts';
import { contextOf, emptyContext, type PackContext } from '../pack/context.ts';
import type * as core from '../pack/model.ts';
import { contentUid, identifyMarkers, withDistinctUids } from '../pack/uids.ts';

// The pack as programs see it. They own what they build, so its cells can be written, and they may leave out uids and
// definitions.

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
export type Context = Pick<Pack, 'tilesets' | 'definitions'> | readonly Tileset[];

/** By a level's settings, which a copy of the level shares. */
const origins = new WeakMap<object, PackContext>();

/** A marker's uid is hidden from listing, so that markers compare and print with the fields that a program gave them. */
function publicLevel<Settings>(level: core.Level<Settings>): Level<Settings> {
  const markers = level.markers.map(({ uid, ...fields }) => Object.defineProperty(fields, 'uid', { value: uid }));
  return { ...level, markers, planes: level.planes as Level['planes'] };
}

/**
 * For a level that a program has just made, and may still paint. Unless the program gave a uid, it follows the content
 * until the level is copied or saved, so that two programs' different levels never share one.
 */
export function newLevel<Settings>(made: core.Level<Settings>, { uid }: { uid?: string } = {}): Level<Settings> {
  const level = publicLevel(made);
  return uid === undefined ? Object.defineProperty(level, 'uid', { get: () => contentUid(level) }) : level;
}

/** A map's objects are among its markers too, as the objects of an imported map always were. */
export function publicPack(pack: core.Pack): Pack {
  for (const { settings } of pack.levels) if (isObject(settings)) origins.set(settings, contextOf(pack));
  return {
    ...pack,
    levels: pack.levels.map((level) =>
      publicLevel(isMap(level) ? { ...level, markers: allMarkers(level, contextOf(pack)) } : level),
    ),
  };
}

export function coreLevel<Settings>(level: Level<Settings>): core.Level<Settings> {
  const identified = { ...level, uid: level.uid ?? contentUid(level), markers: identifyMarkers(level.markers) };
  if (!isMap(identified)) return identified;
  const objects = new Set(objectLayers(identified.settings).flatMap((layer) => layer.objects.map(({ uid }) => uid)));
  return { ...identified, markers: identified.markers.filter(({ uid }) => !objects.has(uid)) };
}

/** A level that a program copied gets a uid of its own. */
export function corePack({ definitions = [], levels, ...fields }: Pack): core.Pack {
  return { ...fields, definitions, levels: withDistinctUids(levels.map(coreLevel), contentUid) };
}

/** Where a program passes no definitions, a level that was read from a pack still gets that pack's. */
export function coreContext({ settings }: Level, given: Context = emptyContext.tilesets): PackContext {
  const { tilesets, definitions } = 'tilesets' in given ? given : { tilesets: given, definitions: undefined };
  const origin = (isObject(settings) && origins.get(settings)) || emptyContext;
  return contextOf({ tilesets, definitions: definitions ?? origin.definitions });
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
