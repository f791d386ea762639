import type { ReactNode } from 'react';
import { CORNERS, NEIGHBOURS, unpackCorners, type Pattern } from '../../../shared/autotile/patterns.ts';
import type { AutoSet } from '../../../shared/autotile/sheet.ts';
import { terrainName } from '../../../shared/autotile/layouts/terrains.ts';

const directions = ['top', 'top right', 'right', 'bottom right', 'bottom', 'bottom left', 'left', 'top left'];
const cornerNames = ['top left', 'top right', 'bottom right', 'bottom left'];

export function describePattern(set: AutoSet, pattern: Pattern): string {
  if (set.type !== 'corner') {
    return pattern ? `Joins ${directions.filter((_, bit) => pattern & (1 << bit)).join(', ')}` : 'Alone';
  }
  const corners = unpackCorners(pattern);
  const terrains = [...new Set(corners)];
  if (terrains.length === 1) return `Solid ${terrainName(set, corners[0])}`;
  const where = (terrain: number): string => cornerNames.filter((_, corner) => corners[corner] === terrain).join(', ');
  return terrains.map((terrain) => `${terrainName(set, terrain)} at ${where(terrain)}`).join('; ');
}

/** A diagram of a pattern, in a unit square. */
export function PatternMark({ set, pattern }: { set: AutoSet; pattern: Pattern }): ReactNode {
  if (set.type === 'corner') {
    return unpackCorners(pattern).map((terrain, corner) => {
      const { x, y } = CORNERS[corner];
      const fill = set.terrains.at(terrain)?.color ?? 'none';
      return <rect key={corner} x={x / 2} y={y / 2} width={0.5} height={0.5} fill={fill} />;
    });
  }
  const cells = [{ x: 0, y: 0 }, ...NEIGHBOURS.filter((_, bit) => pattern & (1 << bit))];
  return (
    <g transform={`scale(${1 / 3})`} fill="currentColor">
      <rect width={3} height={3} opacity={0.16} />
      <path d={cells.map(({ x, y }) => `M${x + 1} ${y + 1}h1v1h-1Z`).join('')} />
    </g>
  );
}
