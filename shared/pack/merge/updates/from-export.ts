import { deepEqual } from 'fast-equals';
import { boundsOf } from '../../../grid/rect.ts';
import type { LevelFormat } from '../../kind.ts';
import { withSharedLegends } from '../../legend.ts';
import { createLevel } from '../../level.ts';
import type { Level, Plane } from '../../model.ts';
import { optionalPlane, type PlaneSpec } from '../../plane.ts';
import { planningOf } from '../../planning.ts';
import { reframed } from '../../reframe.ts';
import { comparable, hasSameCells, planeOrEmpty } from '../compare.ts';
import { bestFrame } from '../frames.ts';
import { withMarkerUidsOf } from '../markers.ts';
import { meansTheSame } from '../planes.ts';
import { isObject, ValueMerger } from '../values.ts';
import type { RoundTrip, StatedFields } from './model.ts';

/**
 * For a format that holds a whole level, if Tilewright wrote the file. Where the file has a default value, ours is
 * kept.
 */
export function updatedFromMap(kind: LevelFormat, ours: Level, theirs: Level): Level {
  const blank = createLevel(kind, { id: theirs.id });
  const field = <Name extends keyof Level>(name: Name): Level[Name] =>
    deepEqual(theirs[name], blank[name]) ? ours[name] : theirs[name];
  const ownPictures = field('ownPictures');
  return {
    ...planningOf(ours),
    ...withMarkerUidsOf(ours, theirs),
    id: ours.id,
    name: field('name'),
    seed: field('seed'),
    tags: field('tags'),
    notes: field('notes'),
    ...(ownPictures && { ownPictures }),
  };
}

/**
 * For a format that holds only part of a level. The merge base is our own level in that format, so any difference from
 * it was made in the file. Undefined if the changes cannot be applied.
 */
export function updatedFromPart(
  kind: LevelFormat,
  ours: Level,
  theirs: Level,
  roundTrip: RoundTrip,
): Level | undefined {
  const looksLikeTheirs = (level?: Level): boolean => {
    if (!level) return false;
    const [a, b] = comparable(kind, level, theirs);
    return hasSameCells(kind, a, b) && deepEqual(a.settings, b.settings);
  };
  const exported = roundTrip(ours);
  if (looksLikeTheirs(exported)) return ours;

  const versions = [ours, exported ?? createLevel(kind, { width: ours.width, height: ours.height }), theirs];
  const [own, before, after] = withSharedLegends(kind, versions) ?? versions;
  const isResized = before.width !== after.width || before.height !== after.height;
  const frame = isResized ? bestFrame(kind, before, after).frame : boundsOf(after);
  const [kept, base] = [own, before].map((level) => reframed(kind, level, frame));
  const settings = new ValueMerger().merge({ base: base.settings, ours: after.settings, theirs: kept.settings });

  const held = kind
    .planes(settings)
    .filter((spec) =>
      kind.planes(after.settings).some((other) => other.name === spec.name && meansTheSame(other, spec)),
    )
    .filter((spec) => [base, after].some((level) => isPainted(level, spec)));
  const withPlanes = (make: (spec: PlaneSpec) => Plane): Level => ({
    ...kept,
    settings,
    planes: { ...kept.planes, ...Object.fromEntries(held.map((spec) => [spec.name, make(spec)])) },
  });
  const changedCells = withPlanes((spec) => {
    const [plane, old, changed] = [kept, base, after].map((level) => planeOrEmpty(level, spec));
    const cells = plane.cells.map((value, index) =>
      old.cells[index] === changed.cells[index] ? value : changed.cells[index],
    );
    return { ...plane, cells };
  });
  // A setting such as a random deal can generate the exported cells. The file's cells then apply only if that setting
  // is off.
  const allCells = withPlanes((spec) => planeOrEmpty(after, spec));
  const withRule = Object.entries(isObject(after.settings) ? after.settings : {}).map(([name, value]) => ({
    ...allCells,
    settings: { ...(settings as object), [name]: value },
  }));
  const isValid = (level: Level): boolean => kind.settingsSchema.safeParse(level.settings).success;
  return (
    [changedCells, allCells, ...withRule].find((level) => isValid(level) && looksLikeTheirs(roundTrip(level))) ??
    (held.length > 0 ? changedCells : undefined)
  );
}

/** Copies the common level fields that their file states from their level to ours. */
export function withStatedFields(ours: Level, theirs: Level, { fields }: StatedFields): Level {
  const given = withMarkerUidsOf(ours, theirs);
  const names = (['name', 'seed', 'tags', 'notes', 'group', 'target', 'properties', 'markers'] as const).filter(
    (name) => fields.includes(name),
  );
  return { ...ours, ...Object.fromEntries(names.map((name) => [name, given[name]])) };
}

function isPainted(level: Level, spec: PlaneSpec): boolean {
  return optionalPlane(level, spec.name)?.cells.some((value) => value !== (spec.empty ?? 0)) ?? false;
}
