import { useMemo, type ReactNode } from 'react';
import { withRoles } from '../../../shared/draw/compositor.ts';
import type { TileLayer } from '../../../shared/draw/scene.ts';
import type { Level } from '../../../shared/pack/model.ts';
import { kindOf } from '../../../shared/puzzles/registry.ts';
import { useArt } from '../../art/store.ts';
import { SceneNode } from '../../canvas/SceneNode.tsx';

export interface BackdropProps {
  level: Level;
  roles?: readonly TileLayer['role'][];
}

/** The layers of a level's scene that do not change in play. */
export function Backdrop({ level, roles = ['backdrop'] }: BackdropProps): ReactNode {
  const art = useArt();
  const scene = useMemo(
    () => withRoles(kindOf(level).scene(level, art, 'finished'), ...roles),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the same roles in a new array are no change
    [level, art, roles.join()],
  );
  return <SceneNode scene={scene} />;
}
