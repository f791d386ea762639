import { useEffect, useState, type ReactNode } from 'react';
import { Circle, Path } from 'react-konva';
import { endsOf } from '../../../shared/puzzles/xiangqi/move.ts';
import { cellOf } from '../../../shared/puzzles/xiangqi/pieces.ts';

const BLINK_MS = 500;
const MOVE_COLOR = '#1257c9';
const CORNERS = 'M-.47-.22V-.47H-.22M.22-.47H.47V-.22M.47.22V.47H.22M-.22.47H-.47V.22';

function centreOf(point: number): { x: number; y: number } {
  const [x, y] = cellOf(point);
  return { x: x + 0.5, y: y + 0.5 };
}

/** Corner brackets around the picked piece, which blink unless `steady`. */
export function FocusMark({ point, steady }: { point: number; steady: boolean }): ReactNode {
  const [lit, setLit] = useState(true);
  useEffect(() => {
    if (steady) return;
    const timer = setInterval(() => setLit((was) => !was), BLINK_MS);
    return () => clearInterval(timer);
  }, [steady]);
  const look = { stroke: MOVE_COLOR, strokeWidth: 0.075, lineCap: 'round', lineJoin: 'round' } as const;
  return <Path {...centreOf(point)} {...look} data={CORNERS} visible={lit || steady} />;
}

/** A dot on an empty point, or a ring around a piece that can be taken. */
export function TargetMark({ point, captures }: { point: number; captures: boolean }): ReactNode {
  return captures ? (
    <Circle {...centreOf(point)} radius={0.47} stroke={MOVE_COLOR} strokeWidth={0.08} />
  ) : (
    <Circle {...centreOf(point)} radius={0.14} fill={MOVE_COLOR} stroke="#ffffff" strokeWidth={0.035} />
  );
}

/** Drawn under the pieces. */
export function LastMoveMark({ move }: { move: string }): ReactNode {
  const [from, to] = endsOf(move);
  return (
    <>
      <Circle {...centreOf(from)} radius={0.2} fill="#ffffff70" stroke="#ffffff" strokeWidth={0.04} />
      <Circle {...centreOf(to)} radius={0.5} fill="#ffffffc0" />
    </>
  );
}

/** Drawn under a general in check. */
export function CheckMark({ point }: { point: number }): ReactNode {
  return (
    <Circle
      {...centreOf(point)}
      radius={0.78}
      fillRadialGradientEndRadius={0.78}
      fillRadialGradientColorStops={[0.55, '#f0140aff', 1, '#f0140a00']}
    />
  );
}
