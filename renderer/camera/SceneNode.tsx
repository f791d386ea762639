import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { Scene } from '../../shared/draw/scene.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { useCompositor } from '../art/store.ts';
import { PixelShape } from './PixelShape.tsx';
import { ScenePainter } from './scene-painter.ts';

export interface SceneNodeProps {
  /** Memoise it: a new scene is drawn afresh. */
  scene: Scene;
  /** Called for each new scene. It may list the only cells that differ from the last one. */
  takeChanged?: () => readonly Rect[] | undefined;
}

/** A whole scene as one Konva node, however large. Its parent's unit is the plane's. */
export function SceneNode({ scene, takeChanged }: SceneNodeProps): ReactNode {
  const compositor = useCompositor();
  const [painter] = useState(() => new ScenePainter(scene, compositor));
  // eslint-disable-next-line react-hooks/exhaustive-deps -- only a new scene or new art changes the picture
  useLayoutEffect(() => painter.show(scene, compositor, takeChanged?.()), [painter, scene, compositor]);
  useEffect(() => () => painter.release(), [painter]);
  return <PixelShape draw={(context, projection) => painter.paint(context, projection)} />;
}
