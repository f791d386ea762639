import { InputError, within } from '../errors.ts';
import { isInside } from '../grid/grid.ts';
import { validate } from '../json.ts';
import { limits, requireCellCount, requireFileSize, requireLevelCount } from '../limits.ts';
import { memoize } from '../memoize.ts';
import { kindOf } from '../puzzles/registry.ts';
import { encodeText } from '../text.ts';
import { cellCount, requireLevelSize } from './level.ts';
import type { Level, Pack } from './model.ts';
import { optionalPlane } from './plane.ts';
import { highestValue, tokenOf } from './rows.ts';
import { packFieldsSchema } from './schema.ts';
import { assemblePack, levelFields, levelText } from './write.ts';

/** Throws unless `pack` would save and open again. What it shares with `sound`, a pack that would, is not checked. */
export function requireOpenable(pack: Pack, sound?: Pack): void {
  const { name, images, tilesets, levels } = pack;
  requireLevelCount(levels.length);
  requireCellCount(sum(levels, cellCount));
  requireUniqueIds(pack);
  if (images !== sound?.images || tilesets !== sound.tilesets) validate(packFieldsSchema, { name, images, tilesets });
  const checked = new Set(sound?.levels);
  for (const level of levels) {
    if (checked.has(level)) continue;
    within(`level "${level.id}"`, () => {
      requireLevelSize(kindOf(level), level);
      requireMarkersInside(level);
      levelFields(level);
    });
  }
  if (mostJsonBytes({ name, images, tilesets }) + sum(levels, mostBytes) > limits.fileBytes) {
    requireFileSize(assemblePack(pack, []).length + sum(levels, exactBytes) + PATH_ALLOWANCE * images.length);
  }
}

export function requireUniqueIds({ levels, tilesets, images }: Pack): void {
  for (const [what, items] of Object.entries({ levels, tilesets, images })) {
    const seen = new Set<string>();
    for (const { id } of items) {
      if (seen.has(id)) throw new InputError(`two ${what} have the id "${id}"`);
      seen.add(id);
    }
  }
}

export function requireMarkersInside(level: Pick<Level, 'width' | 'height' | 'markers'>): void {
  const outside = level.markers.find(({ x, y }) => !isInside(level, x, y));
  if (outside) throw new InputError(`the marker "${outside.name}" at ${outside.x}, ${outside.y} is outside the level`);
}

/** A path grows when it is made relative to another folder. */
const PATH_ALLOWANCE = 1024;
const ROW_OVERHEAD = 24;
/** Indentation and UTF-8 make JSON at most this much longer than its compact text. */
const JSON_GROWTH = 12;

function mostJsonBytes(value: unknown): number {
  return JSON.stringify(value).length * JSON_GROWTH;
}

/** A quick upper bound, which spares all but enormous packs from being written out after each edit. */
const mostBytes = memoize((level: Level) => {
  const planeBytes = sum(kindOf(level).planes(level.settings), (spec) => {
    const plane = optionalPlane(level, spec.name);
    return plane ? plane.height * (ROW_OVERHEAD + plane.width * tokenOf(spec, highestValue(spec)).length) : 0;
  });
  return planeBytes + mostJsonBytes({ ...level, planes: Object.keys(level.planes) });
});

const exactBytes = memoize((level: Level) => encodeText(`${levelText(level)},\n  `).length);

function sum<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((total, item) => total + measure(item), 0);
}
