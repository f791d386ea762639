import { runSteps } from '../../../steps.ts';
import type { Bitmap } from '../../../draw/scene.ts';
import { InputError } from '../../../errors.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { joinPack } from '../../join.ts';
import { definitionTypeIn, kindIn, type LevelKind } from '../../kind.ts';
import type { Pack } from '../../model.ts';
import { attempt } from '../attempt.ts';
import { isSameLevel } from '../compare.ts';
import { levelLabel } from '../one-sided.ts';
import { counterpartsIn } from './match-levels.ts';
import { isSamePicture, type BitmapAt } from './pictures.ts';
import { withSharedImages } from './shared-art.ts';

/** What `other` adds to `pack`, if it is a copy of it: their art is shared, and unchanged levels are left out. */
export function withoutRepeats(
  pack: Pack,
  other: Pack,
  kinds: readonly LevelKind[],
  readImage: (path: string) => Bitmap,
): { pack: Pack; notes: Localizable[] } {
  const ours = new Map(pack.levels.map((level) => [level.uid, level]));
  // A uid that was derived from the pack's name matches only where the names do.
  const isCopy =
    other.levels.some(({ uid }) => ours.has(uid)) &&
    runSteps(counterpartsIn({ ...pack, name: other.name }, other, kinds)).size > 0;
  if (!isCopy) return { pack: other, notes: [] };

  const bitmaps = new Map<string, Bitmap | InputError>();
  const bitmapAt: BitmapAt = (path) => {
    const bitmap = bitmaps.get(path) ?? attempt(() => readImage(path));
    bitmaps.set(path, bitmap);
    return bitmap instanceof InputError ? undefined : bitmap;
  };
  const shared = withSharedImages(pack, other, kinds, { isSamePicture: (a, b) => isSamePicture(a, b, bitmapAt) });
  // Compared as they would be after the import, so that a level whose art changed counts as changed.
  const arrived = joinPack(pack, shared, kinds, { isPack: true }).pack.levels.slice(pack.levels.length);
  const repeats = new Set(
    shared.levels.filter(({ uid, id }, index) => {
      const level = ours.get(uid);
      return level && isSameLevel(kindIn(kinds, level), level, { ...arrived[index], id });
    }),
  );
  const note = msg(
    '{count, plural, one {# level is} other {# levels are}} the same as in an earlier file, and not added again: {levels}.',
    { count: repeats.size, levels: [...repeats].map(levelLabel) },
  );
  const levels = shared.levels.filter((level) => !repeats.has(level));
  const leftOut = new Set<string | undefined>([...repeats].map(({ uid }) => uid));
  const definitions = shared.definitions.filter(
    ({ type, data }) => !leftOut.has(definitionTypeIn(kinds, type)?.belongsTo?.(data)),
  );
  return { pack: { ...shared, levels, definitions }, notes: repeats.size > 0 ? [note] : [] };
}
