import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../../shared/clamp.ts';
import { pictureBox } from '../../shared/draw/extent.ts';
import { cellAt, pointAt, type Grid, type Point } from '../../shared/grid/grid.ts';
import { forEachCell, spanning } from '../../shared/grid/rect.ts';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { useArt } from '../art/store.ts';
import { arrowSteps } from '../ui/arrow-steps.ts';
import { LevelThumbnail } from '../ui/LevelThumbnail.tsx';
import styles from './generate.module.css';

const SIZE = 272;

interface Props {
  level: Level;
  locked: Grid;
  /** The locked cells, with those that follow from them by symmetry. */
  mirrored: Grid;
  onChange: (locked: Grid) => void;
}

/** A picture of a level on which cells are locked: by a click or a dragged box, or with the arrow keys and Space. */
export function LockPicker({ level, locked, mirrored, onChange }: Props): ReactNode {
  const scene = sceneOf(level, useArt(), 'finished');
  const box = pictureBox(scene, scene.cell);
  const { width, height } = scene.cell;
  const [cursor, setCursor] = useState<Point>({ x: 0, y: 0 });
  const drag = useRef<{ start: Point; before: Grid }>(null);

  /** The cell where a box starts decides whether it locks or unlocks. */
  const paint = (before: Grid, start: Point, end: Point): void => {
    const cells = before.cells.slice();
    forEachCell(spanning(start, end), (x, y) => (cells[y * level.width + x] = 1 - cellAt(before, start.x, start.y)));
    setCursor(end);
    onChange({ ...before, cells });
  };
  const within = ({ x, y }: Point): Point => ({
    x: clamp(x, 0, level.width - 1),
    y: clamp(y, 0, level.height - 1),
  });
  const cellUnder = ({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    return within({ x: Math.floor(x), y: Math.floor(y) });
  };
  const onPointerDown = (event: PointerEvent<SVGSVGElement>): void => {
    if (event.button !== 0) return;
    const start = cellUnder(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { start, before: locked };
    paint(locked, start, start);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = arrowSteps[event.key];
    if (step) setCursor(within({ x: cursor.x + step.x, y: cursor.y + step.y }));
    else if (event.key === ' ') paint(locked, cursor, cursor);
    else return;
    event.preventDefault();
  };

  const squaresWhere = (test: (index: number) => boolean): string =>
    [...locked.cells.keys()]
      .filter(test)
      .map((index) => pointAt(locked, index))
      .map(({ x, y }) => `M${x + 0.04} ${y + 0.04}h.92v.92h-.92z`)
      .join('');
  return (
    <div className={styles.locks}>
      <LevelThumbnail level={level} size={SIZE} />
      <svg
        role="application"
        aria-label={t('Locked cells')}
        tabIndex={0}
        viewBox={[box.x / width, box.y / height, box.width / width, box.height / height].join(' ')}
        onPointerDown={onPointerDown}
        onPointerMove={(event) => drag.current && paint(drag.current.before, drag.current.start, cellUnder(event))}
        onLostPointerCapture={() => (drag.current = null)}
        onKeyDown={onKeyDown}
      >
        <path d={squaresWhere((index) => locked.cells[index] === 1)} />
        <path className={styles.mirrored} d={squaresWhere((index) => mirrored.cells[index] > locked.cells[index])} />
        <rect {...cursor} width={1} height={1} />
      </svg>
    </div>
  );
}
