import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { Layer, Stage } from 'react-konva';
import { spriteTile } from '../../../../shared/draw/scene.ts';
import { squareGeometry } from '../../../../shared/grid/geometry.ts';
import type { Point, Rect, Size } from '../../../../shared/grid/grid.ts';
import { boundsOf, grow, intersect, isEmpty, unionOf } from '../../../../shared/grid/rect.ts';
import { markerImage, typeOf } from '../../../../shared/map/markers.ts';
import { LOCK_IMAGE, worldTypeImage } from '../../../../shared/map/object-types.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { keysOf } from '../../../../shared/map/worlds/doors.ts';
import { boxInWorld, type World } from '../../../../shared/map/worlds/model.ts';
import { depthOf, middleInWorld } from '../../../../shared/map/worlds/neighbours.ts';
import { t, translate } from '../../../../shared/messages.ts';
import { contextOf } from '../../../../shared/pack/context.ts';
import { markersInPlay } from '../../../../shared/puzzles/terrain/play/markers.ts';
import { canvasOf } from '../../../art/canvas.ts';
import { useCompositor } from '../../../art/store.ts';
import { areaInView, layerTransform, type Camera } from '../../../camera/camera.ts';
import { GeometryContext } from '../../../camera/geometry-context.ts';
import { PixelShape } from '../../../camera/PixelShape.tsx';
import { projectArea, type Projection } from '../../../camera/projection.ts';
import { cameraIn, canvasLimits, useViewport, viewportOf, type Subject } from '../../../canvas/viewport.ts';
import { LevelBadge } from '../../../levels/LevelBadge.tsx';
import { useChecks } from '../../../problems/level-problems.ts';
import { useDocument, useSession, useShown } from '../../../session/context.ts';
import { commandItems } from '../../../session/controls.tsx';
import { ContextMenu } from '../../../ui/Menu.tsx';
import { anchorOf, doorArrows, type Anchor } from './door-arrows.ts';
import { drawDoorArrows, drawFrame, drawGuide } from './draw-world.ts';
import { areaOnPlane, PlacedMap, type WorldPlane } from './PlacedMap.tsx';
import { boxOnScreen } from './screen.ts';
import { useWorldView } from './store.ts';
import { useWorldInput } from './use-world-input.ts';
import styles from './worlds.module.css';

const limits = { ...canvasLimits, minZoom: 1 / 64, fitMargin: 44 };
const OTHER_FLOOR_OPACITY = 0.25;
const PAPER = '#8088a020';
/** In CSS pixels. */
const ICON = 22;
const LEAST_NAMED_WIDTH = 56;
const MOST_PINS = 20;

interface WorldCanvasProps {
  world: World;
  /** At least one. */
  maps: readonly MapLevel[];
  size: Size;
}

