import { kindIn, type LevelKind } from '../../kind.ts';
import type { Level, Pack } from '../../model.ts';
import { freshLike, likenessOf, looksAlike } from '../likeness.ts';
import { laterVersionMatches } from '../pair-levels.ts';
import { pairUp } from '../rows.ts';
import { hasOwnUid } from '../side.ts';
import type { Action } from './model.ts';

export interface Counterpart {
  ours: Level;
  suggested: Action;
}

/** Our version of each level of another pack. There are none unless that pack is a copy of ours. */
export function counterpartsIn(
  pack: Pack,
  other: Pick<Pack, 'name' | 'levels'>,
  kinds: readonly LevelKind[],
): Map<Level, Counterpart> {
  const pairs = [...pairUp(pack.levels, other.levels, laterVersionMatches(other, kinds))];
  const hasSameUid = ([theirs, ours]: Level[]): boolean =>
    ours.uid === theirs.uid && (hasOwnUid(other, theirs) || hasOwnUid(pack, ours));
  const hasSameWork = ([theirs, ours]: Level[]): boolean => {
    if (ours.kind !== theirs.kind || ours.name !== theirs.name) return false;
    const kind = kindIn(kinds, ours);
    if (pack.name === other.name) return looksAlike(kind, ours, theirs);
    const { shared, differing } = likenessOf(kind, ours, theirs, freshLike(kind, ours));
    return shared > differing;
  };
  const keepsUids = pairs.some(hasSameUid);
  if (!keepsUids && !pairs.some(hasSameWork)) return new Map();

  return new Map(
    pairs.map(([theirs, ours]) => {
      // Each designer may have added a level under this id since the copy was made.
      const isAnother = keepsUids
        ? ours.uid !== theirs.uid && hasOwnUid(other, theirs) && hasOwnUid(pack, ours)
        : ours.name !== theirs.name && !looksAlike(kindIn(kinds, ours), ours, theirs);
      return [theirs, { ours, suggested: isAnother ? 'add' : 'update' }];
    }),
  );
}
