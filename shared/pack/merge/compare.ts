import { deepEqual } from 'fast-equals';
import type { Point } from '../../grid/grid.ts';
import type { LevelFormat } from '../kind.ts';
import { withSharedLegends } from '../legend.ts';
import type { Level, Plane } from '../model.ts';
import { createPlane, optionalPlane, type PlaneSpec } from '../plane.ts';
import { planningOf } from '../planning.ts';
import { idFieldOf, isObject, stepTo, type JsonObject, type Path } from './values.ts';

/** A plane that has not been written yet is an empty one. */
export function planeOrEmpty(level: Level, spec: PlaneSpec): Plane {
  return optionalPlane(level, spec.name) ?? createPlane(spec, level);
}

export function hasSamePlane(a: Level, b: Level, spec: PlaneSpec): boolean {
  const [first, second] = [optionalPlane(a, spec.name), optionalPlane(b, spec.name)];
  if (first && second) return deepEqual(first, second);
  return (first ?? second)?.cells.every((value) => value === (spec.empty ?? 0)) ?? true;
}

export function hasSameCells(kind: LevelFormat, a: Level, b: Level): boolean {
  if (a.kind !== b.kind || a.width !== b.width || a.height !== b.height || !deepEqual(a.unread, b.unread)) return false;
  return [...specsOf(kind, [a, b])].every((spec) => hasSamePlane(a, b, spec));
}

/** Whether a designer would see no difference. Uids do not count. */
export function isSameLevel(kind: LevelFormat, first: Level, second: Level): boolean {
  if (first.kind !== second.kind) return false;
  const [a, b] = comparable(kind, first, second);
  return deepEqual(fieldsOf(a), fieldsOf(b)) && hasSameCells(kind, a, b);
}

/** Two levels of one kind, renumbered so that equal values in their cells stand for the same entry of a legend. */
export function comparable(kind: LevelFormat, a: Level, b: Level): Level[] {
  return withSharedLegends(kind, [a, b]) ?? [a, b];
}

/** Everything but the cells and the uids. */
export function fieldsOf(level: Level): JsonObject {
  const { id, name, kind, width, height, seed, tags, notes, properties, ownPictures, settings } = level;
  const markers = level.markers.map(({ type, name, x, y, properties }) => ({ type, name, x, y, properties }));
  const labels = { id, name, kind, width, height, seed, tags, notes, ...planningOf(level) };
  return { ...labels, properties, ownPictures, settings, markers };
}

/** The planes that any of these levels declares. */
export function specsOf(kind: LevelFormat, levels: readonly Level[]): PlaneSpec[] {
  const specs = levels.flatMap(({ settings }) => kind.planes(settings));
  return [...new Map(specs.map((spec) => [spec.name, spec])).values()];
}

/** Visits each cell or vertex where `a` and `b` overlap and differ, with their top left corners aligned. */
export function forEachDifference(a: Level, b: Level, spec: PlaneSpec, visit: (x: number, y: number) => void): void {
  if (!optionalPlane(a, spec.name) && !optionalPlane(b, spec.name)) return;
  const [first, second] = [planeOrEmpty(a, spec), planeOrEmpty(b, spec)];
  const width = Math.min(first.width, second.width);
  for (let y = 0; y < Math.min(first.height, second.height); y++) {
    for (let x = 0; x < width; x++) {
      if (first.cells[y * first.width + x] !== second.cells[y * second.width + x]) visit(x, y);
    }
  }
}

/** Where a marker of one level is missing from the other, or differs there. */
export function differingMarkers(a: Level, b: Level): Point[] {
  const spell = ({ markers }: Level): string[] => markers.map((marker) => JSON.stringify({ ...marker, uid: null }));
  const others = new Set(spell(b));
  const own = spell(a);
  return a.markers.filter((_, index) => !others.has(own[index]));
}

export interface FieldDifference {
  path: Path;
  /** Undefined where a version does not have the field. */
  values: [unknown, unknown];
}

/** The innermost fields in which two JSON values differ. */
export function differingFields(a: unknown, b: unknown, path: Path = []): FieldDifference[] {
  if (deepEqual(a, b)) return [];
  const [first, second] = membersOf(a, b);
  const inner = [...new Set([...first.keys(), ...second.keys()])].flatMap((key) =>
    differingFields(first.get(key), second.get(key), [...path, stepTo(key, first.get(key) ?? second.get(key))]),
  );
  return inner.length > 0 ? inner : [{ path, values: [a, b] }];
}

function membersOf(a: unknown, b: unknown): Map<string | number, unknown>[] {
  if (isObject(a) && isObject(b) && a.type === b.type) return [a, b].map((each) => new Map(Object.entries(each)));
  if (Array.isArray(a) && Array.isArray(b) && [a, b].flat().every(isObject)) {
    const field = idFieldOf([a, b]);
    const lists = [a, b] as JsonObject[][];
    return lists.map((list) => new Map(list.map((item, index) => [field ? String(item[field]) : index, item])));
  }
  return [new Map(), new Map()] as Map<string, unknown>[];
}
