import type { ReactNode } from 'react';
import { Group, Rect } from 'react-konva';
import type { Cell } from '../../../shared/puzzles/contract.ts';

const frame = { x: 0.04, y: 0.04, width: 0.92, height: 0.92, cornerRadius: 0.15 };

/** Frames around cells. A dark rim makes them show on any art. */
export function CellMarks({ cells, color }: { cells: readonly Cell[]; color: string }): ReactNode {
  return cells.map(([x, y]) => (
    <Group key={`${x},${y}`} x={x} y={y}>
      <Rect {...frame} stroke="#1a1020a0" strokeWidth={0.1} />
      <Rect {...frame} stroke={color} strokeWidth={0.07} />
    </Group>
  ));
}
