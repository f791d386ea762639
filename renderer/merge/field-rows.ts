import { t, translate } from '../../shared/messages.ts';
import { keyOf, withKey } from '../../shared/pack/merge/art-lists.ts';
import { comparable, differingFields, fieldsOf, forEachDifference, specsOf } from '../../shared/pack/merge/compare.ts';
import { fieldLabel, keyLabel } from '../../shared/pack/merge/field-names.ts';
import { isObject } from '../../shared/pack/merge/values.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { Version } from './comparison.ts';
import { differingLayers, differingSettings, gameLevel, type GameLevel } from './game-differences.ts';

/** A field in which two versions differ, in words. */
export interface FieldRow {
  label: string;
  /** One for each version, or one that is about both. */
  values: string[];
  countsCells?: boolean;
}

const LONGEST_VALUE = 200;

export function fieldRows([a, b]: readonly Version[]): FieldRow[] {
  if (a.type === 'art' && b.type === 'art') return rowsFor(a.item, withKey(b.item, keyOf(a.item)));
  if (a.type !== 'level' || b.type !== 'level') return [];
  if (a.level.kind !== b.level.kind) return rowsFor({ kind: a.level.kind }, { kind: b.level.kind });
  const [ours, theirs] = [a, b].map(({ level, art }) => gameLevel(level, art.current));
  if (ours && theirs) return gameRows(ours, theirs);
  const [first, second] = comparable(kindOf(a.level), a.level, b.level);
  return [...rowsFor(readableFields(first), readableFields(second)), ...cellRows(first, second)];
}

function gameRows(a: GameLevel, b: GameLevel): FieldRow[] {
  const [first, second] = [a, b].map(({ level }) => readableFields({ ...level, settings: undefined }));
  return [
    ...rowsFor(first, second),
    ...differingSettings(a, b).map(({ label, values }) => ({ label, values: values.map(describeBriefly) })),
    ...(hasSameSize(a.level, b.level) ? differingLayers(a, b) : []).flatMap(({ label, count }) =>
      countRow(label, count),
    ),
  ];
}

function rowsFor(a: object, b: object): FieldRow[] {
  const all = differingFields(a, b);
  // A map's notes on its Tiled file follow from the other differences.
  const visible = all.filter(({ path }) => !path.includes('tiled'));
  return (visible.length > 0 ? visible : all).map(({ path, values }) => ({
    label: translate(fieldLabel(path.length > 0 ? path : ['type'])),
    values: values.map(describeBriefly),
  }));
}

/** Properties and markers are compared by name, and not by index. */
function readableFields(level: Level): object {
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

/** The pictures show where cells differ. This says on which plane, as one may hide another. */
function cellRows(a: Level, b: Level): FieldRow[] {
  if (!hasSameSize(a, b)) return [];
  return specsOf(kindOf(a), [a, b]).flatMap((spec) => {
    let count = 0;
    forEachDifference(a, b, spec, () => count++);
    return countRow(translate(fieldLabel([spec.name])), count);
  });
}

/** One row for the cells that differ on any plane, if there are any. */
export function differingCellsRow([a, b]: readonly Version[]): FieldRow[] {
  if (a.type !== 'level' || b.type !== 'level' || a.level.kind !== b.level.kind) return [];
  if (!hasSameSize(a.level, b.level)) return [];
  const [first, second] = comparable(kindOf(a.level), a.level, b.level);
  const { width, height } = first;
  const differs = new Uint8Array((width + 1) * (height + 1));
  for (const spec of specsOf(kindOf(first), [first, second]))
    forEachDifference(first, second, spec, (x, y) => (differs[y * (width + 1) + x] = 1));
  const count = differs.reduce((sum, cell) => sum + cell, 0);
  return countRow(t('Cells'), count).map(({ label, values }) => ({ label, values: values.slice(1) }));
}

function hasSameSize(a: Level, b: Level): boolean {
  return a.width === b.width && a.height === b.height;
}

function countRow(label: string, count: number): FieldRow[] {
  const text = t('{count, plural, one {# cell differs} other {# cells differ}}', { count });
  return count > 0 ? [{ label, values: [text, text], countsCells: true }] : [];
}

function describeBriefly(value: unknown): string {
  const text = describe(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function describe(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? t('On') : t('Off');
  if (typeof value === 'string' && value !== '') return value;
  if (Array.isArray(value) && value.length > 0) return value.map(describe).join(value.some(isObject) ? '; ' : ', ');
  if (!isObject(value)) return t('None');
  return Object.entries(value)
    .filter(([key]) => key !== 'uid' && key !== 'tiled')
    .map(([key, inner]) =>
      key === 'type' ? describe(inner) : t('{place}: {rest}', { place: keyLabel(key), rest: describe(inner) }),
    )
    .join(', ');
}
