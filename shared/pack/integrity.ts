import { InputError, within } from '../errors.ts';
import { isInside } from '../grid/grid.ts';
import { requireCellCount, requireFileSize, requireLevelCount } from '../limits.ts';
import { msg, type Message } from '../messages.ts';
import { sumOf } from '../sum.ts';
import { estimateFileBytes } from './file-size.ts';
import { kindIn, type LevelKind } from './kind.ts';
import { cellCount, differsOnlyInCells, requireLevelSize } from './level.ts';
import type { Level, NewMarker, Pack } from './model.ts';
import { levelFields, packFields } from './write.ts';

/** Throws unless `pack` would save and open again. What it shares with `valid`, a pack that would, is not checked. */
export function requireOpenable(pack: Pack, kinds: readonly LevelKind[], valid?: Pack): void {
  const { images, tilesets, definitions, levels } = pack;
  requireLevelCount(levels.length);
  requireCellCount(sumOf(levels, cellCount));
  requireDistinctIds(pack);
  if (images !== valid?.images || tilesets !== valid.tilesets || definitions !== valid.definitions) {
    packFields(pack, kinds);
  }
  const checked = new Set(valid?.levels);
  const before = new Map(valid?.levels.map((level) => [level.uid, level]));
  for (const level of levels) {
    if (checked.has(level) || differsOnlyInCells(level, before.get(level.uid))) continue;
    const kind = kindIn(kinds, level);
    within(msg('level "{id}"', { id: level.id }), () => {
      requireLevelSize(kind, level);
      if (!level.unread) requireMarkersInside(level);
      const old = before.get(level.uid);
      const changed = old?.kind === level.kind ? kind.contents?.changedSince(level.settings, old.settings) : undefined;
      levelFields(kind, { ...level, settings: changed ?? level.settings });
    });
  }
  // The estimate is a little high, so a pack that opened may be over it. Such a pack may still shrink.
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
