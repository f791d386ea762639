import type { ReactNode } from 'react';
import { Arrow } from 'react-konva';
import { endsOf } from '../../../shared/puzzles/xiangqi/move.ts';
import { cellOf } from '../../../shared/puzzles/xiangqi/pieces.ts';

/** The arrow starts at the piece's rim, which keeps its character readable. */
const RIM = 0.36;

export function MoveArrow({ move, color }: { move: string; color: string }): ReactNode {
  const [[fromX, fromY], [toX, toY]] = endsOf(move).map(cellOf);
  const share = RIM / Math.hypot(toX - fromX, toY - fromY);
  return (
    <Arrow
      x={0.5}
      y={0.5}
      points={[fromX + (toX - fromX) * share, fromY + (toY - fromY) * share, toX, toY]}
      stroke={color}
      fill={color}
      strokeWidth={0.12}
      pointerLength={0.24}
      pointerWidth={0.26}
      lineCap="round"
      lineJoin="round"
      listening={false}
    />
  );
}
