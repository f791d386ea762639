import { useMemo, type ReactNode } from 'react';
import { Group } from 'react-konva';
import { withRoles } from '../../../shared/draw/compositor.ts';
import type { Scene, TileLayer } from '../../../shared/draw/scene.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { visibleObjects } from '../../../shared/map/object-picking.ts';
import { isBuiltInType, objectTypeOf } from '../../../shared/map/object-types.ts';
import { mapScene } from '../../../shared/map/scene.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import { canvasOf } from '../../art/canvas.ts';
import { useArt, useCompositor } from '../../art/store.ts';
import { middlePoint } from '../../camera/cells.ts';
import { PixelShape } from '../../camera/PixelShape.tsx';
import { alignArea, detailFor, pixelsAt, projectArea, type Projection } from '../../camera/projection.ts';
import { drawObject, Pen } from './objects/draw-objects.ts';
import { objectsInView } from './objects/in-view.ts';

/** The objects that the map's picture leaves out, but that a player must see: texts, and shapes that block. */
export function ObjectsInPlay({ level }: { level: MapLevel }): ReactNode {
  const art = useArt();
  const compositor = useCompositor();
  const objects = useMemo(
    () =>
      visibleObjects(level).filter(({ frame: { object, layer } }) => {
        if (object.hidden || object.shape === 'tile' || isBuiltInType(object.type)) return false;
        const type = objectTypeOf(object, art)?.data;
        return object.shape === 'text' || (!type?.picture && (type?.blocking === true || layer.blocking));
      }),
    [level, art],
  );
  const draw = (context: CanvasRenderingContext2D, projection: Projection): void => {
    const pen = new Pen(context, projection, level.settings.cell, art, compositor);
    for (const shown of objectsInView(objects, pen.view)) drawObject(pen, shown);
  };
  return objects.length > 0 && <PixelShape draw={draw} />;
}

/** A unit behind a wall stays faintly in sight. */
const COVER = 0.8;

/**
 * Lets the tall tiles that stand in front of the unit cover it. It erases that part of the unit, and the map shows from
 * below.
 */
export function CoverOfUnit({ level, unit }: { level: MapLevel; unit: Point }): ReactNode {
  const art = useArt();
  const compositor = useCompositor();
  const scene = useMemo(() => withRoles(mapScene(level, art, 'finished'), 'backdrop'), [level, art]);
  const layers = scene.layers.filter(({ placement, parallax }) => placement && placement.reach.y < 0 && !parallax);
  const draw = (context: CanvasRenderingContext2D, projection: Projection): void => {
    const { x, y } = middlePoint(scene.geometry, unit);
    const detail = detailFor(scene, projection.width);
    const area = alignArea({ x: x - 0.7, y: y - 1.2, width: 1.4, height: 1.8 }, detail);
    const front = { ...scene, layers: layers.map((layer) => inFrontOf(unit, scene, layer)) };
    const picture = compositor.draw(front, { ...detail, box: pixelsAt(area, detail) });
    const target = projectArea(area, projection);
    context.drawImage(canvasOf(picture), target.x, target.y, target.width, target.height);
  };
  return (
    layers.length > 0 && (
      <Group globalCompositeOperation="destination-out" opacity={COVER}>
        <PixelShape draw={draw} />
      </Group>
    )
  );
}

/** Only the tiles that rise above their cells, on cells that are nearer than the unit's. */
function inFrontOf(unit: Point, { geometry }: Scene, layer: TileLayer): TileLayer {
  const depth = middlePoint(geometry, unit).y;
  return {
    ...layer,
    keyAt(x, y) {
      const isUnderUnit = Math.abs(x - unit.x) < 1 && Math.abs(y - unit.y) < 1;
      const key = isUnderUnit || middlePoint(geometry, { x, y }).y <= depth ? 0 : layer.keyAt(x, y);
      return key && (layer.placement?.of(key).y ?? 0) < 0 ? key : 0;
    },
  };
}
