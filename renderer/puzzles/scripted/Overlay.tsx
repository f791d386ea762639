import type { ReactNode } from 'react';
import { Group, Line, Rect } from 'react-konva';
import type { ScriptedReport, ScriptedSettings } from '../../../shared/puzzles/scripted/index.ts';
import type { OverlayProps } from '../../session/kind-ui.ts';
import { OUTLINE, SPARE, TRAP } from './marks.tsx';

const REACH = 0.13;

/** A cross where a move off the solution loses for certain, and a dashed frame on a piece that no solution needs. */
export function Overlay({ report }: OverlayProps<ScriptedSettings, ScriptedReport>): ReactNode {
  const strokes = (color: string): { stroke: string; strokeWidth: number }[] => [
    { stroke: OUTLINE, strokeWidth: 0.1 },
    { stroke: color, strokeWidth: 0.055 },
  ];
  return (
    <Group listening={false}>
      {report?.survey?.trapCells.map(([x, y]) => (
        <Group key={`${x} ${y}`} x={x + 0.5} y={y + 0.5}>
          {strokes(TRAP).flatMap((style) =>
            [-REACH, REACH].map((rise) => (
              <Line key={`${style.stroke} ${rise}`} points={[-REACH, rise, REACH, -rise]} lineCap="round" {...style} />
            )),
          )}
        </Group>
      ))}
      {report?.spare?.spare.flatMap(({ piece, x, y }) =>
        strokes(SPARE).map((style) => (
          <Rect
            key={`${x} ${y} ${piece} ${style.stroke}`}
            x={x + 0.1}
            y={y + 0.1}
            width={0.8}
            height={0.8}
            dash={[0.08, 0.12]}
            lineCap="round"
            {...style}
          />
        )),
      )}
    </Group>
  );
}
