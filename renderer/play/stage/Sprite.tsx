import { memo, type ReactNode } from 'react';
import { Image } from 'react-konva';
import { middlePoint } from '../../camera/cells.ts';
import { useGeometry } from '../../camera/geometry-context.ts';
import { useStageView } from './context.ts';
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

/** A square picture that fits in a cell, whatever the cell's shape. */
export const Sprite = memo(function Sprite({
  art,
  x,
  y,
  scale = 1,
  rotation = 0,
  opacity = 1,
}: SpriteProps): ReactNode {
  const { aspect } = useStageView();
  const width = scale * Math.min(1, aspect);
  return (
    <Image
      image={useSpriteImages()(art)}
      {...middlePoint(useGeometry(), { x, y })}
      width={1}
      height={1}
      offsetX={0.5}
      offsetY={0.5}
      scaleX={width}
      scaleY={width / aspect}
      rotation={rotation}
      opacity={opacity}
      listening={false}
      perfectDrawEnabled={false}
    />
  );
});
