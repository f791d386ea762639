import { useCallback, type ReactNode } from 'react';
import { UNIT_CELL } from '../../../shared/grid/geometry.ts';
import { cellAt, type Point, type Rect } from '../../../shared/grid/grid.ts';
import { boundsOf, cellRect, forEachCell, intersect } from '../../../shared/grid/rect.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import { contextOf } from '../../../shared/pack/context.ts';
import { isFenced, sidesAt } from '../../../shared/puzzles/terrain/play/steps.ts';
import type { WalkCosts } from '../../../shared/puzzles/terrain/play/walk-map.ts';
import { PixelShape } from '../../camera/PixelShape.tsx';
import { projectPoint, traceCells, type Projection } from '../../camera/projection.ts';
import { useDocument, useSession } from '../../session/context.ts';
import { readLevel } from '../../session/effort.ts';
import { findLevel } from '../../session/shown.ts';
import { useAnswer } from '../../session/use-answer.ts';

/** Fences would crowd smaller cells than this, in pixels. */
const FENCE_ZOOM = 8;

/** Tints the cells that a unit cannot enter, and draws the sides that it cannot cross. It waits for a stroke's end. */
export function BlockedOverlay({ level: { id }, visible }: { level: MapLevel; visible: Rect }): ReactNode {
  const level = useDocument(({ pack }) => findLevel(pack, id)) as MapLevel | undefined;
  const { workers } = useSession();
  const context = useDocument(({ pack }) => contextOf(pack));
  const { answer } = useAnswer(
    useCallback(
      async (signal: AbortSignal) =>
        level && { id: level.id, costs: await readLevel(workers, 'walkCosts', { level, context }, signal) },
      [workers, level, context],
    ),
  );
  const map = answer?.id === id ? answer.costs : undefined;
  if (!map) return null;
  const area = intersect(visible, boundsOf(map));
  const draw = (context: CanvasRenderingContext2D, projection: Projection): void => {
    drawClosedCells(context, projection, map, area);
    if (map.fences && projection.width >= FENCE_ZOOM) drawFences(context, projection, map, area);
  };
  return <PixelShape draw={draw} />;
}

/** Zoomed far out, one cell stands for those that share its pixels. */
function drawClosedCells(context: CanvasRenderingContext2D, projection: Projection, map: WalkCosts, area: Rect): void {
  const stride = Math.ceil(3 / projection.height);
  const right = area.x + area.width;
  context.beginPath();
  for (let y = area.y - (area.y % stride); y < area.y + area.height; y += stride) {
    for (let x = area.x - (area.x % stride); x < right; x += stride) {
      const left = x;
      while (x < right && !cellAt(map, x, y)) x += stride;
      if (x > left) traceCells(context, { x: left, y, width: Math.min(x, right) - left, height: stride }, projection);
    }
  }
  context.fillStyle = '#e5202a70';
  context.fill();
}

function drawFences(context: CanvasRenderingContext2D, projection: Projection, map: WalkCosts, area: Rect): void {
  const cornersAt = (x: number, y: number): Point[] => projection.geometry.outlineOf(cellRect({ x, y }), UNIT_CELL);
  context.beginPath();
  forEachCell(area, (x, y) => {
    for (const side of sidesAt(map, x, y)) {
      if (!isFenced(map, x, y, side.x, side.y)) continue;
      const others = cornersAt(x + side.x, y + side.y);
      cornersAt(x, y)
        .filter((corner) => others.some((other) => Math.hypot(corner.x - other.x, corner.y - other.y) < 0.1))
        .map((corner) => projectPoint(corner, projection))
        .forEach((end, index) => (index === 0 ? context.moveTo(end.x, end.y) : context.lineTo(end.x, end.y)));
    }
  });
  context.strokeStyle = '#e5202a';
  // Wider than the outline of an object that lies on it.
  context.lineWidth = Math.min(8 * devicePixelRatio, projection.width / 4);
  context.lineCap = 'round';
  context.stroke();
}
