import type { ReactNode } from 'react';
import { cellRect, contains } from '../../../shared/grid/rect.ts';
import type { Cell } from '../../../shared/puzzles/contract.ts';
import { PixelShape } from '../../camera/PixelShape.tsx';
import { traceCells, type Projection } from '../../camera/projection.ts';
import { CellMarks } from './CellMarks.tsx';
import { useStageView } from './context.ts';

export const HINT_COLOR = '#ffd23f';
const CLUE_COLOR = '#d98bff';
const SHADE = '#0b0d1a55';
const MOST_MARKS = 200;

export interface HintMarksProps {
  /** Where to act. */
  cells: readonly Cell[];
  /** The cells that the advice is based on. */
  clues?: readonly Cell[];
}

/** Frames a hint's cells, and shades the other pieces drawn before it, so that the hint stands out on any art. */
export function HintMarks({ cells, clues = [] }: HintMarksProps): ReactNode {
  const { visible } = useStageView();
  const [targets, reasons] = [cells, clues].map((all) =>
    all.filter((cell) => contains(visible, ...cell)).slice(0, MOST_MARKS),
  );
  if (cells.length + clues.length === 0) return null;

  function shade(context: CanvasRenderingContext2D, projection: Projection): void {
    context.beginPath();
    context.rect(0, 0, context.canvas.width, context.canvas.height);
    for (const [x, y] of [...targets, ...reasons]) traceCells(context, cellRect({ x, y }), projection);
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = SHADE;
    context.fill('evenodd');
  }

  return (
    <>
      <PixelShape draw={shade} />
      <CellMarks cells={reasons} color={CLUE_COLOR} />
      <CellMarks cells={targets} color={HINT_COLOR} />
    </>
  );
}
