import { create } from 'zustand';
import type { RecentPack } from '../../ipc/packs.ts';
import { desktop } from '../desktop.ts';

export const useRecentPacks = create<{ packs: RecentPack[] }>(() => ({ packs: [] }));

export function followRecentPacks(): void {
  const refresh = (): void => void desktop.listRecentPacks().then((packs) => useRecentPacks.setState({ packs }));
  desktop.on('recentPacksChanged', refresh);
  // A missing pack may have come back meanwhile, as on a drive that was plugged in.
  window.addEventListener('focus', refresh);
  refresh();
}
