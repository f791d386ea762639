import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Bitmap, Tile } from '../../shared/draw/scene.ts';
import type { Steps } from '../../shared/steps.ts';
import { toImageData } from '../art/canvas.ts';
import { useCompositor } from '../art/store.ts';
import { runSoon } from '../state/small-jobs.ts';

interface PictureProps {
  /** Called again whenever it is another function. */
  draw: () => Bitmap | Steps<Bitmap>;
  size: number;
}

/**
 * A picture, fitted into a square of `size` CSS pixels. Where many appear together, some are drawn a moment later. It
 * is decoration: name the control that holds it.
 */
export function Picture({ draw, size }: PictureProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<Bitmap>(null);
  const [failure, setFailure] = useState<{ error: unknown }>();
  useLayoutEffect(() => {
    function* drawAndShow(): Steps {
      try {
        const drawn = draw();
        const bitmap = 'data' in drawn ? drawn : yield* drawn;
        if (canvas.current && bitmap !== shown.current) show(bitmap, canvas.current);
        shown.current = bitmap;
      } catch (error) {
        setFailure({ error });
      }
    }
    return runSoon(drawAndShow());
  }, [draw]);
  // For the panel's error boundary.
  if (failure) throw failure.error;
  const style = { width: size, height: size, flex: 'none', objectFit: 'contain' } as const;
  return <canvas ref={canvas} style={style} aria-hidden />;
}

function show(bitmap: Bitmap, canvas: HTMLCanvasElement): void {
  if (canvas.width !== bitmap.width) canvas.width = bitmap.width;
  if (canvas.height !== bitmap.height) canvas.height = bitmap.height;
  canvas.getContext('2d')?.putImageData(toImageData(bitmap), 0, 0);
}

export function BitmapPicture({ bitmap, size }: { bitmap: Bitmap; size: number }): ReactNode {
  return <Picture draw={() => bitmap} size={size} />;
}

/** A tile in the pack's art. For one picture, pass `spriteTile(id)`. */
export function TilePicture({ tile, size }: { tile: Tile; size: number }): ReactNode {
  const compositor = useCompositor();
  const scale = (size * devicePixelRatio) / Math.max(tile.width, tile.height);
  const fitted = { width: Math.ceil(tile.width * scale), height: Math.ceil(tile.height * scale) };
  return <Picture draw={() => compositor.tile(tile, fitted)} size={size} />;
}
