import type { Geometry } from './geometry.ts';
import type { Point, Rect, Size } from './grid.ts';
import { boundsOfPoints, isEmpty } from './rect.ts';

/** Tiled's terms for a map in which every other row or column is shifted by half a cell. */
export interface Stagger {
  /** `y` shifts rows, and `x` columns. */
  axis: 'x' | 'y';
  /** Which of them are shifted. */
  index: 'odd' | 'even';
  /** For hexagons, the length in pixels of the sides that run along the axis. Without it, the cells are diamonds. */
  side?: number;
}

const known = new Map<string, Geometry>();

/** `cell` is the map's own cell size, which `side` is measured against. Equal arguments give the same object. */
export function staggeredGeometry({ axis, index, side }: Stagger, cell: Size): Geometry {
  const key = [axis, index, side, cell.width, cell.height].join();
  const rows = (size: Size): Geometry => shiftedRows(index, side, size);
  const geometry = known.get(key) ?? (axis === 'y' ? rows(cell) : shiftedColumns(rows(swapSize(cell)), index));
  known.set(key, geometry);
  return geometry;
}

function isShifted(line: number, index: Stagger['index']): boolean {
  return (line & 1) === (index === 'odd' ? 1 : 0);
}

function shiftedRows(index: Stagger['index'], side: number | undefined, native: Size): Geometry {
  // As in Tiled, lengths are rounded down to whole pixels. They are stored as fractions of a cell, so they work at any
  // zoom.
  const [evenWidth, evenHeight] = [native.width, native.height].map((length) => Math.max(2, length & ~1));
  const straight = Math.min(evenHeight, side ?? 0);
  const across = evenWidth / native.width;
  const tall = evenHeight / native.height;
  /** The height of a cell's pointed top. */
  const cap = Math.floor((evenHeight - straight) / 2) / native.height;
  const pitch = cap + straight / native.height;
  const leftOf = (x: number, y: number): number => (isShifted(y, index) ? x + 0.5 : x) * across;
  /** A point on a cell, in cell sizes from the top left of its box. */
  const pointOn = (x: number, y: number, right: number, down: number, cell: Size): Point => ({
    x: (leftOf(x, y) + right) * cell.width,
    y: (y * pitch + down) * cell.height,
  });

  function outlineOf(area: Rect, cell: Size): Point[] {
    const [right, bottom] = [area.x + area.width - 1, area.y + area.height - 1];
    const points: Point[] = [];
    const add = (x: number, y: number, ...corners: [right: number, down: number][]): void => {
      for (const corner of corners) points.push(pointOn(x, y, ...corner, cell));
    };
    for (let x = area.x; x <= right; x++) add(x, area.y, [0, cap], [across / 2, 0]);
    for (let y = area.y; y <= bottom; y++) add(right, y, [across, cap], [across, pitch]);
    for (let x = right; x >= area.x; x--) add(x, bottom, [across, pitch], [across / 2, pitch + cap]);
    for (let y = bottom; y >= area.y; y--) add(area.x, y, [0, pitch], [0, cap]);
    // Neighbouring cells share corners, and a diamond's straight sides have no length.
    return points.filter((point, at) => !isSamePoint(point, points[(at + 1) % points.length]));
  }

  return {
    name: side === undefined ? 'staggered' : 'hexagonal',
    outlineOf,
    toPixels({ x, y }, cell) {
      const [column, row] = [Math.floor(x), Math.floor(y)];
      return pointOn(column, row, (x - column) * across, (y - row) * (pitch + cap), cell);
    },
    toCells(point, cell) {
      const [x, y] = [point.x / cell.width, point.y / cell.height];
      const inRow = (row: number): Point => ({
        x: (x - leftOf(0, row)) / across,
        y: row + (y - row * pitch) / (pitch + cap),
      });
      const row = Math.floor(y / pitch);
      const fromMiddle = Math.abs(inRow(row).x - Math.floor(inRow(row).x) - 0.5);
      // Beside a cell's pointed top lies the row above.
      return inRow(y - row * pitch < 2 * fromMiddle * cap ? row - 1 : row);
    },
    boxOf(area, cell) {
      if (isEmpty(area)) return { ...pointOn(area.x, area.y, 0, 0, cell), width: 0, height: 0 };
      const [right, bottom] = [area.x + area.width - 1, area.y + area.height - 1];
      const second = Math.min(area.y + 1, bottom);
      return boundsOfPoints(
        [area.y, second, bottom].flatMap((y) => [
          pointOn(area.x, y, 0, 0, cell),
          pointOn(right, y, across, pitch + cap, cell),
        ]),
      );
    },
    cellsIn(box, cell) {
      const x = Math.floor(box.x / cell.width / across - 1);
      const y = Math.floor((box.y / cell.height - 1) / pitch);
      const right = Math.ceil((box.x + box.width) / cell.width / across);
      const bottom = Math.ceil((box.y + box.height) / cell.height / pitch) + 1;
      return { x, y, width: right - x, height: bottom - y };
    },
    forEachBox(area, { width, height }, visit) {
      for (let y = area.y; y < area.y + area.height; y++) {
        const top = (y * pitch + tall - 1) * height;
        for (let x = area.x; x < area.x + area.width; x++) visit(x, y, leftOf(x, y) * width, top);
      }
    },
    neighboursOf({ x, y }) {
      const left = isShifted(y, index) ? x : x - 1;
      const aslant = [y - 1, y + 1].flatMap((row) => [left, left + 1].map((column) => ({ x: column, y: row })));
      return straight > 0 ? [...aslant, { x: x - 1, y }, { x: x + 1, y }] : aslant;
    },
  };
}

/** The same layout, mirrored about its diagonal. */
function shiftedColumns(rows: Geometry, index: Stagger['index']): Geometry {
  return {
    name: rows.name,
    toPixels: (position, cell) => swapPoint(rows.toPixels(swapPoint(position), swapSize(cell))),
    toCells: (point, cell) => swapPoint(rows.toCells(swapPoint(point), swapSize(cell))),
    boxOf: (area, cell) => swapRect(rows.boxOf(swapRect(area), swapSize(cell))),
    cellsIn: (box, cell) => swapRect(rows.cellsIn(swapRect(box), swapSize(cell))),
    outlineOf: (area, cell) => rows.outlineOf(swapRect(area), swapSize(cell)).map(swapPoint).reverse(),
    neighboursOf: (cell) => rows.neighboursOf(swapPoint(cell)).map(swapPoint),
    forEachBox(area, cell, visit) {
      const [origin, next] = [0, 2].map((line) => swapPoint(rows.toPixels({ x: line, y: line }, swapSize(cell))));
      const [pitch, down] = [(next.x - origin.x) / 2, (next.y - origin.y) / 2];
      for (let y = area.y; y < area.y + area.height; y++) {
        // A row zigzags, and its lower half is in front.
        for (const isLower of [false, true]) {
          const first = isShifted(area.x, index) === isLower ? area.x : area.x + 1;
          const top = (y + (isLower ? 1.5 : 1)) * down - cell.height;
          for (let x = first; x < area.x + area.width; x += 2) visit(x, y, x * pitch, top);
        }
      }
    },
  };
}

function isSamePoint(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1e-6;
}

function swapPoint({ x, y }: Point): Point {
  return { x: y, y: x };
}

function swapSize({ width, height }: Size): Size {
  return { width: height, height: width };
}

function swapRect(area: Rect): Rect {
  return { ...swapPoint(area), ...swapSize(area) };
}
