import { useMemo, type ReactNode } from 'react';
import { withRoles } from '../../shared/draw/compositor.ts';
import { drawThumbnail } from '../../shared/draw/thumbnail.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { useCompositor } from '../art/store.ts';
import { BitmapPicture } from '../ui/Picture.tsx';

const SIZE = 140;

/** A level's picture, without what a player has to find out, such as its mines. */
export function Preview({ level }: { level: Level }): ReactNode {
  const compositor = useCompositor();
  const bitmap = useMemo(() => {
    const kind = kindOf(level);
    const scene = kind.scene(level, compositor.art, 'finished');
    return drawThumbnail(
      kind.concealsPieces ? withRoles(scene, 'backdrop') : scene,
      compositor,
      SIZE * devicePixelRatio,
    );
  }, [level, compositor]);
  return <BitmapPicture bitmap={bitmap} size={SIZE} />;
}
