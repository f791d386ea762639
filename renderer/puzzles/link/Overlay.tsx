import type { ReactNode } from 'react';
import { Circle, Group, Line } from 'react-konva';
import type { Point } from '../../../shared/grid/grid.ts';
import { t } from '../../../shared/messages.ts';
import type { LinkReport, LinkSettings } from '../../../shared/puzzles/link/index.ts';
import { Key, KeyEntry } from '../../analysis/keys.tsx';
import type { OverlayProps } from '../../session/kind-ui.ts';
import { endsOf } from './frames.ts';

const ends = { lineCap: 'round', lineJoin: 'round', listening: false } as const;

const OUTLINE = '#1a1020';
const colors = ['#ffd23f', '#5ad7ff', '#ff7fb5', '#8ef06a', '#c9a2ff', '#ff9a4d', '#ffffff'];

/** Paths often share the margin, so they run side by side. */
const laneOf = (index: number): number => ((index % 5) - 2) * 0.11;

/** The paths of the opening pairs. */
export function Overlay({ report }: OverlayProps<LinkSettings, LinkReport>): ReactNode {
  return (
    <Group x={0.5} y={0.5}>
      {report?.openingPaths.map((path, index) => {
        const corners = fromEdgeToEdge(path);
        const points = corners.flatMap(({ x, y }) => [x, y]);
        const color = colors[index % colors.length];
        const lane = path.length > 2 ? laneOf(index) : 0;
        return (
          <Group key={index} x={lane} y={lane}>
            <Line points={points} stroke={OUTLINE} strokeWidth={0.11} {...ends} />
            <Line points={points} stroke={color} strokeWidth={0.06} {...ends} />
            {endsOf(corners).map((end, place) => (
              <Circle key={place} {...end} radius={0.1} fill={color} stroke={OUTLINE} strokeWidth={0.03} />
            ))}
          </Group>
        );
      })}
    </Group>
  );
}

export function OverlayKey({ report }: { report: LinkReport }): ReactNode {
  if (report.openingPaths.length === 0) return null;
  return (
    <Key>
      <KeyEntry>{t('Each line on the board joins a pair that is open at the start.')}</KeyEntry>
    </Key>
  );
}

/** Stops short of the tiles' middles, to leave their pictures clear. */
function fromEdgeToEdge(path: readonly Point[]): Point[] {
  const toward = (end: Point, next: Point): Point => ({
    x: end.x + 0.3 * Math.sign(next.x - end.x),
    y: end.y + 0.3 * Math.sign(next.y - end.y),
  });
  const last = path.length - 1;
  return [toward(path[0], path[1]), ...path.slice(1, last), toward(path[last], path[last - 1])];
}
