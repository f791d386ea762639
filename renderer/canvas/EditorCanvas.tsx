import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Group, Layer, Stage } from 'react-konva';
import type { Rect, Size } from '../../shared/grid/grid.ts';
import { boundsOf, cellRect, grow, intersect, unionOf } from '../../shared/grid/rect.ts';
import { msg } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Report } from '../../shared/puzzles/analysis.ts';
import { useDocument, useKindUi, usePreferences, useSession, useShown } from '../session/context.ts';
import { findLevel } from '../session/shown.ts';
import { useSize } from '../ui/use-size.ts';
import { CursorOutline, HoverPreview, useAim } from './Cursor.tsx';
import styles from './EditorCanvas.module.css';
import { GridLines, Highlight, Paper, SelectionOutline, SymmetryAxes } from './guides.tsx';
import { Minimap } from './Minimap.tsx';
import { visibleCells } from './projection.ts';
import { SceneNode } from './SceneNode.tsx';
import { useCanvasInput } from './use-canvas-input.ts';
import { useLevelScene } from './use-level-scene.ts';
import {
  aspectOf,
  bringIntoView,
  cellsInView,
  centreOn,
  middleOf,
  useView,
  viewOf,
  viewportOf,
  type Frame,
} from './viewport.ts';

/** Levels with more cells than this get a minimap even while they fit the canvas. */
const MINIMAP_FROM_CELLS = 64 * 64;
const LEGIBLE_ZOOM = 12;

export function EditorCanvas({ level, report }: { level: Level; report: Report | null }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const serial = useDocument((document) => document.serial);
  return (
    <div ref={room} className={styles.room}>
      {size.width > 0 && size.height > 0 && <LevelCanvas key={serial} committed={level} report={report} size={size} />}
    </div>
  );
}

function LevelCanvas({ committed, report, size }: { committed: Level; report: Report | null; size: Size }): ReactNode {
  const session = useSession();
  const element = useRef<HTMLDivElement>(null);
  const { handlers, pans } = useCanvasInput(element);
  const { grid, minimap, look } = usePreferences((preferences) => preferences);
  const level = useDocument(({ draft }) => findLevel(draft, committed.id)) ?? committed;
  const { scene, takeChanged } = useLevelScene(level, look);

  const frame: Frame = { levelId: level.id, canvas: size, bounds: scene.bounds, cell: scene.cell };
  const frameKey = JSON.stringify(frame);
  useLayoutEffect(() => viewOf(session).set({ frame: JSON.parse(frameKey) as Frame }), [session, frameKey]);
  const view = viewportOf({ frame, views: useView(({ views }) => views) });
  const { x, y, zoom } = view;
  const cellHeight = zoom * aspectOf(frame);
  const visible = useMemo(
    () => visibleCells(size, { x, y, width: zoom, height: cellHeight }),
    [size, x, y, zoom, cellHeight],
  );
  const seen = intersect(visible, boundsOf(level));
  const overflows = seen.width < level.width || seen.height < level.height;
  useHighlightInView();

  const ui = useKindUi(level);
  return (
    <>
      <div
        ref={element}
        className={styles.canvas}
        role="application"
        aria-label="Level canvas"
        aria-description="Arrow keys move the cursor, Enter paints and Backspace erases."
        tabIndex={0}
        data-pans={pans}
        data-origin-x={x}
        data-origin-y={y}
        data-zoom={zoom}
        {...handlers}
      >
        <Stage {...size} listening={false}>
          <Layer x={x} y={y} scaleX={zoom} scaleY={cellHeight} listening={false}>
            <SceneNode key={level.id} scene={scene} takeChanged={takeChanged} />
            <Cursor level={level} visible={visible} zoom={zoom} suspended={pans}>
              <Group globalCompositeOperation="destination-over">
                <Paper size={level} />
              </Group>
              {grid && <GridLines size={level} />}
              <ErrorBoundary
                fallback={null}
                resetKeys={[committed]}
                onError={(error) => session.notifyError(msg('The overlay stopped working'), error)}
              >
                {ui?.Overlay && <ui.Overlay level={level} report={report} visible={visible} zoom={zoom} />}
              </ErrorBoundary>
              <SymmetryAxes size={level} />
              <Highlight />
              <SelectionOutline />
            </Cursor>
          </Layer>
        </Stage>
      </div>
      {minimap && (overflows || level.width * level.height > MINIMAP_FROM_CELLS) && (
        <Minimap level={committed} inView={cellsInView(frame, view)} />
      )}
    </>
  );
}

/** The preview goes under the guides and the outline over them. */
function Cursor({
  suspended,
  children,
  ...view
}: {
  level: Level;
  visible: Rect;
  zoom: number;
  suspended: boolean;
  children: ReactNode;
}): ReactNode {
  const aim = useAim(view.level, suspended);
  return (
    <>
      <HoverPreview aim={aim} {...view} />
      {children}
      <CursorOutline level={view.level} aim={aim} />
    </>
  );
}

function useHighlightInView(): void {
  const session = useSession();
  const highlight = useShown((shown) => shown.highlight);
  useEffect(() => {
    if (highlight.length === 0) return;
    const areas = highlight.map(([x, y]) => cellRect({ x, y }));
    if (viewportOf(viewOf(session).state).zoom < LEGIBLE_ZOOM) centreOn(session, middleOf(areas[0]), 2 * LEGIBLE_ZOOM);
    else for (const area of [unionOf(areas), areas[0]]) bringIntoView(session, grow(area, 1));
  }, [session, highlight]);
}
