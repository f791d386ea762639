import type { ReactNode } from 'react';
import { CORNERS, NEIGHBOURS } from '../../../shared/autotile/patterns.ts';
import type { Point } from '../../../shared/grid/grid.ts';

// Diagrams of what a tile has to show, in a unit square and in the current colour.

function Cells({ across, cells }: { across: number; cells: readonly Point[] }): ReactNode {
  return (
    <g transform={`scale(${1 / across})`} fill="currentColor">
      <rect width={across} height={across} opacity={0.18} />
      <path d={cells.map(({ x, y }) => `M${x} ${y}h1v1h-1Z`).join('')} />
    </g>
  );
}

/** `filled` runs clockwise from the top left. */
export function CornersMark({ filled }: { filled: readonly boolean[] }): ReactNode {
  return <Cells across={2} cells={CORNERS.filter((_, corner) => filled[corner])} />;
}

export function NeighboursMark({ neighbours }: { neighbours: number }): ReactNode {
  const cells = [{ x: 0, y: 0 }, ...NEIGHBOURS.filter((_, bit) => neighbours & (1 << bit))];
  return <Cells across={3} cells={cells.map(({ x, y }) => ({ x: x + 1, y: y + 1 }))} />;
}
