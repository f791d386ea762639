import { freeId } from '../../free-id.ts';
import type { LevelFormat } from '../kind.ts';
import type { Level, Pack } from '../model.ts';
import { withReferencesRenamed } from '../references.ts';
import { artLists, itemsOf, keyOf, withKey } from './art-lists.ts';
import type { Branch, Clash } from './model.ts';
import { asTheyHadIt, withoutMark } from './unsettled.ts';

/** `both` keeps them as two separate levels. */
export type Choice = Branch | 'both';

/** The pack with only the chosen version. It takes the other's place, so references to either one still work. */
export function settleClash(pack: Pack, clash: Clash, choice: Choice, kinds: readonly LevelFormat[]): Pack {
  const { subject } = clash;
  const isCopy = ({ uid }: Level): boolean => subject === 'level' && clash.ours !== null && uid === clash.theirs;
  if (choice === 'both') {
    if (!pack.levels.some(isCopy)) return pack;
    return { ...pack, levels: pack.levels.map((level) => (isCopy(level) ? withoutMark(level) : level)) };
  }
  const [kept, dropped] = choice === 'ours' ? [clash.ours, clash.theirs] : [clash.theirs, clash.ours];
  if (subject === 'name') return { ...pack, name: kept ?? pack.name };
  if (dropped === null) return pack;

  const key = clash.ours ?? dropped;
  let settled: Pack;
  if (subject === 'level') {
    const others = pack.levels.filter(({ uid }) => uid !== dropped);
    const ids = new Set(others.filter(({ uid }) => uid !== kept).map(({ id }) => id));
    const levels = others.map((level) =>
      level.uid === kept && choice === 'theirs'
        ? { ...(isCopy(level) ? asTheyHadIt(level) : level), uid: key, id: freeId(clash.theirId ?? level.id, ids) }
        : level,
    );
    settled = { ...pack, levels };
  } else {
    const list = artLists[subject];
    const others = itemsOf(pack, list).filter((item) => keyOf(item) !== dropped);
    settled = { ...pack, [list.field]: others.map((item) => (keyOf(item) === kept ? withKey(item, key) : item)) };
  }
  return withReferencesRenamed(settled, kinds, { [subject]: new Map([[clash.theirs ?? key, key]]) });
}
