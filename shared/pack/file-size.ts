import { NumberCache } from '../grid/number-cache.ts';
import { limits, requireFileSize } from '../limits.ts';
import { memoize } from '../memoize.ts';
import { sumOf } from '../sum.ts';
import { encodeText } from '../text.ts';
import type { Level, Pack } from './model.ts';
import { planesOf } from './reframe.ts';
import { highestValue, tokenOf } from './rows.ts';
import { assemblePack, levelText } from './write.ts';

/** What a pack was before an edit, and at most how many of its cells the edit wrote to. */
interface Origin {
  pack: Pack;
  writtenCells: number;
}

/** A path grows when it is made relative to another folder. */
const PATH_ALLOWANCE = 1024;
const ROW_OVERHEAD = 24;
const LONGEST_TOKEN = '(4095,4095,7)'.length;
/** Indentation and UTF-8 make JSON at most this much longer than its compact text. */
const JSON_GROWTH = 12;

/** For large packs, an upper bound on their planes' bytes, which the next edit can build on. */
const knownPlaneBytes = new WeakMap<Pack, number>();

/** Throws if the pack's file would be too large. Each bound is tighter and dearer than the last; the first nearly always does. */
export function requireFileFits(pack: Pack, origin?: Origin): void {
  const { name, images, tilesets, levels } = pack;
  const room = limits.fileBytes - mostJsonBytes({ name, images, tilesets }) - sumOf(levels, mostFieldBytes);
  if (sumOf(levels, mostPlaneBytes) <= room) return;
  const inherited = origin ? inheritedPlaneBytes(pack, origin) : Infinity;
  const planeBytes = inherited <= room ? inherited : sumOf(levels, countedPlaneBytes);
  knownPlaneBytes.set(pack, planeBytes);
  if (planeBytes <= room) return;
  requireFileSize(assemblePack(pack, []).length + sumOf(levels, exactBytes) + PATH_ALLOWANCE * images.length);
}

function mostJsonBytes(value: unknown): number {
  return JSON.stringify(value).length * JSON_GROWTH;
}

const mostFieldBytes = memoize((level: Level) => mostJsonBytes({ ...level, planes: Object.keys(level.planes) }));

const mostPlaneBytes = memoize((level: Level) =>
  sumOf(planesOf(level), ({ spec, plane }) => {
    return plane.height * ROW_OVERHEAD + plane.cells.length * tokenOf(spec, highestValue(spec)).length;
  }),
);

function inheritedPlaneBytes(pack: Pack, origin: Origin): number {
  const planesIn = ({ levels }: Pack): unknown[] => levels.flatMap(({ planes }) => Object.values(planes));
  const before = new Set(planesIn(origin.pack));
  if (!planesIn(pack).every((plane) => before.has(plane))) return Infinity;
  return (knownPlaneBytes.get(origin.pack) ?? Infinity) + origin.writtenCells * LONGEST_TOKEN;
}

/** From the values that the planes really hold, without writing them out. */
export const countedPlaneBytes = memoize((level: Level) =>
  sumOf(planesOf(level), ({ spec, plane: { height, cells } }) => {
    const extraBytes = new NumberCache((value) => tokenOf(spec, value).length - 1);
    let bytes = height * ROW_OVERHEAD + cells.length;
    for (let index = 0; index < cells.length; index++) bytes += extraBytes.get(cells[index], index);
    return bytes;
  }),
);

const exactBytes = memoize((level: Level) => encodeText(`${levelText(level)},\n  `).length);
