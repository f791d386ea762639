import type { ReactNode } from 'react';
import { Group, Line } from 'react-konva';
import type { Point } from '../../../shared/grid/grid.ts';
import type { LinkReport, LinkSettings } from '../../../shared/puzzles/link/index.ts';
import type { OverlayProps } from '../contract.ts';

const ends = { lineCap: 'round', lineJoin: 'round', listening: false } as const;

/** The paths of the opening pairs. */
export function Overlay({ report }: OverlayProps<LinkSettings, LinkReport>): ReactNode {
  return (
    <Group x={0.5} y={0.5}>
      {report?.openingPaths.map((path, index) => {
        const points = fromEdgeToEdge(path).flatMap(({ x, y }) => [x, y]);
        return (
          <Group key={index}>
            <Line points={points} stroke="#4a2a12" strokeWidth={0.13} {...ends} />
            <Line points={points} stroke="#ffd23f" strokeWidth={0.075} {...ends} />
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
