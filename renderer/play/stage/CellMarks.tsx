import type { ReactNode } from 'react';
import { Rect } from 'react-konva';
import type { Cell } from '../../../shared/puzzles/contract.ts';

export const HINT_COLOR = '#ffd23f';

/** Glowing frames around cells, such as a hint's. */
export function CellMarks({ cells, color = HINT_COLOR }: { cells: readonly Cell[]; color?: string }): ReactNode {
  return cells.map(([x, y]) => (
    <Rect
      key={`${x},${y}`}
      x={x + 0.03}
      y={y + 0.03}
      width={0.94}
      height={0.94}
      cornerRadius={0.16}
      stroke={color}
      strokeWidth={0.07}
      shadowColor="#000000"
      shadowOpacity={0.6}
      shadowBlur={0.12}
    />
  ));
}
