import type { ReactNode } from 'react';
import { unpackCorners, type Pattern } from '../../../shared/autotile/patterns.ts';
import type { AutoSet } from '../../../shared/autotile/sheet.ts';
import { terrainName } from '../../../shared/autotile/layouts/terrains.ts';
import { CornersMark, NeighboursMark } from '../editor/marks.tsx';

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

/** For a corner set it marks the corners that hold the `inner` terrain. */
export function PatternMark({ set, pattern, inner }: { set: AutoSet; pattern: Pattern; inner: number }): ReactNode {
  if (set.type !== 'corner') return <NeighboursMark neighbours={pattern} />;
  return <CornersMark filled={unpackCorners(pattern).map((terrain) => terrain === inner)} />;
}
