import { useMemo, type ReactNode } from 'react';
import { withRoles } from '../../../shared/draw/compositor.ts';
import type { Level } from '../../../shared/pack/model.ts';
import { sceneOf } from '../../../shared/puzzles/scene.ts';
import { useArt } from '../../art/store.ts';
import { SceneNode } from '../../camera/SceneNode.tsx';

/** The layers of a level's scene that do not change in play. */
export function Backdrop({ level }: { level: Level }): ReactNode {
  const art = useArt();
  const scene = useMemo(() => withRoles(sceneOf(level, art, 'finished'), 'backdrop'), [level, art]);
  return <SceneNode scene={scene} />;
}
