import { shownName } from '../../shared/default-names.ts';
import { isMap } from '../../shared/map/format.ts';
import { t, translate } from '../../shared/messages.ts';
import { keyOf, withKey } from '../../shared/pack/merge/art-lists.ts';
import {
  fieldDifferences,
  levelDifferences,
  readableFields,
  type Differences,
} from '../../shared/pack/merge/differences.ts';
import { fieldLabel, keyLabel } from '../../shared/pack/merge/field-names.ts';
import { isObject, type Path } from '../../shared/pack/merge/values.ts';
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

/** By id. */
type LayerNames = ReadonlyMap<unknown, string>;

const LAYERS = ['settings', 'layers'];
const LONGEST_VALUE = 200;

/** The slow part of comparing. `useDifferences` leaves it to a worker where the levels are large. */
export function differencesOf([a, b]: readonly Version[]): Differences {
  if (a.type === 'art' && b.type === 'art') return fieldDifferences(a.item, withKey(b.item, keyOf(a.item)));
  if (a.type !== 'level' || b.type !== 'level') return fieldDifferences({}, {});
  return levelDifferences(kindOf(a.level), a.level, b.level);
}

export function fieldRows(versions: readonly Version[], differences = differencesOf(versions)): FieldRow[] {
  const [ours, theirs] = versions.map((each) => each.type === 'level' && gameLevel(each.level, each.art.current));
  if (ours && theirs) return gameRows(ours, theirs);
  // The pictures show where cells differ. These say on which plane, as one may hide another.
  const layers = layerNamesIn(versions);
  const ofPlanes = differences.planes.flatMap(({ name, count }) =>
    countRow(labelOf(layers.has(name) ? [...LAYERS, name] : [name], layers), count),
  );
  return [...rowsFor(differences, layers), ...ofPlanes];
}

function gameRows(a: GameLevel, b: GameLevel): FieldRow[] {
  const [first, second] = [a, b].map(({ level }) => readableFields({ ...level, settings: undefined }));
  return [
    ...rowsFor(fieldDifferences(first, second)),
    ...differingSettings(a, b).map(({ label, values }) => ({ label, values: values.map(describeBriefly) })),
    ...(hasSameSize(a.level, b.level) ? differingLayers(a, b) : []).flatMap(({ label, count }) =>
      countRow(label, count),
    ),
  ];
}

function rowsFor({ fields }: Differences, layers: LayerNames = new Map()): FieldRow[] {
  return fields.map(({ path, values }) => {
    const isLoneLayer =
      layerAt(path, layers) !== undefined && path.length === LAYERS.length + 1 && values.includes(undefined);
    return {
      label: labelOf(path.length > 0 ? path : ['type'], layers),
      values: isLoneLayer ? values.map((layer) => (layer ? t('Present') : t('Absent'))) : values.map(describeBriefly),
    };
  });
}

/** A designer knows a map's layer by its name, which need not be like its id. Our name for it comes first. */
function layerNamesIn(versions: readonly Version[]): LayerNames {
  const layers = versions.flatMap((each) =>
    each.type === 'level' && isMap(each.level) ? each.level.settings.layers : [],
  );
  return new Map(layers.toReversed().map(({ id, name }) => [id, shownName(name)]));
}

function layerAt(path: Path, layers: LayerNames): string | undefined {
  return LAYERS.every((step, index) => path[index] === step) ? layers.get(path[LAYERS.length]) : undefined;
}

function labelOf(path: Path, layers: LayerNames): string {
  const layer = layerAt(path, layers);
  if (layer === undefined) return translate(fieldLabel(path));
  return [layer, ...path.slice(LAYERS.length + 1).map(keyLabel)].reduce<string>(
    (field, inner) => t('{field} › {inner}', { field, inner }),
    translate(fieldLabel(LAYERS)),
  );
}

/** One row for the cells that differ on any plane, if there are any. */
export function differingCellsRow({ cells }: Differences): FieldRow[] {
  return countRow(t('Cells'), cells).map(({ label, values }) => ({ label, values: values.slice(1) }));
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
  if (Array.isArray(value) && value.length > 0)
    return value
      .slice(0, LONGEST_VALUE)
      .map(describe)
      .join(value.some(isObject) ? '; ' : ', ');
  if (!isObject(value)) return t('None');
  return Object.entries(value)
    .filter(([key]) => key !== 'uid' && key !== 'tiled')
    .map(([key, inner]) =>
      key === 'type' ? describe(inner) : t('{place}: {rest}', { place: keyLabel(key), rest: describe(inner) }),
    )
    .join(', ');
}
