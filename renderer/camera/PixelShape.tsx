import type { ReactNode } from 'react';
import { Shape } from 'react-konva';
import { useGeometry } from './geometry-context.ts';
import { inPixels, type Projection } from './projection.ts';

export interface PixelShapeProps {
  /** Returning false asks for another frame. */
  draw: (context: CanvasRenderingContext2D, projection: Projection) => unknown;
}

/** A Konva node that draws straight on the canvas's pixel grid. Its parent's unit is the plane's. */
export function PixelShape({ draw }: PixelShapeProps): ReactNode {
  const geometry = useGeometry();
  return (
    <Shape
      listening={false}
      sceneFunc={({ _context: context }, shape) => {
        const finished = inPixels(context, geometry, (projection) => draw(context, projection)) !== false;
        if (!finished) requestAnimationFrame(() => shape.getLayer()?.batchDraw());
      }}
    />
  );
}
