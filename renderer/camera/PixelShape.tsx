import type Konva from 'konva';
import { useCallback, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import type { Geometry } from '../../shared/grid/geometry.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { useGeometry } from './geometry-context.ts';
import { partsBeingDrawn, redrawArea } from './partial-redraw.ts';
import { inPixels, type Projection } from './projection.ts';

/**
 * Returning false asks for another frame. While only `parts` of the canvas are drawn again, anything outside them may
 * be left out.
 */
type Draw = (context: CanvasRenderingContext2D, projection: Projection, parts?: readonly Rect[]) => unknown;

/**
 * A Konva node that draws straight on the canvas's pixel grid. Its parent must use the plane's units. A new `draw`
 * redraws the layer.
 */
export function PixelShape({ draw }: { draw: Draw }): ReactNode {
  const geometry = useGeometry();
  const sceneFunc = useCallback(
    (context: Konva.Context, shape: Konva.Shape) => drawShape(context, shape, geometry, draw),
    [geometry, draw],
  );
  return <Shape listening={false} sceneFunc={sceneFunc} />;
}

/** A PixelShape that changes often and stays inside `areas` of the plane. Only those are drawn again. */
export function SmallPixelShape({ draw, areas }: { draw: Draw; areas: readonly Rect[] }): ReactNode {
  const geometry = useGeometry();
  const node = useRef<Konva.Shape>(null);
  const shown = useRef({ draw, areas });
  useLayoutEffect(() => {
    for (const area of [...shown.current.areas, ...areas]) if (node.current) redrawArea(node.current, area);
    shown.current = { draw, areas };
  });
  const sceneFunc = useCallback(
    (context: Konva.Context, shape: Konva.Shape) => drawShape(context, shape, geometry, shown.current.draw),
    [geometry],
  );
  return <Shape ref={node} listening={false} sceneFunc={sceneFunc} />;
}

function drawShape({ _context: context }: Konva.Context, shape: Konva.Shape, geometry: Geometry, draw: Draw): void {
  const finished = inPixels(context, geometry, (projection) => draw(context, projection, partsBeingDrawn(shape)));
  if (finished === false) requestAnimationFrame(() => shape.getLayer()?.batchDraw());
}
