import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Layer, Rect as Box, Stage } from 'react-konva';
import type { Point, Rect } from '../../../shared/grid/grid.ts';
import { boundsOf, cellRect, grow, unionOf } from '../../../shared/grid/rect.ts';
import type { Level } from '../../../shared/pack/model.ts';
import type { Cell } from '../../../shared/puzzles/contract.ts';
import { useSize } from '../../ui/use-size.ts';
import { Backdrop } from './Backdrop.tsx';
import { bringIntoView } from './camera.ts';
import styles from './PlayStage.module.css';
import { useCamera } from './use-camera.ts';
import { useStageInput, type StageHandlers } from './use-stage-input.ts';
import { StageViewContext } from './view-context.ts';

/** Cells around a board, for its border and for paths that run outside it. */
const RIM = 0.8;

export interface PlayStageProps extends StageHandlers {
  level: Level;
  /** What to fit on the stage, in cells. By default the level and a ring around it. */
  bounds?: Rect;
  /** A board whose cells would be smaller than this many pixels scrolls instead. */
  smallestFit?: number;
  /** A cell, possibly between cells, that the camera stays on. The keys are left to steer it, so there is no cursor. */
  follow?: Point;
  /** Cells that must be seen, such as a hint's. When they change, a board that scrolls goes to them. */
  attention?: readonly Cell[];
  /** What a screen reader says of the cell under the keyboard cursor. */
  describe?: (cell: Point) => string;
  /** Konva nodes, one unit to a cell. */
  children?: ReactNode;
}

/** Fills its parent with a board, and reports input by cell. */
export function PlayStage(props: PlayStageProps): ReactNode {
  const {
    level,
    bounds = grow(boundsOf(level), RIM),
    smallestFit = 14,
    follow,
    attention = [],
    describe,
    children,
  } = props;
  const element = useRef<HTMLDivElement>(null);
  const stage = useSize(element);
  const { view, move } = useCamera({ bounds, stage, smallestFit, follow });
  const { cursor, listeners } = useStageInput({
    element,
    board: level,
    stage,
    handlers: props,
    view,
    move,
    hasCursor: !follow,
  });
  const placement = { ...view.origin, scaleX: view.zoom, scaleY: view.zoom, listening: false };
  const ready = stage.width > 0 && stage.height > 0;

  const attend = useEffectEvent(() => {
    const area = unionOf(attention.map(([x, y]) => cellRect({ x, y })));
    move((camera) => bringIntoView(camera, area, stage));
  });
  const attended = attention.join(' ');
  useEffect(() => {
    if (ready && attended) attend();
  }, [ready, attended]);

  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  // When the focused button goes, with the pause screen or the result, the keys come back to the board.
  useEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  });

  return (
    <div
      ref={element}
      className={styles.stage}
      role="application"
      aria-label="Game board"
      tabIndex={0}
      data-cursor={!follow}
      data-origin-x={ready ? view.origin.x : undefined}
      data-origin-y={ready ? view.origin.y : undefined}
      data-zoom={ready ? view.zoom : undefined}
      {...listeners}
    >
      {ready && (
        <StageViewContext value={view}>
          <Stage {...stage} className={styles.canvas} listening={false}>
            <Layer {...placement}>
              <Backdrop level={level} />
            </Layer>
            <Layer {...placement}>
              {children}
              {cursor && <Cursor cell={cursor} />}
            </Layer>
          </Stage>
        </StageViewContext>
      )}
      <span className={styles.spoken} aria-live="polite">
        {cursor && `Column ${cursor.x + 1}, row ${cursor.y + 1}. ${describe?.(cursor) ?? ''}`}
      </span>
    </div>
  );
}

/** Light on dark, to show on any art. */
function Cursor({ cell }: { cell: Point }): ReactNode {
  const frame = { ...cell, width: 1, height: 1, cornerRadius: 0.14, strokeScaleEnabled: false };
  return (
    <>
      <Box {...frame} stroke="#10131c" strokeWidth={6} />
      <Box {...frame} stroke="#ffffff" strokeWidth={3} />
    </>
  );
}
