import { memoize } from '../../memoize.ts';
import { kindIn, type LevelKind } from '../kind.ts';
import type { Level } from '../model.ts';
import { contentUid } from '../uids.ts';
import { isSameLevel } from './compare.ts';
import { LevelIdentifier } from './identity.ts';
import { looksAlike } from './likeness.ts';
import type { Side, Sides } from './model.ts';
import { rowsOf, type Match, type Row } from './rows.ts';
import { hasOwnUid } from './side.ts';

const id = (level: Level): string => level.id;
const uid = (level: Level): string => level.uid;

/** Finds the versions of each level, and puts the levels in their merged order. */
export function pairLevels(sides: Sides, kinds: readonly LevelKind[]): Row<Level>[] {
  const { ours, theirs, base, isBaseWhole, unsureBase, doubts } = sides;
  const identity = new LevelIdentifier(ours, theirs, kinds, isBaseWhole && !base);
  const isInBase = (level: Level): boolean => {
    if (!unsureBase?.has(level.uid)) return true;
    const [a, b] = [ours, theirs].map(({ levels }) => levels.find((other) => other.id === level.id));
    return !a || !b || identity.isOneLevel(a, b);
  };
  const damaged: Match<Level> = { key: id, accepts: (a, b) => [a, b].some((level) => doubts?.has(level.uid)) };
  return rowsOf(
    { base: base?.levels.filter(isInBase) ?? [], ours: ours.levels, theirs: theirs.levels },
    {
      withBase: (branch) => [...laterVersionMatches(sides[branch], kinds), damaged],
      between: [
        { key: id, accepts: (a, b) => isSameLevel(kindIn(kinds, a), a, b) },
        { key: uid, accepts: (a, b) => hasOwnUid(ours, a) || hasOwnUid(theirs, b) },
        damaged,
        { key: id, accepts: (a, b) => !(base && isBaseWhole) && identity.isOneLevel(a, b) },
      ],
    },
  );
}

/** The ways to find an earlier level again in a later pack, the most reliable first. */
export function laterVersionMatches(later: Pick<Side, 'name'>, kinds: readonly LevelKind[]): Match<Level>[] {
  const isAlike = (a: Level, b: Level): boolean => looksAlike(kindIn(kinds, a), a, b);
  const isSame = (a: Level, b: Level): boolean => isSameLevel(kindIn(kinds, a), a, b);
  const isRenamed = (a: Level, b: Level): boolean => isSame(a, { ...b, id: a.id, name: a.name });
  const idAndName = (level: Level): string => JSON.stringify([level.kind, level.id, level.name]);
  const content = memoize((level: Level): string => contentUid({ ...level, id: '', name: '' }));
  return [
    { key: uid, accepts: (_, b) => hasOwnUid(later, b) },
    // The rest are for files without uids, and for scripts that give new uids to the same levels.
    { key: id, accepts: isSame },
    { key: idAndName, accepts: isAlike },
    { key: (level) => content(level) + level.name, accepts: isRenamed },
    { key: idAndName },
    { key: ({ name }) => name, accepts: isAlike },
    // The app gives the id of a deleted level to the next new one.
    { key: id, accepts: (a, b) => a.kind === b.kind && (!hasOwnUid(later, b) || isAlike(a, b)) },
    { key: content, accepts: isRenamed },
    { key: (level) => JSON.stringify([level.kind, level.seed, level.name]), accepts: (_, b) => !hasOwnUid(later, b) },
  ];
}