export function WorldCanvas({ world, maps, size }: WorldCanvasProps): ReactNode {
  const session = useSession();
  const compositor = useCompositor();
  const element = useRef<HTMLDivElement>(null);
  const { levelId, selectedIds } = useShown((shown) => shown);
  const drag = useWorldView((view) => view.drag);
  const levels = useDocument(({ pack }) => pack.levels);
  const context = useDocument(({ pack }) => contextOf(pack));
  const arrows = useMemo(() => doorArrows(maps, levels), [maps, levels]);

  const side = maps[0].settings.cell.width;
  const plane = useMemo((): WorldPlane => ({ origin: { x: 0, y: 0 }, unit: { width: side, height: side } }), [side]);
  const camera = useWorldCamera(world, maps, plane, size);
  const floor = depthOf(maps.find(({ id }) => id === levelId) ?? maps[0]);
  const isSelected = ({ id }: MapLevel): boolean => selectedIds.includes(id);
  const rank = (map: MapLevel): number => (depthOf(map) === floor ? 1 + Number(isSelected(map)) : 0);
  const ordered = maps.toSorted((a, b) => rank(a) - rank(b));
  const handlers = useWorldInput(element, ordered, plane);
  useEffect(() => element.current?.focus(), []);

  const shiftOf = (map: MapLevel): Point | undefined => (isSelected(map) ? drag?.shift : undefined);
  const onPlane = (map: MapLevel, box: Point & Partial<Size>): Rect => {
    const { x = 0, y = 0 } = shiftOf(map) ?? {};
    return areaOnPlane(plane, { width: 0, height: 0, ...box, x: box.x + x, y: box.y + y });
  };
  const areaOfMap = (map: MapLevel): Rect => onPlane(map, boxInWorld(map));
  const seen = grow(areaInView(camera), 1);
  const visible = ordered.filter((map) => !isEmpty(intersect(areaOfMap(map), seen)));
  const onFloor = visible.filter((map) => rank(map) > 0);

  const drawPaper = (canvas: CanvasRenderingContext2D, projection: Projection): void => {
    canvas.fillStyle = PAPER;
    for (const map of onFloor) {
      const { x, y, width, height } = projectArea(areaOfMap(map), projection);
      canvas.fillRect(x, y, width, height);
    }
  };
  const drawMarks = (canvas: CanvasRenderingContext2D, projection: Projection): void => {
    const pixelOf = (anchor: Anchor): Point => projectArea(onPlane(anchor.map, anchor), projection);
    const drawIcon = (image: string, { x, y }: Point): void => {
      const pixels = Math.round(ICON * devicePixelRatio);
      const bitmap = compositor.tile(spriteTile(image), { width: pixels, height: pixels });
      canvas.drawImage(canvasOf(bitmap), x - (pixels >> 1), y - (pixels >> 1));
    };
    for (const map of visible) drawFrame(canvas, projectArea(areaOfMap(map), projection), isSelected(map));
    for (const map of onFloor.filter((each) => areaOfMap(each).width * camera.zoom >= LEAST_NAMED_WIDTH)) {
      for (const marker of markersInPlay(map, context).filter((each) => typeOf(each) !== 'custom'))
        drawIcon(markerImage(typeOf(marker)), pixelOf({ map, ...middleInWorld(map, marker) }));
      for (const key of keysOf(map)) drawIcon(worldTypeImage('key'), pixelOf(anchorOf(map, key)));
    }
    const shownArrows = arrows.filter(({ from, to = from }) => rank(from.map) + rank(to.map) > 0);
    drawDoorArrows(canvas, shownArrows, pixelOf, (at) => drawIcon(LOCK_IMAGE, at));
    for (const guide of drag?.guides ?? []) drawGuide(canvas, projectArea(areaOnPlane(plane, guide), projection));
  };

  const menu = ['world.leave', 'level.duplicate', 'world.removeMaps', '-', 'world.newMap'];
  return (
    <>
      <ContextMenu items={() => commandItems(session, menu)}>
        <div
          ref={element}
          className={styles.canvas}
          role="application"
          aria-label={t('World canvas')}
          aria-description={t('Arrow keys move the selected maps, and Enter opens one.')}
          tabIndex={0}
          data-origin-x={camera.origin.x}
          data-origin-y={camera.origin.y}
          data-zoom={camera.zoom}
          {...handlers}
        >
          <GeometryContext value={squareGeometry}>
            <Stage {...size} listening={false}>
              <Layer {...layerTransform(camera)} listening={false}>
                <PixelShape draw={drawPaper} />
                {visible.map((map) => (
                  <PlacedMap
                    key={map.uid}
                    level={map}
                    plane={plane}
                    zoom={camera.zoom}
                    shift={shiftOf(map)}
                    opacity={rank(map) > 0 ? 1 : OTHER_FLOOR_OPACITY}
                  />
                ))}
                <PixelShape draw={drawMarks} />
              </Layer>
            </Stage>
          </GeometryContext>
        </div>
      </ContextMenu>
      <div className={styles.over}>
        {onFloor.map((map) => (
          <MapMarks
            key={map.uid}
            map={map}
            isSelected={isSelected(map)}
            box={intersect(boxOnScreen(camera, areaOfMap(map)), boundsOf(size))}
            pixelOf={(cell) => boxOnScreen(camera, onPlane(map, middleInWorld(map, cell)))}
          />
        ))}
      </div>
    </>
  );
}

/** The world replaces the level in the viewport, so the zoom commands work on it. */
function useWorldCamera({ uid }: World, maps: readonly MapLevel[], plane: WorldPlane, canvas: Size): Camera {
  const session = useSession();
  const subject = useMemo((): Subject => {
    const bounds = areaOnPlane(plane, unionOf(maps.map(boxInWorld)));
    const frame = { canvas, geometry: squareGeometry, bounds, aspect: 1, pixelRatio: devicePixelRatio, limits };
    return { levelUid: uid, frame, cell: plane.unit };
  }, [uid, maps, plane, canvas]);
  useLayoutEffect(() => viewportOf(session).set({ subject }), [session, subject]);
  return cameraIn({ subject, cameras: useViewport((viewport) => viewport.cameras) });
}

interface MapMarksProps {
  map: MapLevel;
  isSelected: boolean;
  /** Its part on the screen. */
  box: Rect;
  pixelOf: (cell: Point) => Point;
}

/** A map's name and verdict, and a ring at each of its problems. */
function MapMarks({ map, isSelected, box, pixelOf }: MapMarksProps): ReactNode {
  const problems = useChecks(map) ?? [];
  const isNamed = box.width >= LEAST_NAMED_WIDTH;
  const { x: left, y: top, width, height } = box;
  return (
    <>
      {problems.some(({ code }) => code === 'unreachable-map') && (
        <i className={styles.cutOff} style={{ left, top, width, height }} />
      )}
      {problems
        .filter(({ cells }) => cells.length > 0)
        .slice(0, MOST_PINS)
        .map(({ severity, message, cells: [[x, y]] }, index) => {
          const pixel = pixelOf({ x, y });
          return (
            <i
              key={index}
              className={styles.pin}
              role="img"
              aria-label={translate(message)}
              data-severity={severity}
              style={{ left: pixel.x, top: pixel.y }}
            />
          );
        })}
      {(isNamed || problems.length > 0) && (
        <span
          className={styles.name}
          data-selected={isSelected}
          style={{ left, top, maxWidth: Math.max(width - 8, 28) }}
        >
          {isNamed && <span>{map.name || map.id}</span>}
          <LevelBadge level={map} />
        </span>
      )}
    </>
  );
}
