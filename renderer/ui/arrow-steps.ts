import type { Point } from '../../shared/grid/grid.ts';

/** By `KeyboardEvent.key`. */
export const arrowSteps: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
