import type Konva from 'konva';
import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Group } from 'react-konva';
import type { Scene } from '../../shared/draw/scene.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { useCompositor } from '../art/store.ts';
import { ParallaxPainter } from './parallax-painter.ts';
import { PixelShape } from './PixelShape.tsx';
import { redrawArea } from './partial-redraw.ts';
import type { Projection } from './projection.ts';

export interface SceneNodeProps {
  /** Memoise it: a new scene is drawn afresh. */
  scene: Scene;
  /** Called for each new scene. It may list the only cells that differ from the last one. */
  takeChanged?: () => readonly Rect[] | undefined;
  /** Hands over later scenes without a render. Returns the function that stops it. */
  follow?: (show: (scene: Scene) => void) => () => void;
  /** The ids of layers that are shown without parallax. */
  steadyLayers?: readonly string[];
}

/**
 * A whole scene as one Konva node, however large, with its animations running. Its parent must use the plane's units.
 */
export function SceneNode({ scene, takeChanged, follow, steadyLayers }: SceneNodeProps): ReactNode {
  const compositor = useCompositor();
  const [painter] = useState(() => new ParallaxPainter(scene));
  const [reducedMotion] = useState(() => matchMedia('(prefers-reduced-motion)'));
  const group = useRef<Konva.Group>(null);
  const timer = useRef<number>(undefined);
  const clock = useRef<number>(undefined);
  const show = useEffectEvent((next: Scene) => {
    const areas = painter.show(next, compositor, takeChanged?.());
    if (!areas) group.current?.getLayer()?.batchDraw();
    else for (const area of areas) if (group.current) redrawArea(group.current, area);
  });
  useLayoutEffect(() => show(scene), [scene, compositor]);
  useLayoutEffect(() => follow?.((next) => show(next)), [follow]);
  useEffect(() => () => painter.release(), [painter]);
  const draw = useCallback(
    (context: CanvasRenderingContext2D, projection: Projection, parts?: readonly Rect[]): boolean => {
      // A part shows the same moment of each animation as the rest of the canvas.
      if (parts) return painter.paint(context, projection, { clock: clock.current, parts }, steadyLayers) > 0;
      clock.current = reducedMotion.matches ? undefined : performance.now();
      const wait = painter.paint(context, projection, { clock: clock.current }, steadyLayers);
      clearTimeout(timer.current);
      if (wait > 0 && wait < Infinity)
        timer.current = window.setTimeout(() => group.current?.getLayer()?.batchDraw(), wait);
      return wait > 0;
    },
    [painter, reducedMotion, steadyLayers],
  );
  return (
    <Group ref={group}>
      <PixelShape draw={draw} />
    </Group>
  );
}
