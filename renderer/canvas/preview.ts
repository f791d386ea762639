import type { Compositor } from '../../shared/draw/compositor.ts';
import type { Look } from '../../shared/draw/scene.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { intersect, mergeOverlapping, unionOf } from '../../shared/grid/rect.ts';
import type { PackArt } from '../../shared/pack/context.ts';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { Level } from '../../shared/pack/model.ts';
import { applyPaint } from '../../shared/pack/paint.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { contextOf } from '../art/canvas.ts';
import type { Intent } from '../tools/tool.ts';
import { affectedCells, detailFor } from '../camera/projection.ts';
import { drawBriefly } from '../camera/scratch.ts';

export interface Patch {
  area: Rect;
  /** Where its pixels are on `previewSheet`. */
  source: Rect;
}

export interface PreviewView {
  art: PackArt;
  compositor: Compositor;
  look: Look;
  visible: Rect;
  pixelsPerCell: number;
}

/** Holds the latest preview's patches, one under another. */
export const previewSheet = new OffscreenCanvas(1, 1);

/** With the planes that previews have added, empty again, so that hovering does not allocate one on every move. */
let previewed: { of: Level['planes']; planes: Level['planes'] } | undefined;

/** Pictures of what a click would change. It makes the very edit, draws it, and takes it back before anyone can see. */
export function drawPreview(
  level: Level,
  { paint, marks }: Intent,
  { art, compositor, look, visible, pixelsPerCell }: PreviewView,
): Patch[] {
  const kind = kindOf(level);
  const edit = new LevelEdit(kind, {
    ...level,
    planes: previewed?.of === level.planes ? previewed.planes : level.planes,
  });
  try {
    applyPaint(edit, paint, marks);
    const scene = sceneOf(edit.level, art, look);
    const shown = intersect(visible, scene.bounds);
    const areas = mergeOverlapping(edit.takeDirty().map((area) => intersect(affectedCells(scene, area), shown)));
    const { cell, stride } = detailFor(scene, pixelsPerCell);
    let y = 0;
    const patches = areas.map((area): Patch => {
      const width = Math.ceil(area.width / stride) * cell.width;
      const source = { x: 0, y, width, height: Math.ceil(area.height / stride) * cell.height };
      y += source.height;
      return { area, source };
    });
    const needed = unionOf(patches.map(({ source }) => source));
    if (needed.width > previewSheet.width) previewSheet.width = needed.width;
    if (needed.height > previewSheet.height) previewSheet.height = needed.height;
    for (const { area, source } of patches) {
      contextOf(previewSheet).putImageData(drawBriefly(compositor, scene, { cell, stride, area }), source.x, source.y);
    }
    return patches;
  } finally {
    previewed = { of: level.planes, planes: edit.level.planes };
    edit.revert();
  }
}
