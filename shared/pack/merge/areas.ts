import type { Point, Rect } from '../../grid/grid.ts';
import { boundsOf, contains, forEachCell } from '../../grid/rect.ts';
import type { LevelFormat } from '../kind.ts';
import type { Level } from '../model.ts';
import { reframed } from '../reframe.ts';
import { comparable, differingMarkers, forEachDifference, specsOf } from './compare.ts';
import { bestFrame } from './frames.ts';

/** On a larger level, cells are gathered into blocks, so that there are at most this many across and down. */
const MOST_BLOCKS = 256;

/** Where `level` differs from another version of it, in its own cells. A cell that the other lacks differs. */
export function differingAreas(kind: LevelFormat, level: Level, other: Level): Rect[] {
  if (level.kind !== other.kind) return [];
  const [own, version] = comparable(kind, level, other);
  const isResized = own.width !== version.width || own.height !== version.height;
  const frame = isResized ? bestFrame(kind, version, own).frame : boundsOf(own);
  const aligned = isResized ? reframed(kind, version, frame) : version;

  const side = Math.ceil(Math.max(own.width, own.height) / MOST_BLOCKS);
  const blocks = Array.from({ length: Math.ceil(own.height / side) }, () => new Set<number>());
  const mark = ({ x, y }: Point): void => {
    if (contains(boundsOf(own), x, y)) blocks[Math.floor(y / side)].add(Math.floor(x / side));
  };
  for (const spec of specsOf(kind, [own, aligned])) {
    // A vertex shows in the four cells around it.
    const reach = spec.onVertices ? 1 : 0;
    forEachDifference(own, aligned, spec, (x, y) =>
      forEachCell({ x: x - reach, y: y - reach, width: 1 + reach, height: 1 + reach }, (x, y) => mark({ x, y })),
    );
  }
  const shared = { ...boundsOf(version), x: -frame.x, y: -frame.y };
  if (isResized) forEachCell(boundsOf(own), (x, y) => contains(shared, x, y) || mark({ x, y }));
  [...differingMarkers(own, aligned), ...differingMarkers(aligned, own)].forEach(mark);

  return rectanglesOf(blocks).map(({ x, y, width, height }) => ({
    x: x * side,
    y: y * side,
    width: width * side,
    height: height * side,
  }));
}

/** Merges each span of a row with the span above it, if both have the same ends. */
function rectanglesOf(rows: readonly ReadonlySet<number>[]): Rect[] {
  const rectangles: Rect[] = [];
  const lowest = new Map<number, Rect>();
  for (const [y, row] of rows.entries()) {
    for (const x of [...row].filter((column) => !row.has(column - 1))) {
      let width = 1;
      while (row.has(x + width)) width++;
      const above = lowest.get(x);
      const rectangle = above?.width === width && above.y + above.height === y ? above : { x, y, width, height: 0 };
      if (rectangle.height++ === 0) rectangles.push(rectangle);
      lowest.set(x, rectangle);
    }
  }
  return rectangles;
}
