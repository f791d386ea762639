import { isInside } from '../../../shared/grid/grid.ts';
import { snapped } from '../../../shared/map/editing/object-shapes.ts';
import { objectsAt, visibleObjects } from '../../../shared/map/object-picking.ts';
import { objectPoint } from '../../../shared/map/object-space.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import type { EditorSession } from '../../session/session.ts';
import { cellUnder, type Pointer } from '../tool.ts';
import { reachOf, scenePointOf } from './pointer.ts';
import { choosePreset, objectsOf, type Picking } from './store.ts';

/** Lets the next click on the canvas give a field its value. Afterwards the same level and objects are shown again. */
export function startPicking(session: EditorSession, picking: Picking): void {
  const store = objectsOf(session);
  const { selected } = store.state;
  const atHome =
    <Values extends unknown[]>(apply: (...values: Values) => void) =>
    (...values: Values): void => {
      const home = session.pack.levels.find(({ uid }) => uid === picking.levelUid);
      if (home) session.selectLevel(home.id);
      store.set({ picking: null, selected });
      apply(...values);
    };
  const { apply, applyCell } = picking;
  choosePreset(session, null);
  store.set({ picking: { ...picking, apply: atHome(apply), applyCell: applyCell && atHome(applyCell) } });
}

/** A click that hits nothing leaves the field waiting. */
export function pressToPick(
  session: EditorSession,
  level: MapLevel,
  { type, levelUid, apply, applyCell }: Picking,
  pointer: Pointer,
): void {
  const store = objectsOf(session);
  const at = scenePointOf(level, pointer);
  if (pointer.secondary) return store.set({ picking: null });
  if (type === 'point') {
    return apply({
      type,
      value: snapped(level.settings, objectPoint(level.settings, at), pointer.alt ? 'pixel' : store.state.snap, true),
    });
  }
  const hit = objectsAt(visibleObjects(level), at, reachOf(level, pointer)).at(0);
  if (hit)
    apply({ type, value: { ...(level.uid !== levelUid && { level: level.uid }), object: hit.frame.object.uid } });
  else if (isInside(level, cellUnder(pointer).x, cellUnder(pointer).y)) applyCell?.(level, cellUnder(pointer));
}
