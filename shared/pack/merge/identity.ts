import { deepEqual } from 'fast-equals';
import { countOn } from '../counting.ts';
import { kindIn, type LevelKind } from '../kind.ts';
import type { Level } from '../model.ts';
import { contentUid } from '../uids.ts';
import { hasSameCells, isSameLevel } from './compare.ts';
import { freshLike, likenessOf, oneSidedRuns, type Likeness } from './likeness.ts';
import type { Side } from './model.ts';
import { pairUp } from './rows.ts';
import { hasOwnUid } from './side.ts';

/** Sharing a name that the designer typed counts as much as sharing this many cells. */
const CHOSEN_NAME = 2;

/** Our levels that their side has too, with the same id and content. Each is mapped to their copy. */
export function agreedLevels(ours: Side, theirs: Side, kinds: readonly LevelKind[]): Map<Level, Level> {
  const accepts = (a: Level, b: Level): boolean => isSameLevel(kindIn(kinds, a), a, b);
  return pairUp(theirs.levels, ours.levels, [{ key: ({ id }) => id, accepts }]);
}

function hasSameSetup(a: Level, b: Level): boolean {
  return a.width === b.width && a.height === b.height && a.seed === b.seed && deepEqual(a.settings, b.settings);
}

/**
 * Without a base, two versions under one id are either one level that both sides edited, or two levels that they
 * added. Both are kept either way, so a wrong answer only decides whether the designer is asked.
 */
export class LevelIdentifier {
  private readonly agreed: Map<Level, Level>;
  /** False for a pack that a script rebuilds with new uids, where a new uid is no sign of a new level. */
  private readonly keepsUids: boolean;

  constructor(
    private readonly ours: Side,
    private readonly theirs: Side,
    private readonly kinds: readonly LevelKind[],
    /** Both sides added the whole file, so a level's position in it is no evidence. */
    private readonly isNewFile: boolean,
  ) {
    this.agreed = agreedLevels(ours, theirs, kinds);
    this.keepsUids = this.agreed.size === 0 || [...this.agreed].some(([a, b]) => a.uid === b.uid);
  }

  isOneLevel(ours: Level, theirs: Level): boolean {
    if (ours.kind !== theirs.kind) return false;
    const hasOwn = [hasOwnUid(this.ours, ours), hasOwnUid(this.theirs, theirs)];
    if (ours.uid === theirs.uid && hasOwn.includes(true)) return true;
    const kind = kindIn(this.kinds, ours);
    const isPlacedAsNew = this.isPlacedAsNew(ours);
    // A pack is seldom committed with no level at all.
    const isOnlyLevel = !this.isNewFile && this.ours.levels.length === 1 && this.theirs.levels.length === 1;

    if (ours.name !== theirs.name) {
      // If this is one level, both sides renamed it. That is likely only if nothing else differs.
      if (!isSameLevel(kind, ours, { ...theirs, name: ours.name })) return false;
      return (
        !isPlacedAsNew || isOnlyLevel || (ours.uid === theirs.uid && this.sharedWork(kind, ours, theirs).shared > 0)
      );
    }
    if (!isPlacedAsNew) return true;
    const isMadeInApp = (level: Level, index: number): boolean => hasOwn[index] && level.uid !== contentUid(level);
    if (this.keepsUids && [ours, theirs].some(isMadeInApp)) return false;
    if (ours.seed === theirs.seed && hasSameCells(kind, ours, theirs)) return true;
    const { shared, differing, origin } = this.sharedWork(kind, ours, theirs);
    const oneSided = oneSidedRuns(kind, ours, theirs, origin) * ours.width;
    if (hasSameSetup(ours, theirs)) {
      const cells = ours.width * ours.height;
      if (this.agreedAfter(ours).length > 0 && differing < cells / 2) return true;
      // Two new levels at the end of the pack also have the same setup, so the last level must share some painted work
      // too.
      if (shared > 0 && oneSided === 0 && differing <= cells / 10) return true;
    }
    if (isOnlyLevel) return shared >= oneSided;
    const isChosenName = ours.name !== ours.id && countOn(ours.name) === undefined && !ours.name.endsWith(' copy');
    return shared + (isChosenName ? CHOSEN_NAME : 0) > differing + oneSided;
  }

  /** New levels come at the end of the pack, or take the next number of a series. */
  private isPlacedAsNew(level: Level): boolean {
    const { levels } = this.ours;
    const place = levels.indexOf(level);
    const later = this.agreedAfter(level);
    if (later.length === 0) return true;
    const isInSeries = ({ id }: Level): boolean => id.replace(/\d+/g, '0') === level.id.replace(/\d+/g, '0');
    const isHigher = ({ id }: Level): boolean => id.localeCompare(level.id, 'en', { numeric: true }) > 0;
    return levels.slice(0, place).some(isInSeries) && !later.filter(isInSeries).some(isHigher);
  }

  private agreedAfter(level: Level): Level[] {
    const { levels } = this.ours;
    return this.isNewFile ? [] : levels.slice(levels.indexOf(level) + 1).filter((other) => this.agreed.has(other));
  }

  /**
   * A new level starts empty or as a copy of another. This assumes the start that explains most of what the two share.
   */
  private sharedWork(kind: LevelKind, ours: Level, theirs: Level): Likeness & { origin: Level } {
    const copyable = [...this.agreed.keys()].filter(
      (other) => other.kind === ours.kind && other.width === ours.width && other.height === ours.height,
    );
    return [freshLike(kind, ours), ...copyable]
      .map((origin) => ({ ...likenessOf(kind, ours, theirs, origin), origin }))
      .reduce((best, each) => (each.shared < best.shared ? each : best));
  }
}
