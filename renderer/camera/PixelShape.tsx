import type { ReactNode } from 'react';
import { Shape } from 'react-konva';
import { inPixels, type Projection } from './projection.ts';

export interface PixelShapeProps {
  /** Returning false asks for another frame. */
  draw: (context: CanvasRenderingContext2D, projection: Projection) => unknown;
}

/** A Konva node that draws straight on the canvas's pixel grid. Its parent's unit is one cell. */
export function PixelShape({ draw }: PixelShapeProps): ReactNode {
  return (
    <Shape
      listening={false}
      sceneFunc={({ _context: context }, shape) => {
        const finished = inPixels(context, (projection) => draw(context, projection)) !== false;
        if (!finished) requestAnimationFrame(() => shape.getLayer()?.batchDraw());
      }}
    />
  );
}
