import { deepEqual } from 'fast-equals';
import { InputError } from '../../../errors.ts';
import type { Size } from '../../../grid/grid.ts';
import { boundsOf } from '../../../grid/rect.ts';
import { validate } from '../../../json.ts';
import type { LevelFormat } from '../../kind.ts';
import { requireLevelSize } from '../../level.ts';
import type { Level } from '../../model.ts';
import type { PlaneSpec } from '../../plane.ts';
import { readLevel } from '../../read.ts';
import { reframed } from '../../reframe.ts';
import { tokenOf, type Rows } from '../../rows.ts';
import { levelFieldsSchema, storedLevelSchema, type StoredLevel } from '../../schema.ts';
import { identifyMarkers } from '../../uids.ts';
import { writePlanes } from '../../write.ts';
import { attempt } from '../attempt.ts';
import { bestFrame } from '../frames.ts';
import { isObject, type JsonObject } from '../values.ts';

// Git takes one side's clean lines into both rebuilt sides, so a level may get lines that do not fit its own. These
// functions make it readable again, starting with the one that changes least.

/**
 * For a level that got the new size of `resized`, the other side's version, but kept rows of the old size. It goes back
 * to that size, with the planes and markers that only the other side changed.
 */
export function withOldSize(json: unknown, resized: Level, kinds: readonly LevelFormat[]): Level | undefined {
  return withStored(json, kinds, (kind, stored, specs) => {
    if (kind.name !== resized.kind || stored.width !== resized.width || stored.height !== resized.height) return;
    const taken = writePlanes(kind, resized);
    const isOwn = ({ name }: PlaneSpec): boolean =>
      name in stored.planes && !deepEqual(stored.planes[name], taken[name]);
    const own = specs.filter(isOwn).sort((a, b) => Number(a.optional ?? false) - Number(b.optional ?? false));
    if (own.length === 0) return;
    const size = sizeOfRows(own[0], stored.planes[own[0].name], stored);
    const withPlanes = (rest: Level): Level => {
      const others = Object.entries(writePlanes(kind, rest)).filter(([name]) => name in stored.planes);
      const planes = Object.fromEntries([...others, ...own.map(({ name }) => [name, stored.planes[name]] as const)]);
      return readLevel({ ...stored, ...size, planes, markers: [] }, kinds);
    };
    const draft = withPlanes(reframed(kind, resized, boundsOf(size)));
    const ownPlanes = Object.fromEntries(own.map(({ name }) => [name, draft.planes[name]]));
    const { frame } = bestFrame(kind, { ...draft, planes: ownPlanes }, resized);
    const rest = reframed(kind, resized, { ...size, x: -frame.x, y: -frame.y });
    const markers = identifyMarkers(stored.markers).flatMap((marker) =>
      resized.markers.some((other) => deepEqual(other, marker))
        ? rest.markers.filter(({ uid }) => uid === marker.uid)
        : marker,
    );
    return readLevel({ ...stored, ...size, planes: writePlanes(kind, withPlanes(rest)), markers }, kinds);
  });
}

/** Makes the level large enough for every row and marker, and fills the gaps with empty cells. */
export function padded(json: unknown, kinds: readonly LevelFormat[]): Level | undefined {
  return withStored(json, kinds, (kind, stored, specs) => {
    const sizes = [
      stored,
      ...specs.map((spec) => sizeOfRows(spec, stored.planes[spec.name] ?? {}, stored)),
      ...stored.markers.map(({ x, y }) => ({ width: x + 1, height: y + 1 })),
    ];
    const [width, height] = (['width', 'height'] as const).map((side) =>
      sizes.reduce((most, size) => Math.max(most, size[side]), 0),
    );
    // Before the rows are made.
    requireLevelSize(kind, { width, height });
    const planes = specs.map((spec) => {
      const extra = spec.onVertices ? 1 : 0;
      const rows = new Map(Object.entries(stored.planes[spec.name] ?? {}));
      const fill = (row = ''): string => row + tokenOf(spec, spec.empty ?? 0).repeat(width + extra - cellsIn(row));
      return [spec.name, Array.from({ length: height + extra }, (_, y) => fill(rows.get(String(y))))] as const;
    });
    return readLevel({ ...stored, width, height, planes: { ...stored.planes, ...Object.fromEntries(planes) } }, kinds);
  });
}

/** Keeps all of the level's data under an unknown kind, so that it is saved again unchanged. */
export function asDamaged(json: unknown): Level {
  const blank = {
    id: 'damaged',
    name: '',
    width: 1,
    height: 1,
    seed: 1,
    tags: [],
    notes: '',
    properties: [],
    settings: {},
    markers: [],
  };
  const shape = new Map(Object.entries(levelFieldsSchema.shape));
  const fields = Object.entries<unknown>(isObject(json) ? json : { lines: json }).map(([key, value]) => {
    const isSize = key === 'width' || key === 'height';
    const isValid =
      key !== 'kind' && shape.get(key)?.safeParse(value).success !== false && !(isSize && Number(value) < 1);
    return [isValid ? key : `damaged ${key}`, value] as const;
  });
  const level: JsonObject = { ...blank, ...Object.fromEntries(fields), kind: 'damaged' };
  return readLevel(level, []);
}

/** Undefined unless the level's fields are valid, and `repair` makes it a level that opens. */
function withStored(
  json: unknown,
  kinds: readonly LevelFormat[],
  repair: (kind: LevelFormat, stored: StoredLevel, specs: readonly PlaneSpec[]) => Level | undefined,
): Level | undefined {
  const level = attempt(() => {
    const stored = validate(storedLevelSchema, json);
    const kind = kinds.find(({ name }) => name === stored.kind);
    return kind && repair(kind, stored, kind.planes(validate(kind.settingsSchema, stored.settings)));
  });
  return level instanceof InputError ? undefined : level;
}

/** The level's size by these rows. A plane that lists only some rows tells only its least height. */
function sizeOfRows(spec: PlaneSpec, rows: Rows, stated: Size): Size {
  const extra = spec.onVertices ? 1 : 0;
  const width = Object.values(rows).reduce((most, row) => Math.max(most, cellsIn(row)), 0);
  const height = Number(Object.keys(rows).at(-1) ?? -1) + 1 - extra;
  return { width: width - extra, height: spec.optional ? Math.max(height, stated.height) : height };
}

function cellsIn(row: string): number {
  return row.replace(/\([^)]*\)/g, '.').length;
}
