import { deepEqual } from 'fast-equals';
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Group, Layer, Stage } from 'react-konva';
import { useShallow } from 'zustand/shallow';
import type { Scene } from '../../shared/draw/scene.ts';
import type { Size } from '../../shared/grid/grid.ts';
import { boundsOf, cellRect, grow, intersect, unionOf } from '../../shared/grid/rect.ts';
import { isMap } from '../../shared/map/format.ts';
import { hasSolidGround } from '../../shared/map/settings.ts';
import { msg, t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Report } from '../../shared/puzzles/analysis.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { useArt } from '../art/store.ts';
import { areaInView, layerTransform, lookAt, centreOf, reveal, type Camera } from '../camera/camera.ts';
import { areaOf, cellsInView, frameFor } from '../camera/cells.ts';
import { GeometryContext } from '../camera/geometry-context.ts';
import { useDocument, useKindUi, usePanelLevel, usePreferences, useSession, useShown } from '../session/context.ts';
import type { OverlayProps } from '../session/kind-ui.ts';
import { findLevel } from '../session/shown.ts';
import { editedLayers, layerShift } from '../tools/layer-shift.ts';
import { useFocus } from '../tools/scope.ts';
import { useTools } from '../tools/store.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { useSize } from '../ui/use-size.ts';
import { Cursor } from './Cursor.tsx';
import styles from './EditorCanvas.module.css';
import { GridLines, Highlight, LevelEdge, Paper, SelectionOutline, SymmetryAxes } from './guides.tsx';
import { Minimap } from './Minimap.tsx';
import { PaintedScene } from './PaintedScene.tsx';
import { useCanvasInput } from './use-canvas-input.ts';
import { cameraIn, canvasLimits, useViewport, viewportOf, type Subject } from './viewport.ts';

/** Levels with more cells than this get a minimap even while they fit the canvas. */
const MINIMAP_FROM_CELLS = 64 * 64;
const LEGIBLE_ZOOM = 12;

interface EditorCanvasProps {
  level: Level;
  report: Report | null;
  /** Controls that float over the canvas. */
  children?: ReactNode;
}

export function EditorCanvas({ level, report, children }: EditorCanvasProps): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const serial = useDocument((document) => document.serial);
  return (
    <div ref={room} className={styles.room}>
      {size.width > 0 && size.height > 0 && <LevelCanvas key={serial} committed={level} report={report} size={size} />}
      {children}
    </div>
  );
}

