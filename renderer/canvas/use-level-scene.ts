import { useEffect, useMemo, useRef } from 'react';
import type { Look, Scene } from '../../shared/draw/scene.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { focused, type Focus } from '../../shared/map/focus.ts';
import type { Level } from '../../shared/pack/model.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { useArt } from '../art/store.ts';
import { useSession } from '../session/context.ts';

export interface LevelScene {
  scene: Scene;
  takeChanged: () => readonly Rect[] | undefined;
}

/**
 * A level's scene for a SceneNode, which redraws only the cells that an edit touched. Give the calling component a
 * `key` for the level.
 */
export function useLevelScene(level: Level, look: Look, focus?: Focus): LevelScene {
  const session = useSession();
  const art = useArt();
  const scene = useMemo(() => focused(sceneOf(level, art, look), focus), [level, art, look, focus]);
  const changed = useRef<Rect[]>([]);
  const shown = useRef<unknown[]>([]);
  useEffect(
    () =>
      session.document.cellsChanged.subscribe(
        (dirty) => (changed.current = changed.current.concat(dirty.get(level.id) ?? [])),
      ),
    [session, level.id],
  );
  const takeChanged = (): readonly Rect[] | undefined => {
    const affectsAll = [art, look, focus, level.settings, level.planes, level.seed, level.ownPictures];
    const onlyCells = affectsAll.every((value, index) => value === shown.current[index]);
    shown.current = affectsAll;
    const cells = changed.current.splice(0);
    return onlyCells ? cells : undefined;
  };
  return { scene, takeChanged };
}
