import type { Compositor } from '../../shared/draw/compositor.ts';
import type { Bitmap, Look } from '../../shared/draw/scene.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { intersect, isEmpty, union } from '../../shared/grid/rect.ts';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { Level } from '../../shared/pack/model.ts';
import { applyPaint } from '../../shared/pack/paint.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { Intent } from '../tools/tool.ts';
import { affectedCells, detailFor } from './projection.ts';

export interface Patch {
  area: Rect;
  bitmap: Bitmap;
}

export interface PreviewView {
  compositor: Compositor;
  look: Look;
  visible: Rect;
  pixelsPerCell: number;
}

/** With the planes that previews have added, empty again, so that hovering does not allocate one on every move. */
let previewed: { of: Level['planes']; planes: Level['planes'] } | undefined;

/** Pictures of what a click would change. It makes the very edit, draws it, and takes it back before anyone can see. */
export function drawPreview(
  level: Level,
  { paint, marks }: Intent,
  { compositor, look, visible, pixelsPerCell }: PreviewView,
): Patch[] {
  const kind = kindOf(level);
  const edit = new LevelEdit(kind, {
    ...level,
    planes: previewed?.of === level.planes ? previewed.planes : level.planes,
  });
  try {
    applyPaint(edit, paint, marks);
    const scene = kind.scene(edit.level, compositor.art, look);
    const shown = intersect(visible, scene.bounds);
    const areas = merged(edit.takeDirty().map((area) => intersect(affectedCells(scene, area), shown)));
    return areas.map((area) => ({
      area,
      bitmap: compositor.draw(scene, { ...detailFor(scene, pixelsPerCell), area }),
    }));
  } finally {
    previewed = { of: level.planes, planes: edit.level.planes };
    edit.revert();
  }
}

/** Rectangles that cover the same cells and do not overlap. */
function merged(areas: readonly Rect[]): Rect[] {
  const apart: Rect[] = [];
  for (let area of areas.filter((candidate) => !isEmpty(candidate))) {
    const overlapping = (): number => apart.findIndex((other) => !isEmpty(intersect(other, area)));
    for (let index = overlapping(); index >= 0; index = overlapping()) area = union(area, apart.splice(index, 1)[0]);
    apart.push(area);
  }
  return apart;
}
