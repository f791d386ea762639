import type { RecentPack } from '../../ipc/packs.ts';
import { storeHook } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { Store } from '../state/store.ts';

const recentPacksOf = perSession(() => new Store<{ packs: RecentPack[] }>({ packs: [] }));

export const useRecentPacks = storeHook(recentPacksOf);

export async function refreshRecentPacks(session: EditorSession): Promise<void> {
  recentPacksOf(session).set({ packs: await session.desktop.listRecentPacks() });
}
