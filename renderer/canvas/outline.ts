import { UNIT_CELL } from '../../shared/grid/geometry.ts';
import type { Point, Rect } from '../../shared/grid/grid.ts';
import { cellRect, forEachCell, intersect } from '../../shared/grid/rect.ts';
import { hasCell, spansOf, type Region } from '../../shared/grid/region.ts';
import { between, hasStraightRows, middlePoint } from '../camera/cells.ts';
import { projectPoint, projectPosition, type Projection } from '../camera/projection.ts';

/** Below this many pixels to a cell, there are too many cells to follow the zigzag of their sides. */
const FINEST_ZIGZAG = 12;
const COARSE_FROM_CELLS = 1024 * 1024;

/** The edge of a region's visible cells, in canvas pixels. */
export function outlineOf(region: Region, visible: Rect, projection: Projection): Path2D {
  const path = new Path2D();
  (showsZigzag(projection) ? traceOuterSides : traceSpanEdges)(path, region, visible, projection);
  return path;
}

export function showsZigzag({ geometry, width }: Projection): boolean {
  return !hasStraightRows(geometry) && width >= FINEST_ZIGZAG * devicePixelRatio;
}

/** Cell by cell, for any shape of cell. */
export function traceOuterSides(path: CanvasPath, region: Region, visible: Rect, projection: Projection): void {
  const { geometry } = projection;
  const isOutside = ({ x, y }: Point): boolean => !hasCell(region, Math.floor(x), Math.floor(y));
  const traceCell = (cell: Point): void => {
    if (!geometry.neighboursOf(cell).some(isOutside)) return;
    const corners = geometry.outlineOf(cellRect(cell), UNIT_CELL);
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % corners.length];
      const beyond = between(middlePoint(geometry, cell), between(from, to, 0.5), 1.5);
      if (isOutside(geometry.toCells(beyond, UNIT_CELL))) {
        traceSegment(path, projectPoint(from, projection), projectPoint(to, projection));
      }
    });
  };
  for (const span of spansOf(region, visible)) forEachCell(span, (x, y) => traceCell({ x, y }));
}

/** When a huge region is zoomed out, one row is drawn for all the rows that share its pixels. */
function rowsAtOnce({ cells }: Region, { height }: Projection): number {
  return cells.length > COARSE_FROM_CELLS ? Math.max(1, Math.floor(2 / height)) : 1;
}

/** The region's visible cells, as finely as the zoom shows them. */
export function shownSpans(region: Region, visible: Rect, projection: Projection): Rect[] {
  const rows = rowsAtOnce(region, projection);
  const area = intersect(region, visible);
  const spans: Rect[] = [];
  for (let y = area.y - ((area.y - region.y) % rows); y < area.y + area.height; y += rows) {
    const height = Math.min(rows, region.y + region.height - y);
    for (const span of spansOf(region, { ...area, y, height: 1 })) spans.push({ ...span, height });
  }
  return spans;
}

/** Span by span, which is much quicker. It is exact where rows are straight. */
export function traceSpanEdges(path: CanvasPath, region: Region, visible: Rect, projection: Projection): void {
  const segment = (edge: Rect): void => traceLine(path, edge, projection);
  const rows = rowsAtOnce(region, projection);
  for (const { x, y, width, height } of shownSpans(region, visible, projection)) {
    if (!hasCell(region, x - 1, y)) segment({ x, y, width: 0, height });
    if (!hasCell(region, x + width, y)) segment({ x: x + width, y, width: 0, height });
    for (const side of [0, height]) {
      const neighbours = side === 0 ? y - rows : y + rows;
      let open = x;
      for (const covered of spansOf(region, { x, y: neighbours, width, height: 1 })) {
        if (covered.x > open) segment({ x: open, y: y + side, width: covered.x - open, height: 0 });
        open = covered.x + covered.width;
      }
      if (open < x + width) segment({ x: open, y: y + side, width: x + width - open, height: 0 });
    }
  }
}

/** Adds the line from one corner of `line`, which is in cells, to the opposite one. */
export function traceLine(path: CanvasPath, line: Rect, projection: Projection): void {
  const end = { x: line.x + line.width, y: line.y + line.height };
  traceSegment(path, projectPosition(line, projection), projectPosition(end, projection));
}

function traceSegment(path: CanvasPath, from: Point, to: Point): void {
  path.moveTo(from.x, from.y);
  path.lineTo(to.x, to.y);
}

/** A light line on a dark one shows on any art. */
export function strokeOutline(context: CanvasRenderingContext2D, path: Path2D, color: string, weight = 1): void {
  context.lineCap = 'square';
  context.lineWidth = (weight + 2) * devicePixelRatio;
  context.strokeStyle = '#10121ab0';
  context.stroke(path);
  context.lineWidth = weight * devicePixelRatio;
  context.strokeStyle = color;
  context.stroke(path);
}
