import type { Steps } from '../../../steps.ts';
import { kindIn, type LevelKind } from '../../kind.ts';
import type { Level, Pack } from '../../model.ts';
import { freshLike, likenessOf, looksAlike } from '../likeness.ts';
import { laterVersionMatches } from '../pair-levels.ts';
import { pairingUp } from '../rows.ts';
import { hasOwnUid } from '../side.ts';
import type { Action } from './model.ts';

export interface Counterpart {
  ours: Level;
  suggested: Action;
}

/** Our version of each level of another pack. There are none unless that pack is a copy of ours. */
export function* counterpartsIn(
  pack: Pack,
  other: Pick<Pack, 'name' | 'levels'>,
  kinds: readonly LevelKind[],
): Steps<Map<Level, Counterpart>> {
  const pairs = [...(yield* pairingUp(pack.levels, other.levels, laterVersionMatches(other, kinds)))];
  const hasSameUid = ([theirs, ours]: Level[]): boolean =>
    ours.uid === theirs.uid && (hasOwnUid(other, theirs) || hasOwnUid(pack, ours));
  const hasSameWork = ([theirs, ours]: Level[]): boolean => {
    if (ours.kind !== theirs.kind || ours.name !== theirs.name) return false;
    const kind = kindIn(kinds, ours);
    if (pack.name === other.name) return looksAlike(kind, ours, theirs);
    const { shared, differing } = likenessOf(kind, ours, theirs, freshLike(kind, ours));
    return shared > differing;
  };
  const keepsUids = yield* someOf(pairs, hasSameUid);
  const found = new Map<Level, Counterpart>();
  if (!keepsUids && !(yield* someOf(pairs, hasSameWork))) return found;

  for (const [theirs, ours] of pairs) {
    // Each designer may have added a level under this id since the copy was made.
    const isAnother = keepsUids
      ? ours.uid !== theirs.uid && hasOwnUid(other, theirs) && hasOwnUid(pack, ours)
      : ours.name !== theirs.name && !looksAlike(kindIn(kinds, ours), ours, theirs);
    found.set(theirs, { ours, suggested: isAnother ? 'add' : 'update' });
    yield;
  }
  return found;
}

function* someOf<Item>(items: readonly Item[], test: (item: Item) => boolean): Steps<boolean> {
  for (const item of items) {
    if (test(item)) return true;
    yield;
  }
  return false;
}
