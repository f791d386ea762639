import { useEffect, useEffectEvent, useRef } from 'react';
import type { Level } from '../../shared/pack/model.ts';
import { useKindUi, useSession } from '../session/context.ts';
import { useTools } from '../tools/store.ts';

/** Whether the dock has a Tiles tab now. The dock switches to it when tiles are needed, and back afterwards. */
export function useTilesTab(level: Level): boolean {
  const session = useSession();
  const picker = useKindUi(level)?.tilePicker;
  const target = useTools((holding) => picker?.pickedFor(level, holding));
  const lastLevel = useRef<string>(undefined);

  const turnToTiles = useEffectEvent(() => {
    const { preferences } = session;
    const { dockTab, dockOpen } = preferences.state;
    // Someone who goes from level to level to read their analysis is not about to paint.
    const isReading = lastLevel.current !== level.uid && (dockTab === 'analysis' || dockTab === 'pack');
    if (!isReading) session.showDock('tiles');
    return () => {
      if (preferences.state.dockTab === 'tiles') preferences.set({ dockTab, dockOpen });
    };
  });
  useEffect(() => (target === undefined ? undefined : turnToTiles()), [target]);
  useEffect(() => {
    lastLevel.current = level.uid;
  }, [level.uid]);
  return target !== undefined;
}
