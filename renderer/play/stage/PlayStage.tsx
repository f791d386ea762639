import { useEffect, useEffectEvent, useMemo, useRef, type ReactNode } from 'react';
import { Layer, Stage } from 'react-konva';
import { splitAtUnit, withRoles } from '../../../shared/draw/compositor.ts';
import type { Scene } from '../../../shared/draw/scene.ts';
import type { Point, Rect } from '../../../shared/grid/grid.ts';
import { boundsOf, cellRect, grow, unionOf } from '../../../shared/grid/rect.ts';
import { t, type Localizable } from '../../../shared/messages.ts';
import type { Level } from '../../../shared/pack/model.ts';
import type { Cell } from '../../../shared/puzzles/contract.ts';
import { sceneOf } from '../../../shared/puzzles/scene.ts';
import { useArt } from '../../art/store.ts';
import { focusOn, layerTransform } from '../../camera/camera.ts';
import { areaOf, cellsInView } from '../../camera/cells.ts';
import { GeometryContext } from '../../camera/geometry-context.ts';
import { SceneNode } from '../../camera/SceneNode.tsx';
import { useSize } from '../../ui/use-size.ts';
import { Beacons, type Beacon } from './Beacons.tsx';
import { CursorMark } from './CellMarks.tsx';
import { StageViewContext } from './context.ts';
import styles from './PlayStage.module.css';
import { useCamera } from './use-camera.ts';
import { useStageInput, type StageHandlers } from './use-stage-input.ts';

/** Cells around a board, for its border and for paths that run outside it. */
const RIM = 0.8;

export interface PlayStageProps extends StageHandlers {
  level: Level;
  /** Whose backdrop to draw, instead of the level's own. */
  scene?: Scene;
  /** What to fit on the stage, in cells. By default the level and a ring around it. */
  bounds?: Rect;
  /** A board whose cells would be smaller than this many pixels scrolls instead. */
  smallestFit?: number;
  /** A cell, possibly between cells, that the camera stays on. */
  follow?: Point;
  /** Cells that must be seen, such as a hint's. When they change, a board that scrolls goes to them. */
  attention?: readonly Cell[];
  /** Cells that an arrow points to while they are out of sight. */
  beacons?: readonly Beacon[];
  /** What a screen reader says of the cell under the keyboard cursor. */
  describe?: (cell: Point) => Localizable;
  /** False for a board that is only one part of a dialog. */
  takesFocus?: boolean;
  /** Konva nodes. A unit is the box around one cell. */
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
    beacons = [],
    describe,
    takesFocus = true,
    children,
  } = props;
  const element = useRef<HTMLDivElement>(null);
  const stage = useSize(element);
  const art = useArt();
  const scene = useMemo(
    () => withRoles(props.scene ?? sceneOf(level, art, 'finished'), 'backdrop'),
    [props.scene, level, art],
  );
  const [ground, roofs] = useMemo(() => splitAtUnit(scene), [scene]);
  const { camera, move } = useCamera({ scene, bounds, canvas: stage, smallestFit, follow });
  const { cursor, listeners } = useStageInput({ element, board: level, handlers: props, camera, move });
  const view = useMemo(
    () => ({ zoom: camera.zoom, aspect: camera.frame.aspect, visible: cellsInView(camera) }),
    [camera],
  );
  const placement = { ...layerTransform(camera), listening: false };
  const ready = stage.width > 0 && stage.height > 0;

  const attend = useEffectEvent(() => {
    const area = unionOf(attention.map(([x, y]) => areaOf(camera.frame, cellRect({ x, y }))));
    move((now) => focusOn(now, area));
  });
  const attended = attention.join(' ');
  useEffect(() => {
    if (ready && attended) attend();
  }, [ready, attended]);

  useEffect(() => {
    if (takesFocus) element.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  // When the pause screen or the result closes, its focused button disappears, so the focus returns to the board.
  useEffect(() => {
    if (takesFocus && document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  });

  return (
    <div
      ref={element}
      className={styles.stage}
      role="application"
      aria-label={t('Game board')}
      tabIndex={0}
      data-cursor={!props.onStep}
      data-origin-x={ready ? camera.origin.x : undefined}
      data-origin-y={ready ? camera.origin.y : undefined}
      data-zoom={ready ? camera.zoom : undefined}
      {...listeners}
    >
      {ready && (
        <StageViewContext value={view}>
          <GeometryContext value={scene.geometry}>
            <Stage {...stage} className={styles.canvas} listening={false}>
              <Layer {...placement}>
                <SceneNode scene={ground} />
              </Layer>
              <Layer {...placement}>
                {children}
                {roofs.layers.length > 0 && <SceneNode scene={roofs} />}
                {cursor && <CursorMark cell={cursor} />}
              </Layer>
            </Stage>
          </GeometryContext>
          <Beacons camera={camera} beacons={beacons} />
        </StageViewContext>
      )}
      <span className={styles.spoken} aria-live="polite">
        {cursor &&
          t('Column {column}, row {row}. {content}', {
            column: cursor.x + 1,
            row: cursor.y + 1,
            content: describe?.(cursor) ?? '',
          })}
      </span>
    </div>
  );
}
