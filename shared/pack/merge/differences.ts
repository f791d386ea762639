import type { Rect } from '../../grid/grid.ts';
import type { LevelFormat } from '../kind.ts';
import type { Level } from '../model.ts';
import type { PlaneSpec } from '../plane.ts';
import { differingAreas } from './areas.ts';
import { comparable, differingFields, fieldsOf, forEachDifference, specsOf, type FieldDifference } from './compare.ts';

/** Nobody reads more, and a map's objects may differ in tens of thousands. */
export const MOST_FIELDS = 40;

/** What a designer is shown of two versions of a level. It is small, however large they are. */
export interface Differences {
  /** The first of the fields that differ, and how many more there are. */
  fields: FieldDifference[];
  moreFields: number;
  /** How many cells differ on each plane or layer, and on any. Levels of different sizes have none. */
  planes: { name: string; count: number }[];
  cells: number;
  /** Where each level differs from the other. */
  areas: Rect[][];
}

/** `kind` is that of `a`. */
export function levelDifferences(kind: LevelFormat, a: Level, b: Level): Differences {
  if (a.kind !== b.kind) return fieldDifferences({ kind: a.kind }, { kind: b.kind });
  const [first, second] = comparable(kind, a, b);
  const isSameSize = a.width === b.width && a.height === b.height;
  const specs = isSameSize ? specsOf(kind, [first, second]) : [];
  const partOf = ({ layer, name }: PlaneSpec): string => layer ?? name;
  // The number of the last part that differs at each cell, so that a layer counts a cell once.
  const differs = new Uint16Array(isSameSize ? (a.width + 1) * (a.height + 1) : 0);
  let cells = 0;
  const planes = [...new Set(specs.map(partOf))].map((name, part) => {
    let count = 0;
    for (const spec of specs.filter((each) => partOf(each) === name)) {
      forEachDifference(first, second, spec, (x, y) => {
        const index = y * (a.width + 1) + x;
        if (differs[index] === 0) cells++;
        if (differs[index] !== part + 1) count++;
        differs[index] = part + 1;
      });
    }
    return { name, count };
  });
  const areas = [differingAreas(kind, a, b), differingAreas(kind, b, a)];
  return { ...fieldDifferences(readableFields(first), readableFields(second)), planes, cells, areas };
}

/** For things that have no cells. */
export function fieldDifferences(a: object, b: object): Differences {
  const all = differingFields(a, b);
  // A map's notes on its Tiled file follow from the other differences.
  const visible = all.filter(({ path }) => !path.includes('tiled'));
  const fields = visible.length > 0 ? visible : all;
  const moreFields = Math.max(0, fields.length - MOST_FIELDS);
  return { fields: fields.slice(0, MOST_FIELDS), moreFields, planes: [], cells: 0, areas: [[], []] };
}

/** Properties and markers are compared by name, and not by index. */
export function readableFields(level: Level): object {
  const properties = Object.fromEntries(level.properties.map(({ name, value }) => [name, value]));
  const markers = new Map<string, object[]>();
  for (const { type, name, x, y, properties } of level.markers) {
    const marker = {
      type,
      place: `${x}, ${y}`,
      ...Object.fromEntries(properties.map((each) => [each.name, each.value])),
    };
    if (!markers.get(name || type)?.push(marker)) markers.set(name || type, [marker]);
  }
  const named = [...markers].map(([name, list]) => [name, list.length === 1 ? list[0] : list] as const);
  return { ...fieldsOf(level), ...level.unread, properties, markers: Object.fromEntries(named) };
}
