import type Konva from 'konva';
import { useCallback, useImperativeHandle, useLayoutEffect, useRef, type ReactNode, type Ref } from 'react';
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
  const node = useRef<Konva.Shape>(null);
  // Konva draws a new layer in the task that builds it, and again for the next frame. Only the second is seen.
  const isMounted = useRef(false);
  useLayoutEffect(() => {
    isMounted.current = true;
    node.current?.getLayer()?.batchDraw();
  }, []);
  const sceneFunc = useCallback(
    (context: Konva.Context, shape: Konva.Shape) => {
      if (isMounted.current) drawShape(context, shape, geometry, draw);
    },
    [geometry, draw],
  );
  return <Shape ref={node} listening={false} sceneFunc={sceneFunc} />;
}

/** A drawing that stays inside `areas` of the plane. */
export interface SmallDrawing {
  areas: readonly Rect[];
  draw: Draw;
}

export type ShowDrawing = (drawing: SmallDrawing | null) => void;

/** A PixelShape that changes often, by calls to its `ref`. Only the areas of the old and new drawings are redrawn. */
export function SmallPixelShape({ ref }: { ref: Ref<ShowDrawing> }): ReactNode {
  const geometry = useGeometry();
  const node = useRef<Konva.Shape>(null);
  const shown = useRef<SmallDrawing>(null);
  useImperativeHandle<ShowDrawing, ShowDrawing>(
    ref,
    () => (drawing) => {
      const areas = [shown.current, drawing].flatMap((each) => each?.areas ?? []);
      for (const area of areas) if (node.current) redrawArea(node.current, area);
      shown.current = drawing;
    },
    [],
  );
  const sceneFunc = useCallback(
    (context: Konva.Context, shape: Konva.Shape) => {
      if (shown.current?.areas.length) drawShape(context, shape, geometry, shown.current.draw);
    },
    [geometry],
  );
  return <Shape ref={node} listening={false} sceneFunc={sceneFunc} />;
}

function drawShape({ _context: context }: Konva.Context, shape: Konva.Shape, geometry: Geometry, draw: Draw): void {
  const finished = inPixels(context, geometry, (projection) => draw(context, projection, partsBeingDrawn(shape)));
  if (finished === false) requestAnimationFrame(() => shape.getLayer()?.batchDraw());
}
