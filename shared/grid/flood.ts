import type { Geometry } from './geometry.ts';
import { isInside, type Point, type Rect, type Size } from './grid.ts';

/** The cells that are connected to `start` by sides and have its value, as one-row spans. Empty past `maxCells`. */
export function floodFill(
  size: Size,
  start: Point,
  read: (x: number, y: number) => number,
  maxCells = Infinity,
): Rect[] {
  if (!isInside(size, start.x, start.y)) return [];
  const wanted = read(start.x, start.y);
  // Rows are allocated as they are reached, so a small fill is cheap on a huge map.
  const seen: (Uint8Array | undefined)[] = [];
  const isOpen = (x: number, y: number): boolean => isInside(size, x, y) && !seen[y]?.[x] && read(x, y) === wanted;
  const spans: Rect[] = [];
  const pending = [start];
  let cells = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { y } = next;
    if (!isOpen(next.x, y)) continue;
    let left = next.x;
    let right = next.x + 1;
    while (isOpen(left - 1, y)) left--;
    while (isOpen(right, y)) right++;
    cells += right - left;
    if (cells > maxCells) return [];
    (seen[y] ??= new Uint8Array(size.width)).fill(1, left, right);
    spans.push({ x: left, y, width: right - left, height: 1 });
    for (const row of [y - 1, y + 1]) {
      for (let x = left, wasOpen = false; x < right; x++) {
        const open = isOpen(x, row);
        if (open && !wasOpen) pending.push({ x, y: row });
        wasOpen = open;
      }
    }
  }
  return spans;
}

/** A slower flood fill for any geometry, in which two cells of a row need not share a side. */
export function floodNeighbours(
  size: Size,
  geometry: Geometry,
  start: Point,
  read: (x: number, y: number) => number,
  maxCells = Infinity,
): Rect[] {
  if (!isInside(size, start.x, start.y)) return [];
  const wanted = read(start.x, start.y);
  const rows = new Map<number, Uint8Array>();
  const pending = [start];
  let cells = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { x, y } = next;
    if (!isInside(size, x, y) || rows.get(y)?.[x] || read(x, y) !== wanted) continue;
    if (++cells > maxCells) return [];
    const row = rows.get(y) ?? new Uint8Array(size.width + 1);
    rows.set(y, row);
    row[x] = 1;
    pending.push(...geometry.neighboursOf(next));
  }
  const spans: Rect[] = [];
  for (const [y, row] of rows) {
    for (let x = row.indexOf(1); x >= 0;) {
      const end = row.indexOf(0, x);
      spans.push({ x, y, width: end - x, height: 1 });
      x = row.indexOf(1, end);
    }
  }
  return spans;
}
