import { useCallback, type ReactNode } from 'react';
import { skinScene } from '../../shared/autotile/skin-scene.ts';
import type { Skin } from '../../shared/autotile/skin.ts';
import { Compositor } from '../../shared/draw/compositor.ts';
import { cropBitmap } from '../../shared/draw/bitmap.ts';
import { gridFromRows } from '../../shared/grid/grid.ts';
import { boundsOf, grow } from '../../shared/grid/rect.ts';
import { useArt } from '../art/store.ts';
import { Picture } from '../ui/Picture.tsx';

const board = gridFromRows([
  [0, 1],
  [1, 1],
]);

/** The board and half a cell around it. */
const CELLS_ACROSS = board.width + 1;

/** A tiny board in a skin; without one, the placeholder. */
export function SkinSwatch({ skin, size }: { skin: Skin | undefined; size: number }): ReactNode {
  const art = useArt();
  const draw = useCallback(() => {
    const half = Math.ceil((size * devicePixelRatio) / CELLS_ACROSS / 2);
    const drawn = new Compositor(art).draw(skinScene(skin, board, art), {
      cell: { width: 2 * half, height: 2 * half },
    });
    return cropBitmap(drawn, grow(boundsOf(drawn), -half));
  }, [skin, art, size]);
  return <Picture draw={draw} size={size} />;
}
