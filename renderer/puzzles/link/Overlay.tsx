import type { ReactNode } from 'react';
import { Group, Line } from 'react-konva';
import type { Point } from '../../../shared/grid/grid.ts';
import type { LinkReport, LinkSettings } from '../../../shared/puzzles/link/index.ts';
import type { OverlayProps } from '../contract.ts';

const ends = { lineCap: 'round', lineJoin: 'round', listening: false } as const;

const colors = ['#ffd23f', '#5ad7ff', '#ff7fb5', '#8ef06a', '#c9a2ff', '#ff9a4d', '#ffffff'];

/** Paths often share the margin, so they run side by side. */
const laneOf = (index: number): number => ((index % 5) - 2) * 0.11;

/** The paths of the opening pairs. */
export function Overlay({ report }: OverlayProps<LinkSettings, LinkReport>): ReactNode {
  return (
    <Group x={0.5} y={0.5}>
      {report?.openingPaths.map((path, index) => {
        const points = fromEdgeToEdge(path).flatMap(({ x, y }) => [x, y]);
        return (
          <Group key={index} x={laneOf(index)} y={laneOf(index)}>
            <Line points={points} stroke="#1a1020" strokeWidth={0.1} {...ends} />
            <Line points={points} stroke={colors[index % colors.length]} strokeWidth={0.06} {...ends} />
          </Group>
        );
      })}
    </Group>
  );
}

/** Stops short of the tiles' middles, to leave their pictures clear. */
function fromEdgeToEdge(path: readonly Point[]): Point[] {
  const toward = (end: Point, next: Point): Point => ({
    x: end.x + 0.36 * Math.sign(next.x - end.x),
    y: end.y + 0.36 * Math.sign(next.y - end.y),
  });
  const last = path.length - 1;
  return [toward(path[0], path[1]), ...path.slice(1, last), toward(path[last], path[last - 1])];
}
