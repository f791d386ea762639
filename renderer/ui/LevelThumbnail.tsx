import { useCallback, type ReactNode } from 'react';
import { withRoles } from '../../shared/draw/compositor.ts';
import { drawingThumbnail } from '../../shared/draw/thumbnail.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { useArt, useCompositor } from '../art/store.ts';
import { Picture } from './Picture.tsx';

export interface LevelThumbnailProps {
  level: Level;
  size: number;
  /** Leaves out what a player has to find out, such as mines. */
  forPlayer?: boolean;
  /** For a level that uses definitions which the pack does not have yet. */
  context?: PackContext;
}

export function LevelThumbnail({ level, size, forPlayer, context }: LevelThumbnailProps): ReactNode {
  const compositor = useCompositor();
  const art = useArt();
  const draw = useCallback(() => {
    const kind = kindOf(level);
    const scene = sceneOf(level, context ? { ...art, ...context } : art, 'finished');
    const shown = forPlayer && kind.concealsPieces ? withRoles(scene, 'backdrop') : scene;
    return drawingThumbnail(shown, compositor, size * devicePixelRatio);
  }, [level, art, compositor, size, forPlayer, context]);
  return <Picture draw={draw} size={size} />;
}
