import { shallowEqual } from 'fast-equals';
import type { Compositor } from '../../shared/draw/compositor.ts';
import { colorTile, type Look, type Scene, type TileLayer } from '../../shared/draw/scene.ts';
import { UNIT_CELL } from '../../shared/grid/geometry.ts';
import { isInside, type Point, type Rect } from '../../shared/grid/grid.ts';
import { intersect, isEmpty, mergeOverlapping, unionOf } from '../../shared/grid/rect.ts';
import { focused, type Focus } from '../../shared/map/focus.ts';
import type { PackArt } from '../../shared/pack/context.ts';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { Level } from '../../shared/pack/model.ts';
import { applyPaint } from '../../shared/pack/paint.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { sceneOf } from '../../shared/puzzles/scene.ts';
import { contextOf } from '../art/canvas.ts';
import type { Intent } from '../tools/tool.ts';
import { affectedArea, alignArea, detailFor, pixelsAt } from '../camera/projection.ts';
import { drawToScratch } from '../camera/scratch.ts';

export interface Patch {
  /** A part of the plane. */
  area: Rect;
  /** Where its pixels are on `previewSheet`. */
  source: Rect;
}

export interface PreviewView {
  art: PackArt;
  compositor: Compositor;
  look: Look;
  visible: Rect;
  /** The point of the plane in the middle of the view, and the ids of the layers that are shown without parallax. */
  middle: Point;
  steady: readonly string[];
  focus?: Focus;
  pixelsPerCell: number;
}

/** Holds the latest preview's patches, one under another. */
export const previewSheet = new OffscreenCanvas(1, 1);

/** Keeps the planes that previews have added, cleared again, so that hovering does not allocate one on every move. */
let previewed: { of: Level['planes']; planes: Level['planes'] } | undefined;

/** Pictures of what a click would change. It makes the real edit, draws it, and reverts it at once. */
export function drawPreview(
  level: Level,
  { paint, marks }: Intent,
  { art, compositor, look, visible, middle, steady, focus, pixelsPerCell }: PreviewView,
): Patch[] {
  const kind = kindOf(level);
  const edit = new LevelEdit(kind, {
    ...level,
    planes: previewed?.of === level.planes ? previewed.planes : level.planes,
  });
  try {
    applyPaint(edit, paint, marks);
    if (edit.finish().length === 0 && shallowEqual(edit.level, edit.original)) return [];
    const scene = asShown(focused(sceneOf(edit.level, art, look), focus), steady);
    const { cell, parallaxOrigin = { x: 0, y: 0 } } = scene;
    const view = { x: middle.x * cell.width - parallaxOrigin.x, y: middle.y * cell.height - parallaxOrigin.y };
    const detail = detailFor(scene, pixelsPerCell);
    const shown = scene.geometry.boxOf(visible, UNIT_CELL);
    const changed = edit.takeDirty().map((cells) => intersect(affectedArea(scene, cells), shown));
    const areas = mergeOverlapping(changed.filter((area) => !isEmpty(area)).map((area) => alignArea(area, detail)));
    let y = 0;
    const patches = areas.map((area): Patch => {
      const source = { ...pixelsAt(area, detail), x: 0, y };
      y += source.height;
      return { area, source };
    });
    const needed = unionOf(patches.map(({ source }) => source));
    if (needed.width > previewSheet.width) previewSheet.width = needed.width;
    if (needed.height > previewSheet.height) previewSheet.height = needed.height;
    for (const { area, source } of patches) {
      const image = drawToScratch(compositor, scene, { ...detail, view, box: pixelsAt(area, detail) });
      contextOf(previewSheet).putImageData(image, source.x, source.y);
    }
    return patches;
  } finally {
    previewed = { of: level.planes, planes: edit.level.planes };
    edit.revert();
  }
}

/** The scene with its background as a layer, and without parallax on the `steady` layers. */
function asShown(scene: Scene, steady: readonly string[]): Scene {
  const { background, bounds } = scene;
  const layers = scene.layers.map((layer) =>
    steady.includes(layer.id ?? '') ? { ...layer, parallax: undefined } : layer,
  );
  if (!background) return { ...scene, layers };
  const keyAt = (x: number, y: number): number => Number(isInside(bounds, x, y));
  const behind: TileLayer = { name: '', role: 'backdrop', keyAt, tile: () => colorTile(background) };
  return { ...scene, layers: [behind, ...layers] };
}
