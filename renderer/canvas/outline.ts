import type { Rect } from '../../shared/grid/grid.ts';
import { hasCell, spansOf, type Region } from '../../shared/grid/region.ts';
import { projectPosition, type Projection } from '../camera/projection.ts';

/** The edge of a region's visible cells, in canvas pixels. */
export function outlineOf(region: Region, visible: Rect, projection: Projection): Path2D {
  const path = new Path2D();
  const segment = (edge: Rect): void => traceLine(path, edge, projection);
  for (const { x, y, width } of spansOf(region, visible)) {
    if (!hasCell(region, x - 1, y)) segment({ x, y, width: 0, height: 1 });
    if (!hasCell(region, x + width, y)) segment({ x: x + width, y, width: 0, height: 1 });
    for (const side of [0, 1]) {
      const neighbours = y + 2 * side - 1;
      let open = x;
      for (const covered of spansOf(region, { x, y: neighbours, width, height: 1 })) {
        if (covered.x > open) segment({ x: open, y: y + side, width: covered.x - open, height: 0 });
        open = covered.x + covered.width;
      }
      if (open < x + width) segment({ x: open, y: y + side, width: x + width - open, height: 0 });
    }
  }
  return path;
}

/** Adds the line from one corner of `line`, which is in cells, to the opposite one. */
export function traceLine(path: CanvasPath, line: Rect, projection: Projection): void {
  const from = projectPosition(line, projection);
  const to = projectPosition({ x: line.x + line.width, y: line.y + line.height }, projection);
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