/** It does not render again while cells are painted. Only the nodes that show cells follow a stroke. */
function LevelCanvas({ committed, report, size }: { committed: Level; report: Report | null; size: Size }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const { handlers, pans } = useCanvasInput(element);
  const { grid, minimap, look } = usePreferences((preferences) => preferences);
  const level = useDocument(useShallow(({ draft }) => findLevel(draft, committed.id))) ?? committed;
  const focus = useStable(useFocus(level));
  const art = useArt();
  const scene = useMemo(() => sceneOf(level, art, look), [level, art, look]);
  const shift = useTools(useShallow((choice) => layerShift(level, choice)));
  const steady = useTools(useShallow((choice) => editedLayers(level, choice)));

  const camera = useCamera(level, scene, size);
  const { origin, zoom } = camera;
  const visible = useMemo(() => cellsInView(camera), [camera]);
  const inView = useMemo(() => areaInView(camera), [camera]);
  const seen = intersect(visible, boundsOf(level));
  const overflows = seen.width < level.width || seen.height < level.height;
  useHighlightInView();

  // If a guide rendered again while a marker is dragged, the whole canvas would be redrawn.
  const extent = useStable({ width: level.width, height: level.height });
  const showsPaper = focus !== undefined || !isMap(level) || !hasSolidGround(level.settings);
  const showsEdge = isMap(level) && level.settings.layers.some(({ type, visible }) => type === 'image' && visible);
  const [guidesBelow, guidesAbove] = useMemo(
    () => [
      <>
        <Group globalCompositeOperation="destination-over">{showsPaper && <Paper size={extent} />}</Group>
        {showsEdge && <LevelEdge size={extent} />}
        <Group {...shift}>{grid && <GridLines size={extent} />}</Group>
      </>,
      <>
        <Highlight />
        <Group {...shift}>
          <SymmetryAxes size={extent} />
          <SelectionOutline />
        </Group>
      </>,
    ],
    [extent, showsPaper, showsEdge, shift, grid],
  );

  return (
    <>
      <div
        ref={element}
        className={styles.canvas}
        role="application"
        aria-label={t('Level canvas')}
        aria-description={t('Arrow keys move the cursor, Enter paints and Backspace erases.')}
        tabIndex={0}
        data-pans={pans}
        data-origin-x={origin.x}
        data-origin-y={origin.y}
        data-zoom={zoom}
        {...handlers}
      >
        <GeometryContext value={scene.geometry}>
          <Stage {...size} listening={false}>
            <Layer {...layerTransform(camera)} listening={false}>
              <PaintedScene key={level.id} {...{ level, look, focus, steady }} />
              <Cursor levelId={level.id} {...{ shift, steady, focus, visible, zoom }} suspended={pans}>
                {guidesBelow}
                <KindOverlay {...{ level, report, visible, zoom }} />
                {guidesAbove}
              </Cursor>
            </Layer>
          </Stage>
        </GeometryContext>
      </div>
      {minimap && (overflows || level.width * level.height > MINIMAP_FROM_CELLS) && (
        <Deferred>
          <Minimap level={committed} inView={inView} />
        </Deferred>
      )}
    </>
  );
}

function KindOverlay(props: OverlayProps<unknown, Report>): ReactNode {
  const session = useSession();
  const ui = useKindUi(props.level);
  const committed = usePanelLevel(props.level);
  const level =
    useDocument(({ draft }) => (ui?.ignoresCells ? undefined : findLevel(draft, committed.id))) ?? committed;
  return (
    <ErrorBoundary
      fallback={null}
      resetKeys={[committed]}
      onError={(error) => session.notifyError(msg('The overlay stopped working'), error)}
    >
      {ui?.Overlay && <ui.Overlay {...props} level={level} />}
    </ErrorBoundary>
  );
}

/** Tells the session's viewport what is on the canvas, and gives the camera for it. */
function useCamera(level: Level, scene: Scene, canvas: Size): Camera {
  const session = useSession();
  const frame = frameFor(scene, { canvas, pixelRatio: devicePixelRatio, limits: canvasLimits });
  // Most edits make a new scene, which should not make a new camera.
  const subject = useStable<Subject>({ levelUid: level.uid, frame, cell: scene.cell });
  useLayoutEffect(() => viewportOf(session).set({ subject }), [session, subject]);
  const cameras = useViewport((viewport) => viewport.cameras);
  return useMemo(() => cameraIn({ subject, cameras }), [subject, cameras]);
}

/** The same object for as long as the value stays equal. */
function useStable<Value>(value: Value): Value {
  const [kept, keep] = useState(value);
  if (deepEqual(kept, value)) return kept;
  keep(value);
  return value;
}

function useHighlightInView(): void {
  const session = useSession();
  const highlight = useShown((shown) => shown.highlight);
  useEffect(() => {
    if (highlight.length === 0) return;
    const viewport = viewportOf(session);
    const { frame } = viewport.camera;
    const areas = highlight.map(([x, y]) => areaOf(frame, cellRect({ x, y })));
    viewport.move((camera) =>
      camera.zoom < LEGIBLE_ZOOM
        ? lookAt(frame, centreOf(areas[0]), 2 * LEGIBLE_ZOOM)
        : reveal(reveal(camera, grow(unionOf(areas), 1)), grow(areas[0], 1)),
    );
  }, [session, highlight]);
}
