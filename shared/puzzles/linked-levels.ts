import { shallowEqual } from 'fast-equals';
import { memoize } from '../memoize.ts';
import { contextOf, type PackContext } from '../pack/context.ts';
import type { Level, Pack } from '../pack/model.ts';
import { levelsInOrder } from '../pack/variants.ts';
import { kindOf, kinds } from './registry.ts';

type Levels = PackContext & Pick<Pack, 'levels'>;

/** Cached by a group's first level, so an edit elsewhere in the pack leaves the group the same object. */
const latestGroups = new WeakMap<Level, readonly Level[]>();

function lasting(group: readonly Level[]): readonly Level[] {
  const latest = latestGroups.get(group[0]);
  if (latest && shallowEqual(latest, group)) return latest;
  latestGroups.set(group[0], group);
  return group;
}

const groupsByUid = memoize((levels: readonly Level[]) =>
  memoize((context: PackContext) => {
    const groups = kinds.flatMap(
      (kind) =>
        kind.linking?.groups(
          levelsInOrder(levels).filter((level) => level.kind === kind.name),
          context,
        ) ?? [],
    );
    return new Map(groups.map(lasting).flatMap((group) => group.map(({ uid }) => [uid, group] as const)));
  }),
);

/** The levels that are linked to this one, including itself. Undefined if there are no others. */
export function linkedLevels(pack: Levels, { uid }: Pick<Level, 'uid'>): readonly Level[] | undefined {
  return groupsByUid(pack.levels)(contextOf(pack)).get(uid);
}

const linkedContexts = memoize((linked: readonly Level[]) =>
  memoize((context: PackContext): PackContext => ({ ...context, linked })),
);

/** What to play, check and analyse a level of this pack with. It is the same object until any of it changes. */
export function contextIn(pack: Levels, level: Pick<Level, 'uid'>): PackContext {
  const linked = linkedLevels(pack, level);
  return linked ? linkedContexts(linked)(contextOf(pack)) : contextOf(pack);
}

/** The levels in which a game begins. The others are entered from those. */
export function firstLevels(pack: Levels): Level[] {
  return pack.levels.filter((level) => !kindOf(level).linking?.beginsElsewhere(level, contextIn(pack, level)));
}
