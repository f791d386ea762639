import type Konva from 'konva';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Group } from 'react-konva';
import type { Scene } from '../../shared/draw/scene.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { useCompositor } from '../art/store.ts';
import { ParallaxPainter } from './parallax-painter.ts';
import { PixelShape } from './PixelShape.tsx';
import type { Projection } from './projection.ts';

export interface SceneNodeProps {
  /** Memoise it: a new scene is drawn afresh. */
  scene: Scene;
  /** Called for each new scene. It may list the only cells that differ from the last one. */
  takeChanged?: () => readonly Rect[] | undefined;
  /** The ids of layers that are shown without parallax. */
  steadyLayers?: readonly string[];
}

/** A whole scene as one Konva node, however large, with its animations running. Its parent's unit is the plane's. */
export function SceneNode({ scene, takeChanged, steadyLayers }: SceneNodeProps): ReactNode {
  const compositor = useCompositor();
  const [painter] = useState(() => new ParallaxPainter(scene));
  const [reducedMotion] = useState(() => matchMedia('(prefers-reduced-motion)'));
  const group = useRef<Konva.Group>(null);
  const timer = useRef<number>(undefined);
  const redraw = (): unknown => group.current?.getLayer()?.batchDraw();
  useLayoutEffect(() => {
    painter.show(scene, compositor, takeChanged?.());
    // Konva draws a new layer at once, before this effect has run.
    redraw();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only a new scene or new art changes the picture
  }, [painter, scene, compositor]);
  useEffect(() => () => painter.release(), [painter]);
  const draw = (context: CanvasRenderingContext2D, projection: Projection): boolean => {
    const wait = painter.paint(
      context,
      projection,
      reducedMotion.matches ? undefined : performance.now(),
      steadyLayers,
    );
    clearTimeout(timer.current);
    if (wait > 0 && wait < Infinity) timer.current = window.setTimeout(redraw, wait);
    return wait > 0;
  };
  return (
    <Group ref={group}>
      <PixelShape draw={draw} />
    </Group>
  );
}
