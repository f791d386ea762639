import { NumberCache } from '../grid/number-cache.ts';
import { memoize } from '../memoize.ts';
import { sumOf } from '../sum.ts';
import { encodeText } from '../text.ts';
import type { CellDiff } from './cell-diff.ts';
import { kindIn, type LevelFormat, type LevelKind } from './kind.ts';
import type { Level, Pack, Plane } from './model.ts';
import { planesOf, type PlaneSpec } from './plane.ts';
import { estimatePlaytestBytes, noPlaytests } from './playtests.ts';
import { tokenOf } from './rows.ts';

/** A path grows when it is made relative to another folder. */
const PATH_BYTES = 1024;
/** The indent, the number and the quotes around a row. */
const ROW_BYTES = 24;
/** How far a level's lines are indented in the file. */
const INDENT_BYTES = 6;

/** Reaches from a map's settings through its layers to each object. */
const SHARED_DEPTH = 4;

interface LevelSize {
  total: number;
  byPlane: Map<Plane, number>;
}

interface JsonSize {
  bytes: number;
  lines: number;
}

const levelSizes = new WeakMap<Level, LevelSize>();
const partSizes = new WeakMap<object, JsonSize>();
const playtestBytes = memoize(estimatePlaytestBytes);

/** The size of the pack's file, or a little more. It does not write the file, and it counts each level only once. */
export function estimateFileBytes(pack: Pack, kinds: readonly LevelKind[]): number {
  const { name, images, tilesets, definitions, levels, playtests = noPlaytests } = pack;
  const head = jsonBytes(name) + sumOf([images, tilesets, definitions], partBytes) + PATH_BYTES * (images.length + 1);
  const totalOf = (level: Level): number => (levelSizes.get(level) ?? measure(kindIn(kinds, level), level)).total;
  return head + playtestBytes(playtests) + sumOf(levels, totalOf);
}

/** Works out an edited level's size from the cells that changed, so that a stroke costs the same on any map. */
export function measureEdit(kind: LevelFormat, before: Level, after: Level, diffs: readonly CellDiff[]): void {
  measure(kind, after, (spec, plane) => {
    const known = levelSizes.get(before)?.byPlane.get(plane);
    if (known === undefined) return countBytes(spec, plane);
    const changes = diffs.find((diff) => diff.plane === plane)?.changedCells() ?? [];
    return known + sumOf(changes, ({ old, current }) => tokenBytes(spec, current) - tokenBytes(spec, old));
  });
}

function measure(kind: LevelFormat, level: Level, bytesOf = countBytes): LevelSize {
  const byPlane = new Map(planesOf(kind, level).map(({ spec, plane }) => [plane, bytesOf(spec, plane)]));
  const { settings, markers } = level;
  const small = { ...level, settings: 0, markers: 0, planes: Object.keys(level.planes).map((name) => [name]) };
  const fields = jsonBytes(small) + partBytes(settings) + partBytes(markers);
  const size = { total: fields + sumOf(byPlane.values(), (bytes) => bytes), byPlane };
  levelSizes.set(level, size);
  return size;
}

function countBytes(spec: PlaneSpec, { height, cells }: Plane): number {
  return height * ROW_BYTES + tokenBytes(spec, cells);
}

function tokenBytes(spec: PlaneSpec, cells: Plane['cells']): number {
  const symbols = spec.values === 'tiles' ? 1 : spec.values.symbols.length;
  let extraBytes: NumberCache | undefined;
  let bytes = cells.length;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] < symbols) continue;
    extraBytes ??= new NumberCache((value) => tokenOf(spec, value).length - 1);
    bytes += extraBytes.get(cells[index], index);
  }
  return bytes;
}

/** With every value on its own line, which is never shorter than the file's layout. */
function jsonBytes(value: unknown): number {
  const text = JSON.stringify(value, null, 2);
  return encodeText(text).length + INDENT_BYTES * text.split('\n').length;
}

/** A little over `jsonBytes`, for a part of a pack that is never changed in place. What it shares is counted once. */
function partBytes(value: unknown): number {
  const { bytes, lines } = jsonSize(value, SHARED_DEPTH);
  return bytes + (INDENT_BYTES + 2) * lines;
}

function jsonSize(value: unknown, depth: number): JsonSize {
  const isPart = typeof value === 'object' && value !== null;
  let size = isPart ? partSizes.get(value) : undefined;
  if (size) return size;
  if (isPart && depth > 0) {
    size = { bytes: 4, lines: 2 };
    for (const [key, member] of Object.entries(value)) {
      const { bytes, lines } = jsonSize(member, depth - 1);
      size.bytes += bytes + 2 * lines + (Array.isArray(value) ? 2 : encodeText(JSON.stringify(key)).length + 4);
      size.lines += lines;
    }
  } else {
    const text = JSON.stringify(value ?? null, null, 2);
    size = { bytes: encodeText(text).length, lines: text.split('\n').length };
  }
  if (isPart) partSizes.set(value, size);
  return size;
}
