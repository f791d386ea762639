import { useMemo, type ReactNode } from 'react';
import { drawThumbnail } from '../../shared/draw/thumbnail.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { useCompositor } from '../art/store.ts';
import { BitmapPicture } from './Picture.tsx';

export function LevelThumbnail({ level, size }: { level: Level; size: number }): ReactNode {
  const compositor = useCompositor();
  const bitmap = useMemo(
    () => drawThumbnail(kindOf(level).scene(level, compositor.art, 'finished'), compositor, size * devicePixelRatio),
    [level, compositor, size],
  );
  return <BitmapPicture bitmap={bitmap} size={size} />;
}
