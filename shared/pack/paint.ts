import type { Point, Rect, Size } from '../grid/grid.ts';
import { FLIP_X, FLIP_Y, turnRect, type Orientation } from '../grid/orientation.ts';
import { boundsOf, cellRect, intersect, isEmpty } from '../grid/rect.ts';
import { spansOf, type Region } from '../grid/region.ts';
import type { Brush } from './brush.ts';
import type { LevelEdit } from './level-edit.ts';

/** The copies that each kind of live symmetry adds to a stroke. */
export const symmetries = {
  none: [],
  leftRight: [FLIP_X],
  topBottom: [FLIP_Y],
  both: [FLIP_X, FLIP_Y, FLIP_X | FLIP_Y],
  halfTurn: [FLIP_X | FLIP_Y],
} satisfies Record<string, Orientation[]>;

export type Symmetry = keyof typeof symmetries;

export interface Paint {
  brush: Brush;
  erase: boolean;
  /** Where the gesture began. */
  origin: Point;
  symmetry: Symmetry;
  /** The marks are vertices, for a brush that can paint half cells. */
  onVertices: boolean;
  /** Paint stays inside it. */
  selection: Region | null;
}

/** Applies a brush to what a tool has marked. The hover preview and the click both come through here. */
export function applyPaint(edit: LevelEdit, paint: Paint, marks: readonly Rect[]): void {
  const target = (paint.onVertices && paint.brush.onVertices) || paint.brush;
  for (const { mirror, areas } of mirroredMarks(edit.level, paint, marks)) {
    const { x, y } = turnRect(cellRect(paint.origin), latticeOf(edit.level, paint), mirror);
    for (const area of areas) {
      if (paint.erase) target.erase(edit, area);
      else target.paint(edit, area, { origin: { x, y }, mirror });
    }
  }
}

/**
 * The marks and their mirror images, clipped. The stroke itself comes last, so that it wins where it overlaps its
 * mirror image.
 */
export function mirroredMarks(
  level: Size,
  paint: Paint,
  marks: readonly Rect[],
): { mirror: Orientation; areas: Rect[] }[] {
  const { brush, symmetry, selection } = paint;
  const lattice = latticeOf(level, paint);
  return [...(brush.single ? [] : symmetries[symmetry]), 0].map((mirror) => ({
    mirror,
    areas: marks
      .map((mark) => intersect(turnRect(mark, lattice, mirror), boundsOf(lattice)))
      .flatMap((area) => (selection ? spansOf(selection, area) : [area]))
      .filter((area) => !isEmpty(area)),
  }));
}

function latticeOf({ width, height }: Size, { onVertices }: Paint): Size {
  return onVertices ? { width: width + 1, height: height + 1 } : { width, height };
}
