import type { ReactNode } from 'react';
import { Shape } from 'react-konva';
import { UNIT_CELL } from '../../../shared/grid/geometry.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { cellRect } from '../../../shared/grid/rect.ts';
import type { Cell } from '../../../shared/puzzles/contract.ts';
import { between, middlePoint } from '../../camera/cells.ts';
import { useGeometry } from '../../camera/geometry-context.ts';

const CORNER_RADIUS = 0.15;
const MARK_SCALE = 0.92;

/** Frames around cells. A dark rim makes them show on any art. */
export function CellMarks({ cells, color }: { cells: readonly Cell[]; color: string }): ReactNode {
  const points = cells.map(([x, y]) => ({ x, y }));
  return (
    <>
      <CellFrames cells={points} scale={MARK_SCALE} stroke="#1a1020a0" strokeWidth={0.1} />
      <CellFrames cells={points} scale={MARK_SCALE} stroke={color} strokeWidth={0.07} />
    </>
  );
}

/** The keyboard cursor. It is light on dark, and as thick at any zoom. */
export function CursorMark({ cell }: { cell: Point }): ReactNode {
  return (
    <>
      <CellFrames cells={[cell]} scale={1} stroke="#10131c" strokeWidth={6} strokeScaleEnabled={false} />
      <CellFrames cells={[cell]} scale={1} stroke="#ffffff" strokeWidth={3} strokeScaleEnabled={false} />
    </>
  );
}

interface CellFramesProps {
  cells: readonly Point[];
  /** About the middle of each cell. */
  scale: number;
  stroke: string;
  strokeWidth: number;
  strokeScaleEnabled?: boolean;
}

/** The outlines of cells, with rounded corners. */
function CellFrames({ cells, scale, ...style }: CellFramesProps): ReactNode {
  const geometry = useGeometry();
  const trace = (path: Pick<CanvasPath, 'moveTo' | 'arcTo' | 'closePath'>, cell: Point): void => {
    const centre = middlePoint(geometry, cell);
    const corners = geometry.outlineOf(cellRect(cell), UNIT_CELL).map((corner) => between(centre, corner, scale));
    const start = between(corners[corners.length - 1], corners[0], 0.5);
    path.moveTo(start.x, start.y);
    corners.forEach(({ x, y }, index) => {
      const next = corners[(index + 1) % corners.length];
      path.arcTo(x, y, next.x, next.y, CORNER_RADIUS);
    });
    path.closePath();
  };
  return (
    <Shape
      {...style}
      listening={false}
      sceneFunc={(context, shape) => {
        context.beginPath();
        for (const cell of cells) trace(context, cell);
        context.strokeShape(shape);
      }}
    />
  );
}
