import { msg } from '../../../shared/messages.ts';
import type { LevelEdit } from '../../../shared/pack/level-edit.ts';
import { paintDeal, type Deal } from '../../../shared/puzzles/mines/editing.ts';
import { isPainted, type MinesLevel, type MinesSettings } from '../../../shared/puzzles/mines/level.ts';
import type { EditorSession } from '../../session/session.ts';

/** Paints a deal on each of these levels that has random mines, as one undo step. A dense board takes seconds to deal. */
export function paintDeals(session: EditorSession, levels: readonly MinesLevel[]): Promise<unknown> {
  const label = msg('Make deal editable');
  const uids = new Set(levels.map(({ uid }) => uid));
  /** An edit replaces a level, so one that is edited meanwhile is dealt again. */
  const deals = new Map<MinesLevel, Deal>();

  return session.work.run({ label, failure: msg('Could not make the deal editable') }, async (task) => {
    /** Deals one more level, or paints them all. Returns whether there is more to do. */
    const advance = async (): Promise<boolean> => {
      const chosen = session.pack.levels.filter((level): level is MinesLevel => uids.has(level.uid));
      const random = chosen.filter((level) => !isPainted(level));
      const next = random.find((level) => !deals.has(level));
      if (next) {
        task.report({ share: random.indexOf(next) / random.length, detail: next.name });
        deals.set(next, await session.workers.run('findMinesDeal', next, { signal: task.signal }));
        return true;
      }
      session.transact(label, (edit) => {
        for (const [level, deal] of deals)
          if (random.includes(level)) edit.level(level.id, (one: LevelEdit<MinesSettings>) => paintDeal(one, deal));
      });
      return false;
    };
    while (await task.withPack(advance));
  });
}
