import { memo, type ReactNode } from 'react';
import { Group } from 'react-konva';
import { withRoles } from '../../../../shared/draw/compositor.ts';
import { pictureBox } from '../../../../shared/draw/extent.ts';
import type { Bitmap, Scene } from '../../../../shared/draw/scene.ts';
import { drawingThumbnail } from '../../../../shared/draw/thumbnail.ts';
import type { Point, Rect, Size } from '../../../../shared/grid/grid.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { boxInWorld } from '../../../../shared/map/worlds/model.ts';
import { originInWorld } from '../../../../shared/map/worlds/neighbours.ts';
import { memoize } from '../../../../shared/memoize.ts';
import type { PackArt } from '../../../../shared/pack/context.ts';
import { sceneOf } from '../../../../shared/puzzles/scene.ts';
import { canvasOf } from '../../../art/canvas.ts';
import { useArt, useCompositor } from '../../../art/store.ts';
import { overFrames } from '../../../camera/frame-time.ts';
import { GeometryContext } from '../../../camera/geometry-context.ts';
import { PixelShape } from '../../../camera/PixelShape.tsx';
import { areaOfBox, projectArea, type Projection } from '../../../camera/projection.ts';
import { SceneNode } from '../../../camera/SceneNode.tsx';

/** How a camera's plane lies in a world: the pixel at its 0, 0, and the pixels of one unit. */
export interface WorldPlane {
  origin: Point;
  unit: Size;
}

/** The plane of the canvas or the stage that shows this map. */
export function planeOf(level: MapLevel): WorldPlane {
  return { origin: originInWorld(level), unit: level.settings.cell };
}

export function areaOnPlane({ origin, unit }: WorldPlane, { x, y, width, height }: Rect): Rect {
  return {
    x: (x - origin.x) / unit.width,
    y: (y - origin.y) / unit.height,
    width: width / unit.width,
    height: height / unit.height,
  };
}

/** A map that is smaller than this on the screen is drawn from one picture, so that hundreds of them stay quick. */
const THUMBNAIL_PIXELS = 256;
const SMALLEST_THUMBNAIL = 16;

const scenes = memoize((art: PackArt) =>
  memoize((level: MapLevel) => withRoles(sceneOf(level, art, 'finished'), 'backdrop')),
);
/** By their sizes, with the last one that was finished. */
const thumbnailsOf = memoize<Scene, { bySize: Map<number, () => Bitmap | undefined>; last?: Bitmap }>(() => ({
  bySize: new Map(),
}));

interface PlacedMapProps {
  level: MapLevel;
  plane: WorldPlane;
  /** Screen pixels to a unit of the plane. */
  zoom: number;
  /** How far it has been dragged, in the world's pixels. */
  shift?: Point;
  opacity?: number;
}

/** A map's picture at its place in the world. */
export function PlacedMap({ level, plane, zoom, shift, opacity }: PlacedMapProps): ReactNode {
  const origin = originInWorld(level);
  const moved = { x: origin.x + (shift?.x ?? 0), y: origin.y + (shift?.y ?? 0) };
  const { x, y, width, height } = areaOnPlane(plane, { ...moved, ...level.settings.cell });
  const box = boxInWorld(level);
  const pixels = (Math.max(box.width, box.height) / plane.unit.width) * zoom * devicePixelRatio;
  return (
    <Group x={x} y={y} scaleX={width} scaleY={height} opacity={opacity}>
      <MapPicture level={level} isSmall={pixels <= THUMBNAIL_PIXELS} />
    </Group>
  );
}

const MapPicture = memo(function MapPicture({ level, isSmall }: { level: MapLevel; isSmall: boolean }): ReactNode {
  const compositor = useCompositor();
  const scene = scenes(useArt())(level);
  const drawSmall = (context: CanvasRenderingContext2D, projection: Projection): boolean => {
    const { x, y, width, height } = projectArea(areaOfBox(scene, pictureBox(scene, scene.cell)), projection);
    const pixels = 2 ** Math.ceil(Math.log2(Math.max(width, height, SMALLEST_THUMBNAIL)));
    const thumbnails = thumbnailsOf(scene);
    const draw = thumbnails.bySize.get(pixels) ?? overFrames(drawingThumbnail(scene, compositor, pixels));
    thumbnails.bySize.set(pixels, draw);
    const bitmap = draw();
    const shown = (thumbnails.last = bitmap ?? thumbnails.last);
    if (shown) context.drawImage(canvasOf(shown), x, y, width, height);
    return bitmap !== undefined;
  };
  return (
    <GeometryContext value={scene.geometry}>
      {isSmall ? (
        <PixelShape draw={drawSmall} />
      ) : (
        <SceneNode scene={scene} steadyLayers={level.settings.layers.map(({ id }) => id)} />
      )}
    </GeometryContext>
  );
});
