import { NumberCache } from '../grid/number-cache.ts';
import { memoize } from '../memoize.ts';
import { runSteps, type Steps } from '../steps.ts';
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

/** Deep enough to reach each object in a map's settings. */
const SHARED_DEPTH = 4;
/** A small part outside a long list is quick to measure again. Caching them all would slow the garbage collector. */
const CACHED_FROM_BYTES = 1000;
const LONG_LIST = 32;
const CELLS_PER_STEP = 100_000;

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

/**
 * Measures the definitions and levels that `estimateFileBytes` has not cached yet, so that it is quick. Planes in `known` are not read
 * again.
 */
export function* measurePack({ levels, definitions }: Pack, kinds: readonly LevelKind[], known?: Pack): Steps {
  yield* measureParts(definitions, SHARED_DEPTH);
  const earlier = new Map(known?.levels.map((level) => [level.uid, level]));
  for (const [index, level] of levels.entries()) {
    if (levelSizes.has(level)) continue;
    const kind = kindIn(kinds, level);
    const old = earlier.get(level.uid);
    const oldSizes = old && levelSizes.get(old)?.byPlane;
    const counted = new Map(oldSizes);
    for (const { spec, plane } of planesOf(kind, level)) {
      if (!counted.has(plane)) counted.set(plane, yield* countingBytes(spec, plane));
    }
    for (const part of [level.settings, level.markers]) yield* measureParts(part, SHARED_DEPTH);
    const size = measure(kind, level, (_, plane) => counted.get(plane) ?? 0);
    if (oldSizes && old.planes === level.planes && old.settings === level.settings) size.byPlane = oldSizes;
    yield index / levels.length;
  }
}

/** Measures the members of long lists, one in each step. */
function* measureParts(value: unknown, depth: number): Steps {
  if (typeof value !== 'object' || value === null || depth === 0 || partSizes.has(value)) return;
  const members: unknown[] = Object.values(value);
  for (const member of members) {
    yield* measureParts(member, depth - 1);
    if (members.length < LONG_LIST) continue;
    jsonSize(member, depth - 1, true);
    yield;
  }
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

function countBytes(spec: PlaneSpec, plane: Plane): number {
  return runSteps(countingBytes(spec, plane));
}

function* countingBytes(spec: PlaneSpec, { height, cells }: Plane): Steps<number> {
  let bytes = height * ROW_BYTES;
  for (let start = 0; start < cells.length; start += CELLS_PER_STEP) {
    bytes += tokenBytes(spec, cells.subarray(start, start + CELLS_PER_STEP));
    yield;
  }
  return bytes;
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
  const { bytes, lines } = sizeOfText(JSON.stringify(value, null, 2));
  return bytes + INDENT_BYTES * lines;
}

function sizeOfText(text: string): JsonSize {
  let lines = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  // Encoding is slow, and most texts do not need it.
  return { bytes: /[^\n -~]/.test(text) ? encodeText(text).length : text.length, lines };
}

/**
 * A little over `jsonBytes`, for a part of a pack that is never changed in place. The sizes of shared objects are
 * cached.
 */
function partBytes(value: unknown): number {
  const { bytes, lines } = jsonSize(value, SHARED_DEPTH);
  return bytes + (INDENT_BYTES + 2) * lines;
}

function jsonSize(value: unknown, depth: number, isInLongList = false): JsonSize {
  const isPart = typeof value === 'object' && value !== null;
  let size = isPart ? partSizes.get(value) : undefined;
  if (size) return size;
  if (isPart && depth > 0) {
    size = { bytes: 4, lines: 2 };
    const isList = Array.isArray(value);
    if (!isList) size.bytes += sumOf(Object.keys(value), (key) => sizeOfText(JSON.stringify(key)).bytes + 2);
    const members: unknown[] = isList ? value : Object.values(value);
    for (const member of members) {
      const { bytes, lines } = jsonSize(member, depth - 1, members.length >= LONG_LIST);
      size.bytes += bytes + 2 * lines + 2;
      size.lines += lines;
    }
  } else {
    size = sizeOfText(JSON.stringify(value ?? null, null, 2));
  }
  if (isPart && (isInLongList || size.bytes >= CACHED_FROM_BYTES)) partSizes.set(value, size);
  return size;
}
