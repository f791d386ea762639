import { cellAt, type Grid, type Point, type Rect } from './grid.ts';
import { intersect, isEmpty, unionOf } from './rect.ts';

/** Any set of cells: a mask, placed at x, y. */
export interface Region extends Point, Grid {}

/** The cells of `areas`, less those of `holes`; null if none are left. */
export function regionOf(areas: readonly Rect[], holes: readonly Rect[] = []): Region | null {
  const bounds = unionOf(areas);
  if (isEmpty(bounds)) return null;
  const region = { ...bounds, cells: new Uint8Array(bounds.width * bounds.height) };
  const fill = (area: Rect, value: number): void => {
    const { x, y, width, height } = intersect(area, bounds);
    for (let row = y; row < y + height; row++) {
      const start = (row - bounds.y) * bounds.width + x - bounds.x;
      region.cells.fill(value, start, start + width);
    }
  };
  for (const area of areas) fill(area, 1);
  for (const hole of holes) fill(hole, 0);
  return holes.length > 0 ? regionOf(spansOf(region)) : region;
}

export function fullRegion({ x, y, width, height }: Rect): Region {
  return { x, y, width, height, cells: new Uint8Array(width * height).fill(1) };
}

export function hasCell(region: Region, x: number, y: number): boolean {
  return cellAt(region, x - region.x, y - region.y) !== 0;
}

/** The region's cells inside `area`, as one-row spans. */
export function spansOf(region: Region, area: Rect = region): Rect[] {
  const { x, y, width, height } = intersect(area, region);
  const spans: Rect[] = [];
  for (let row = y; row < y + height; row++) {
    const start = (row - region.y) * region.width + x - region.x;
    const cells = region.cells.subarray(start, start + width);
    for (let from = cells.indexOf(1); from >= 0;) {
      const gap = cells.indexOf(0, from);
      const to = gap < 0 ? width : gap;
      spans.push({ x: x + from, y: row, width: to - from, height: 1 });
      from = cells.indexOf(1, to);
    }
  }
  return spans;
}
