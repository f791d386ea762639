import { shallowEqual } from 'fast-equals';
import { InputError } from '../errors.ts';
import type { Size } from '../grid/grid.ts';
import { msg } from '../messages.ts';
import type { LevelFormat } from './kind.ts';
import type { Level, NewMarker, Plane } from './model.ts';
import { createPlane, optionalPlane } from './plane.ts';
import { planningOf } from './planning.ts';
import { contentUid, identifyMarkers } from './uids.ts';

export type LevelOptions<Settings> = Partial<Omit<Level<Settings>, 'kind' | 'markers' | 'unread'>> & {
  markers?: readonly NewMarker[];
};

/** A level with the given fields. Planes that are not given start empty; the rest take the kind's defaults. */
export function createLevel<Settings>(
  kind: LevelFormat<Settings>,
  options: LevelOptions<Settings> = {},
): Level<Settings> {
  const { id = '001', width = kind.size.initial.width, height = kind.size.initial.height } = options;
  requireLevelSize(kind, { width, height });
  const level = {
    id,
    name: options.name ?? id,
    kind: kind.name,
    width,
    height,
    seed: options.seed ?? 1,
    tags: options.tags ?? [],
    notes: options.notes ?? '',
    ...planningOf(options),
    properties: options.properties ?? [],
    settings: options.settings ?? kind.defaultSettings,
    planes: options.planes ?? {},
    markers: identifyMarkers(options.markers ?? []),
    ...(options.ownPictures && { ownPictures: options.ownPictures }),
  };
  return withDeclaredPlanes(kind, { ...level, uid: options.uid ?? contentUid(level) });
}

/** Adds the planes that the level's settings call for, and drops those that they do not. */
export function withDeclaredPlanes<Settings>(kind: LevelFormat<Settings>, level: Level<Settings>): Level<Settings> {
  const planes: Record<string, Plane> = {};
  for (const spec of kind.planes(level.settings)) {
    const plane = optionalPlane(level, spec.name);
    if (plane || !spec.optional) planes[spec.name] = plane ?? createPlane(spec, level);
  }
  return { ...level, planes };
}

export function requireLevelSize(kind: Pick<LevelFormat, 'name' | 'size'>, { width, height }: Size): void {
  const { min, max } = kind.size;
  const values = { kind: kind.name, size: `${width}×${height}` };
  if (width > max.width || height > max.height) {
    throw new InputError(
      msg('{size} is over the limit of {limit} for {kind} levels', { ...values, limit: `${max.width}×${max.height}` }),
    );
  }
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < min.width || height < min.height) {
    throw new InputError(
      msg('{kind} levels are at least {limit} whole cells, not {size}', {
        ...values,
        limit: `${min.width}×${min.height}`,
      }),
    );
  }
}

/** True after a brush stroke. Results that were cached from the other fields are then still valid. */
export function differsOnlyInCells(level: Level, other: Level | undefined): boolean {
  return other !== undefined && shallowEqual({ ...level, planes: null }, { ...other, planes: null });
}

export function cellCount(level: Level): number {
  return level.width * level.height * Object.keys(level.planes).length;
}
