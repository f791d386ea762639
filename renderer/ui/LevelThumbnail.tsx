import { useMemo, type ReactNode } from 'react';
import { withRoles } from '../../shared/draw/compositor.ts';
import { drawThumbnail } from '../../shared/draw/thumbnail.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { useArt, useCompositor } from '../art/store.ts';
import { BitmapPicture } from './Picture.tsx';

export interface LevelThumbnailProps {
  level: Level;
  size: number;
  /** Leaves out what a player has to find out, such as mines. */
  forPlayer?: boolean;
}

export function LevelThumbnail({ level, size, forPlayer }: LevelThumbnailProps): ReactNode {
  const compositor = useCompositor();
  const art = useArt();
  const bitmap = useMemo(() => {
    const kind = kindOf(level);
    const scene = sceneOf(level, art, 'finished');
    const shown = forPlayer && kind.concealsPieces ? withRoles(scene, 'backdrop') : scene;
    return drawThumbnail(shown, compositor, size * devicePixelRatio);
  }, [level, art, compositor, size, forPlayer]);
  return <BitmapPicture bitmap={bitmap} size={size} />;
}
