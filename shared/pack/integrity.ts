import { InputError, within } from '../errors.ts';
import { isInside } from '../grid/grid.ts';
import { requireCellCount, requireFileSize, requireLevelCount } from '../limits.ts';
import { msg, type Message } from '../messages.ts';
import { newIn } from '../new-in.ts';
import { runSteps, type Steps } from '../steps.ts';
import { sumOf } from '../sum.ts';
import { requireLevelWithinLimits, requirePackWithinLimits, shortened } from './content-limits.ts';
import { estimateFileBytes } from './file-size.ts';
import { kindIn, type LevelKind } from './kind.ts';
import { cellCount, differsOnlyInCells, requireLevelSize } from './level.ts';
import type { Level, NewMarker, Pack } from './model.ts';
import { levelFields, packFields } from './write.ts';

/**
 * Throws unless `pack` would save and open again. `valid` is the pack before the change. Parts shared with it are not
 * checked again, and new parts must be within the content limits.
 */
export function requireOpenable(pack: Pack, kinds: readonly LevelKind[], valid?: Pack): void {
  requireCounts(pack);
  runSteps(checkChanges(pack, kinds, valid));
  requireFileFits(pack, kinds, valid);
}

/** The checks on the pack as a whole, for when each part has already been checked. */
export function requireValidWhole(pack: Pack, kinds: readonly LevelKind[], valid: Pack): void {
  requireCounts(pack);
  requireFileFits(pack, kinds, valid);
}

/** Checks each definition, tileset and level that `valid` does not have. */
export function* checkChanges(pack: Pack, kinds: readonly LevelKind[], valid?: Pack): Steps {
  const { name, images, levels } = pack;
  const tilesets = newIn(pack.tilesets, valid?.tilesets);
  const definitions = newIn(pack.definitions, valid?.definitions);
  if (valid) requirePackWithinLimits(pack, { tilesets, definitions }, valid);
  if (images !== valid?.images || tilesets.length + definitions.length > 0) {
    packFields({ name, images, tilesets, definitions }, kinds);
  }
  const changed = newIn(levels, valid?.levels);
  const before = new Map(newIn(valid?.levels ?? [], levels).map((level) => [level.uid, level]));
  for (const [index, level] of changed.entries()) {
    const old = before.get(level.uid);
    if (differsOnlyInCells(level, old)) continue;
    const kind = kindIn(kinds, level);
    const place = msg('level "{id}"', { id: shortened(level.id) });
    within(place, () => {
      requireLevelSize(kind, level);
      if (!level.unread) requireMarkersInside(level);
    });
    // The level's own fields are checked with the first part of its settings.
    let fields = level;
    const earlier = old?.kind === level.kind ? old.settings : undefined;
    for (const settings of kind.contents?.partsToCheck(level.settings, earlier) ?? [level.settings]) {
      within(place, () => {
        if (valid) requireLevelWithinLimits(kinds, fields, settings, old ? [old] : valid.levels);
        levelFields(kind, { ...fields, settings, properties: newIn(fields.properties, old?.properties) });
      });
      fields = { ...level, properties: [], markers: [] };
      yield index / changed.length;
    }
  }
}

function requireCounts(pack: Pack): void {
  requireLevelCount(pack.levels.length);
  requireCellCount(sumOf(pack.levels, cellCount));
  requireDistinctIds(pack);
}

/** The estimate is a little high, so a pack that opened may be over it. Such a pack may still shrink. */
function requireFileFits(pack: Pack, kinds: readonly LevelKind[], valid?: Pack): void {
  const bytes = estimateFileBytes(pack, kinds);
  if (!valid || bytes > estimateFileBytes(valid, kinds)) requireFileSize(bytes);
}

function requireDistinctIds({ levels, tilesets, images, definitions }: Pack): void {
  const idOf = ({ id }: { id: string }): string => id;
  const uidOf = ({ uid }: { uid: string }): string => uid;
  requireDistinct(levels.map(idOf), (id) => msg('two levels have the id "{id}"', { id }));
  requireDistinct(levels.map(uidOf), (uid) => msg('two levels have the uid "{uid}"', { uid }));
  requireDistinct(tilesets.map(idOf), (id) => msg('two tilesets have the id "{id}"', { id }));
  requireDistinct(images.map(idOf), (id) => msg('two images have the id "{id}"', { id }));
  requireDistinct(definitions.map(uidOf), (uid) => msg('two definitions have the uid "{uid}"', { uid }));
}

function requireDistinct(ids: readonly string[], describe: (id: string) => Message): void {
  const seen = new Set<string>();
  for (const id of ids) {
    if (seen.has(id)) throw new InputError(describe(id));
    seen.add(id);
  }
}

export function requireMarkersInside(level: Pick<Level, 'width' | 'height'> & { markers: readonly NewMarker[] }): void {
  const outside = level.markers.find(({ x, y }) => !isInside(level, x, y));
  if (!outside) return;
  const { name, x, y } = outside;
  throw new InputError(msg('the marker "{name}" at {x}, {y} is outside the level', { name, x, y }));
}
