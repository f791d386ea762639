import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Bitmap, Tile } from '../../shared/draw/scene.ts';
import { toImageData } from '../art/canvas.ts';
import { useCompositor } from '../art/store.ts';

/** A bitmap, fitted into a square of `size` CSS pixels. It is decoration: name the control that holds it. */
export function BitmapPicture({ bitmap, size }: { bitmap: Bitmap; size: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(toImageData(bitmap), 0, 0), [bitmap]);
  const style = { width: size, height: size, flex: 'none', objectFit: 'contain' } as const;
  return <canvas ref={canvas} width={bitmap.width} height={bitmap.height} style={style} aria-hidden />;
}

/** A tile in the pack's art. For one picture, pass `spriteTile(id)`. */
export function TilePicture({ tile, size }: { tile: Tile; size: number }): ReactNode {
  const scale = (size * devicePixelRatio) / Math.max(tile.width, tile.height);
  const bitmap = useCompositor().tile(tile, {
    width: Math.ceil(tile.width * scale),
    height: Math.ceil(tile.height * scale),
  });
  return <BitmapPicture bitmap={bitmap} size={size} />;
}
