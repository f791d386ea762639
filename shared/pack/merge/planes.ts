import { deepEqual } from 'fast-equals';
import { pointAt } from '../../grid/grid.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { LevelFormat } from '../kind.ts';
import type { Level, Plane } from '../model.ts';
import { createPlane, optionalPlane, type PlaneSpec } from '../plane.ts';
import { hasSamePlane, planeOrEmpty } from './compare.ts';
import { branches, mapVersions, type Versions } from './model.ts';

/** Merges levels of one size cell by cell, into the planes that the merged settings call for. */
export function mergePlanes(
  kind: LevelFormat,
  levels: Versions<Level>,
  settings: unknown,
): { planes: Level['planes']; clashes: Localizable[] } {
  const specs = mapVersions(levels, (level) => specsByName(kind, level.settings));
  const planes: Record<string, Plane> = {};
  const clashes: Localizable[] = [];
  for (const spec of kind.planes(settings)) {
    const { name } = spec;
    if (spec.optional && branches.every((branch) => !optionalPlane(levels[branch], name))) continue;
    const [base, ours, theirs] = (['base', ...branches] as const).map((version) => {
      const own = specs[version].get(name);
      return own && meansTheSame(own, spec) ? planeOrEmpty(levels[version], own) : undefined;
    });
    const empty = (): Plane => createPlane(spec, levels.ours);
    // A side whose values have another meaning is ignored here. If it painted on this plane, `reinterpretedPlane`
    // reports that.
    if (!ours || !theirs) {
      planes[name] = ours ?? theirs ?? empty();
      continue;
    }
    // Without a comparable base, we cannot tell which side changed a cell, so only equal cells merge.
    const { plane, count, first } = mergeCells(base ?? (specs.base.has(name) ? undefined : empty()), ours, theirs);
    planes[name] = plane;
    if (count === 0) continue;
    const values = { count, name, ...pointAt(plane, first) };
    clashes.push(msg('{count, plural, one {the cell at {x}, {y}} other {# cells}} of “{name}”', values));
  }
  return { planes, clashes };
}

/** A plane that one side painted on, and that is gone under the merged settings, or means something else there. */
export function reinterpretedPlane(kind: LevelFormat, levels: Versions<Level>, settings: unknown): string | undefined {
  const merged = specsByName(kind, settings);
  const isLost = (level: Level, spec: PlaneSpec): boolean => {
    const final = merged.get(spec.name);
    return !(final && meansTheSame(spec, final)) && !hasSamePlane(levels.base, level, spec);
  };
  return branches.flatMap((branch) =>
    kind.planes(levels[branch].settings).filter((spec) => isLost(levels[branch], spec)),
  )[0]?.name;
}

function specsByName(kind: LevelFormat, settings: unknown): Map<string, PlaneSpec> {
  return new Map(kind.planes(settings).map((spec) => [spec.name, spec]));
}

export function meansTheSame(a: PlaneSpec, b: PlaneSpec): boolean {
  const meaningOf = ({ vocabulary, values, onVertices = false }: PlaneSpec): unknown => [
    vocabulary,
    values === 'tiles',
    onVertices,
  ];
  return deepEqual(meaningOf(a), meaningOf(b));
}

/** `count` cells clash, and `first` is the index of the first. */
function mergeCells(
  base: Plane | undefined,
  ours: Plane,
  theirs: Plane,
): { plane: Plane; count: number; first: number } {
  const cells = ours.cells.slice();
  let [count, first] = [0, 0];
  for (let index = 0; index < cells.length; index++) {
    const value = theirs.cells[index];
    if (value === cells[index] || value === base?.cells[index]) continue;
    if (cells[index] === base?.cells[index]) cells[index] = value;
    else if (count++ === 0) first = index;
  }
  return { plane: { ...ours, cells }, count, first };
}
