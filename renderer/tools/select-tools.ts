import { SquareDashed, Wand } from 'lucide-react';
import { floodFill } from '../../shared/grid/flood.ts';
import type { Rect } from '../../shared/grid/grid.ts';
import { boundsOf, intersect, spanning } from '../../shared/grid/rect.ts';
import { hasCell, regionOf, spansOf, type Region } from '../../shared/grid/region.ts';
import { moveClip } from '../../shared/pack/clip.ts';
import type { Level } from '../../shared/pack/model.ts';
import { beginGesture } from '../state/document.ts';
import { brushesFor, chosenBrush } from './brushes.ts';
import { keepFloating, lift, putDown, type Lifted } from './floating.ts';
import { useTools } from './store.ts';
import { cellUnder, type Drag, type Pointer, type Tool } from './tool.ts';

const HINT = 'Shift adds · Right button takes away · Drag the selection to move it';

function select(areas: Rect[], before: Region | null, { shift, secondary }: Pointer): void {
  const kept = before && (shift || secondary) ? spansOf(before) : [];
  useTools.setState({ selection: secondary ? regionOf(kept, areas) : regionOf([...kept, ...areas]) });
}

/** A plain press on the selection moves it. */
function grab(level: Level, pressed: Pointer): Drag | undefined {
  const { selection } = useTools.getState();
  const start = cellUnder(pressed);
  if (!selection || pressed.shift || pressed.secondary || !hasCell(selection, start.x, start.y)) return undefined;
  const lifted = lift(level, selection);
  const gesture = beginGesture('Move selection');
  let moved: Lifted | null = null;
  return {
    move(pointer) {
      const cell = cellUnder(pointer);
      const to = { x: selection.x + cell.x - start.x, y: selection.y + cell.y - start.y };
      const { region } = (moved ?? lifted).clip;
      if (to.x === region.x && to.y === region.y) return;
      moved = gesture.apply((edit) => {
        edit.revert();
        return putDown(edit, level.id, lifted, moveClip(lifted.clip, to));
      });
      useTools.setState({ selection: moved.clip.region });
    },
    end() {
      gesture.commit();
      if (moved) keepFloating(moved);
    },
    cancel() {
      gesture.cancel();
      useTools.setState({ selection });
    },
  };
}

function marquee(level: Level, pressed: Pointer): Drag {
  const before = useTools.getState().selection;
  const start = cellUnder(pressed);
  let last = start;
  const move = (pointer: Pointer): void => {
    last = cellUnder(pointer);
    select([intersect(spanning(start, last), boundsOf(level))], before, pressed);
  };
  // A click away from a selection drops it, rather than selecting one cell.
  if (before && !pressed.shift && !pressed.secondary) useTools.setState({ selection: null });
  else move(pressed);
  return {
    move(pointer) {
      const { x, y } = cellUnder(pointer);
      if (x !== last.x || y !== last.y) move(pointer);
    },
    end: () => undefined,
    cancel: () => useTools.setState({ selection: before }),
  };
}

export const selectTool: Tool = {
  label: 'Select',
  icon: SquareDashed,
  shortcut: 'R',
  hint: HINT,
  spans: true,
  press: (level, pointer) => grab(level, pointer) ?? marquee(level, pointer),
};

export const wand: Tool = {
  label: 'Magic Wand',
  icon: Wand,
  shortcut: 'W',
  hint: HINT,
  spans: true,
  press(level, pointer) {
    const moving = grab(level, pointer);
    const brush = chosenBrush(brushesFor(level));
    if (!moving && brush)
      select(floodFill(level, cellUnder(pointer), brush.reader(level)), useTools.getState().selection, pointer);
    return moving;
  },
};
