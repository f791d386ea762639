import { createContext, use } from 'react';
import type { Geometry } from '../../shared/grid/geometry.ts';

export const GeometryContext = createContext<Geometry | null>(null);

/** Where cells lie on the canvas or stage that this node is drawn on. Its unit is the geometry's `UNIT_CELL`. */
export function useGeometry(): Geometry {
  const geometry = use(GeometryContext);
  if (!geometry) throw new Error('This node must be on the canvas or on a play stage');
  return geometry;
}
