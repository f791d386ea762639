import { turnTile } from '../autotile/tile-ref.ts';
import { cellAt, type Rect } from '../grid/grid.ts';
import { turnGrid, turnRect, turnSize, type Orientation } from '../grid/orientation.ts';
import { boundsOf, cellRect, contains, intersect, isEmpty, union, unionOf } from '../grid/rect.ts';
import type { LevelFormat } from './kind.ts';
import type { Level, Plane } from './model.ts';
import { createPlane, planesOf, type PlaneSpec } from './plane.ts';

function mapPlanes(kind: LevelFormat, level: Level, change: (plane: Plane, spec: PlaneSpec) => Plane): Level['planes'] {
  return Object.fromEntries(planesOf(kind, level).map(({ spec, plane }) => [spec.name, change(plane, spec)]));
}

/**
 * A copy of the part of the level inside `frame`, which may reach outside the level. This resizes, crops, shifts and
 * clones.
 */
export function reframed(kind: LevelFormat, level: Level, frame: Rect = boundsOf(level)): Level {
  const planes = mapPlanes(kind, level, (plane, spec) => {
    const framed = createPlane(spec, frame);
    const kept = intersect({ ...frame, width: framed.width, height: framed.height }, boundsOf(plane));
    for (let y = kept.y; !isEmpty(kept) && y < kept.y + kept.height; y++) {
      const start = y * plane.width + kept.x;
      framed.cells.set(
        plane.cells.subarray(start, start + kept.width),
        (y - frame.y) * framed.width + kept.x - frame.x,
      );
    }
    return framed;
  });
  const markers = level.markers
    .filter(({ x, y }) => contains(frame, x, y))
    .map((marker) => ({ ...marker, x: marker.x - frame.x, y: marker.y - frame.y }));
  const settings = kind.contents?.reframed(level, frame) ?? level.settings;
  return { ...level, width: frame.width, height: frame.height, settings, planes, markers };
}

/** A flipped or rotated copy. */
export function turned(kind: LevelFormat, level: Level, orientation: Orientation): Level {
  const ofTiles = kind.contents?.tileOrientation(level, orientation) ?? orientation;
  const planes = mapPlanes(kind, level, (plane, spec) => {
    const result = turnGrid<Uint8Array | Uint32Array>(plane, orientation);
    const turnValue = spec.values === 'tiles' ? (tile: number) => turnTile(tile, ofTiles) : spec.turn?.bind(spec);
    if (turnValue) result.cells.forEach((value, index) => (result.cells[index] = turnValue(value, orientation)));
    return result;
  });
  const moved = planesOf(kind, level).map(
    ({ spec }) => [spec.turnsInto?.(orientation) ?? spec.name, planes[spec.name]] as const,
  );
  const markers = level.markers.map((marker) => {
    const { x, y } = turnRect(cellRect(marker), level, orientation);
    return { ...marker, x, y };
  });
  const settings = kind.contents?.turned(level, orientation) ?? level.settings;
  return { ...level, ...turnSize(level, orientation), settings, planes: Object.fromEntries(moved), markers };
}

/** The smallest rectangle that holds every cell with something on it. */
export function contentBounds(kind: LevelFormat, level: Level): Rect {
  let bounds = unionOf([...level.markers.map(cellRect), ...(kind.contents ? [kind.contents.bounds(level)] : [])]);
  for (const { spec, plane } of planesOf(kind, level)) {
    // A vertex shows in the cells on both sides of it.
    const reach = spec.onVertices ? 1 : 0;
    const isEmptyAt = (x: number, y: number): boolean => cellAt(plane, x, y) === (spec.empty ?? 0);
    for (let y = 0; y < plane.height; y++) {
      let left = 0;
      let right = plane.width;
      while (left < right && isEmptyAt(left, y)) left++;
      while (left < right && isEmptyAt(right - 1, y)) right--;
      if (left < right)
        bounds = union(bounds, { x: left - reach, y: y - reach, width: right - left + reach, height: 1 + reach });
    }
  }
  return intersect(bounds, boundsOf(level));
}
