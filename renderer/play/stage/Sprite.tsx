import { memo, type ReactNode } from 'react';
import { Image } from 'react-konva';
import { middlePoint } from '../../camera/cells.ts';
import { useGeometry } from '../../camera/geometry-context.ts';
import { useSpriteImages, type SpriteArt } from './sprite-image.ts';

export interface SpriteProps {
  art: SpriteArt;
  /** The cell, or a place between cells. */
  x: number;
  y: number;
  /** About its centre, as is `rotation`, in degrees. */
  scale?: number;
  rotation?: number;
  opacity?: number;
}

/** A picture the size of a cell. */
export const Sprite = memo(function Sprite({
  art,
  x,
  y,
  scale = 1,
  rotation = 0,
  opacity = 1,
}: SpriteProps): ReactNode {
  return (
    <Image
      image={useSpriteImages()(art)}
      {...middlePoint(useGeometry(), { x, y })}
      width={1}
      height={1}
      offsetX={0.5}
      offsetY={0.5}
      scaleX={scale}
      scaleY={scale}
      rotation={rotation}
      opacity={opacity}
      listening={false}
      perfectDrawEnabled={false}
    />
  );
});
