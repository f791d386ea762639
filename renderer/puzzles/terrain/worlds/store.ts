import type { Point, Rect } from '../../../../shared/grid/grid.ts';
import { mapsOfWorld } from '../../../../shared/map/format.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { worldsOf, type World } from '../../../../shared/map/worlds/model.ts';
import { isAmong } from '../../../../shared/pack/level-list.ts';
import { storeHook } from '../../../session/context.ts';
import { perSession, type EditorSession } from '../../../session/session.ts';
import { shownMap } from '../../../tools/objects/store.ts';

interface WorldViewState {
  /** The uid of the world that was last chosen, or that held the last selected map. */
  chosen?: string;
  /** The selected maps are being dragged, by so many of the world's pixels. The pack changes only when that ends. */
  drag: { shift: Point; guides: readonly Rect[] } | null;
}

export const worldViewOf = perSession((session) => {
  const store = session.createStore<WorldViewState>({ drag: null });
  const follow = (): void => store.set({ chosen: shownMap(session)?.settings.place?.world ?? store.state.chosen });
  follow();
  session.shown.subscribe(
    ({ levelId, view }, before) => (levelId !== before.levelId || view !== before.view) && follow(),
  );
  return store;
});

export const useWorldView = storeHook(worldViewOf);

export function shownWorld(session: EditorSession): World | undefined {
  const worlds = worldsOf(session.context);
  const { chosen } = worldViewOf(session).state;
  return worlds.find(({ uid }) => uid === chosen) ?? worlds.at(0);
}

export function shownMaps(session: EditorSession): MapLevel[] {
  const world = shownWorld(session);
  return world ? mapsOfWorld(session.pack.levels, world.uid) : [];
}

/** The selected levels that lie in the shown world. */
export function selectedMaps(session: EditorSession): MapLevel[] {
  return shownMaps(session).filter(isAmong(session.selectedIds));
}
