import { InputError, within } from '../errors.ts';
import { isInside } from '../grid/grid.ts';
import { validate } from '../json.ts';
import { requireCellCount, requireLevelCount } from '../limits.ts';
import { kindOf } from '../puzzles/registry.ts';
import { sumOf } from '../sum.ts';
import { requireFileFits } from './file-size.ts';
import { cellCount, requireLevelSize } from './level.ts';
import type { Level, Pack } from './model.ts';
import { packFieldsSchema } from './schema.ts';
import { levelFields } from './write.ts';

/**
 * Throws unless `pack` would save and open again. What it shares with `sound`, a pack that would, is not checked;
 * `writtenCells` is at most how many cells of the shared planes have changed since.
 */
export function requireOpenable(pack: Pack, sound?: Pack, writtenCells = 0): void {
  const { name, images, tilesets, levels } = pack;
  requireLevelCount(levels.length);
  requireCellCount(sumOf(levels, cellCount));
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
  requireFileFits(pack, sound && { pack: sound, writtenCells });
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
