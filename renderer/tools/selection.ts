import { turnTile } from '../../shared/autotile/tile-ref.ts';
import type { Point } from '../../shared/grid/grid.ts';
import { turnGrid, type Orientation } from '../../shared/grid/orientation.ts';
import { boundsOf, intersect, isEmpty } from '../../shared/grid/rect.ts';
import { fullRegion, regionOf, spansOf } from '../../shared/grid/region.ts';
import { clearRegion, moveClip, turnClip, type Clip } from '../../shared/pack/clip.ts';
import type { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { Level } from '../../shared/pack/model.ts';
import { contentBounds } from '../../shared/pack/reframe.ts';
import { reframeLevel, repair, turnLevel } from '../../shared/pack/reshape.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { editLevel, useDocument } from '../state/document.ts';
import { useEditor } from '../state/editor.ts';
import { notify } from '../ui/notify.ts';
import { brushContext, brushesFor, chosenBrush } from './brushes.ts';
import { lift, place } from './floating.ts';
import { useTools } from './store.ts';

// Most of these act on the selection, and on the whole level where there is none.

export function selectAll(level: Level): void {
  useTools.setState({ selection: fullRegion(boundsOf(level)), tool: 'select' });
}

export function invertSelection(level: Level): void {
  useTools.setState(({ selection }) => ({
    selection: regionOf([boundsOf(level)], selection ? spansOf(selection) : []),
  }));
}

export function deselect(): void {
  useTools.setState({ selection: null });
}

export function clearSelection(level: Level, label: string): void {
  const region = useTools.getState().selection ?? fullRegion(boundsOf(level));
  editLevel(label, level.id, (edit) => {
    clearRegion(edit, region);
    repair(edit, region, useDocument.getState().pack.tilesets);
  });
}

/** With a stamp in hand and nothing selected, it is the stamp that turns. */
export function turn(level: Level, label: string, orientation: Orientation): void {
  const { stamp } = useEditor.getState();
  if (stamp && !useTools.getState().selection && chosenBrush(brushesFor(level))?.sample) {
    const turned = turnGrid(stamp, orientation);
    return useEditor.setState({ stamp: { ...turned, cells: turned.cells.map((tile) => turnTile(tile, orientation)) } });
  }
  transform(
    level,
    label,
    (clip) => turnClip(clip, orientation),
    (edit) => turnLevel(edit, orientation),
  );
}

export function shift(level: Level, { x, y }: Point): void {
  transform(
    level,
    'Shift',
    (clip) => moveClip(clip, { x: clip.region.x + x, y: clip.region.y + y }),
    (edit) => reframeLevel(edit, { ...boundsOf(level), x: -x, y: -y }, useDocument.getState().pack.tilesets),
  );
}

export function invert(level: Level): void {
  const { selection } = useTools.getState();
  editLevel('Invert', level.id, (edit) => {
    const context = brushContext();
    for (const area of selection ? spansOf(selection, boundsOf(level)) : [boundsOf(level)]) {
      kindOf(level).editing.invert?.(edit, area, context);
    }
  });
}

export function crop(level: Level, label: string, frame = contentBounds(level)): void {
  const inside = intersect(frame, boundsOf(level));
  if (isEmpty(inside)) return notify('There is nothing to crop to.');
  if (inside.width === level.width && inside.height === level.height) return notify('There is nothing to crop away.');
  if (editLevel(label, level.id, (edit) => reframeLevel(edit, inside, useDocument.getState().pack.tilesets)))
    deselect();
}

function transform(
  level: Level,
  label: string,
  ofSelection: (clip: Clip) => Clip,
  ofLevel: (edit: LevelEdit) => void,
): void {
  const { selection } = useTools.getState();
  if (selection) {
    const lifted = lift(level, selection);
    place(label, level.id, lifted, ofSelection(lifted.clip));
  } else {
    editLevel(label, level.id, ofLevel);
  }
}
