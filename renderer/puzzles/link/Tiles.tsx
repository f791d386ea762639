import type { ReactNode } from 'react';
import type { Tile } from '../../../shared/draw/scene.ts';
import { contains, grow } from '../../../shared/grid/rect.ts';
import { pictureTile } from '../../../shared/puzzles/link/pictures.ts';
import { useArt } from '../../art/store.ts';
import { PixelShape } from '../../camera/PixelShape.tsx';
import { project } from '../../camera/projection.ts';
import { useSpriteImages } from '../../play/stage/sprite-image.ts';
import { useStageView } from '../../play/stage/context.ts';
import type { ShownTile } from './frames.ts';

/** Any number of tiles as one Konva node, later ones on top. */
export function Tiles({ tiles }: { tiles: readonly ShownTile[] }): ReactNode {
  const art = useArt();
  const imageOf = useSpriteImages();
  const onScreen = grow(useStageView().visible, 1);
  const looks: Tile[] = [];
  return (
    <PixelShape
      draw={(context, projection) => {
        for (const { x, y, picture, scale } of tiles) {
          if (!contains(onScreen, x, y)) continue;
          const inset = (1 - scale) / 2;
          const box = project({ x: x + inset, y: y + inset, width: scale, height: scale }, projection);
          const image = imageOf((looks[picture] ??= pictureTile(picture, art)));
          context.drawImage(image, box.x, box.y, box.width, box.height);
        }
      }}
    />
  );
}
