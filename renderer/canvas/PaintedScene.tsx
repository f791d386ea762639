import { shallowEqual } from 'fast-equals';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Look, Scene } from '../../shared/draw/scene.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { focused, type Focus } from '../../shared/map/focus.ts';
import type { Level } from '../../shared/pack/model.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { useArt } from '../art/store.ts';
import { SceneNode } from '../camera/SceneNode.tsx';
import { useSession } from '../session/context.ts';
import { findLevel } from '../session/shown.ts';
import { onceSettled } from '../state/settled.ts';

interface PaintedSceneProps {
  /** It may stay the same object while its cells are painted. */
  level: Level;
  look: Look;
  focus: Focus | undefined;
  /** The ids of the layers that are shown without parallax. */
  steady: readonly string[];
}

/** The level as it is being painted. Only the cells that an edit touched are drawn again. Give it a `key` for the level. */
export function PaintedScene({ level, look, focus, steady }: PaintedSceneProps): ReactNode {
  const session = useSession();
  const art = useArt();
  const { scene, follow } = useMemo(() => {
    const { document } = session;
    const latestLevel = (): Level => findLevel(document.state.draft, level.id) ?? level;
    const sceneFor = (version: Level): Scene => focused(sceneOf(version, art, look), focus);
    let drawn = latestLevel();
    const follow = (show: (scene: Scene) => void): (() => void) =>
      onceSettled([document], () => {
        const latest = latestLevel();
        // Any change but one of cells renders this again.
        if (latest !== drawn && shallowEqual(latest, level)) show(sceneFor((drawn = latest)));
      });
    return { scene: sceneFor(drawn), follow };
  }, [session, level, art, look, focus]);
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
  return <SceneNode scene={scene} takeChanged={takeChanged} follow={follow} steadyLayers={steady} />;
}
