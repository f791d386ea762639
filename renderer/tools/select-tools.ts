import { SquareDashed, Wand } from 'lucide-react';
import type { Rect } from '../../shared/grid/grid.ts';
import { boundsOf, intersect, spanning } from '../../shared/grid/rect.ts';
import { hasCell, regionOf, spansOf, type Region } from '../../shared/grid/region.ts';
import { isMap } from '../../shared/map/format.ts';
import { alikeCells, shapeKeepingStep } from '../../shared/map/spread.ts';
import { msg } from '../../shared/messages.ts';
import { moveClip } from '../../shared/pack/clip.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { EditorSession } from '../session/session.ts';
import { brushesFor, chosenBrush } from './brushes.ts';
import { keepFloating, lift, putDown, type Lifted } from './floating.ts';
import { toolsOf } from './store.ts';
import { cellUnder, type Drag, type Pointer, type Tool } from './tool.ts';

const HINT = msg('Shift adds · Right button takes away · Drag the selection to move it');

function select(session: EditorSession, areas: Rect[], before: Region | null, { shift, secondary }: Pointer): void {
  const kept = before && (shift || secondary) ? spansOf(before) : [];
  toolsOf(session).set({ selection: secondary ? regionOf(kept, areas) : regionOf([...kept, ...areas]) });
}

/** A plain press on the selection moves it. */
function grab(session: EditorSession, level: Level, pressed: Pointer): Drag | undefined {
  const { selection } = toolsOf(session).state;
  const start = cellUnder(pressed);
  if (!selection || pressed.shift || pressed.secondary || !hasCell(selection, start.x, start.y)) return undefined;
  const lifted = lift(session, level, selection);
  if (!lifted) return { move: () => undefined, end: () => undefined, cancel: () => undefined };
  const gesture = session.document.begin(msg('Move selection'));
  let moved: Lifted | null = null;
  return {
    move(pointer) {
      const cell = cellUnder(pointer);
      const step = shapeKeepingStep(level, { x: cell.x - start.x, y: cell.y - start.y });
      const to = { x: selection.x + step.x, y: selection.y + step.y };
      const { region } = (moved ?? lifted).clip;
      if (to.x === region.x && to.y === region.y) return;
      moved = gesture.apply((edit) => {
        edit.revert();
        return putDown(edit, level.id, lifted, moveClip(lifted.clip, to));
      });
      toolsOf(session).set({ selection: moved.clip.region });
    },
    end() {
      gesture.commit();
      if (moved) keepFloating(session, moved, lifted);
    },
    cancel() {
      gesture.cancel();
      toolsOf(session).set({ selection });
    },
  };
}

function marquee(session: EditorSession, level: Level, pressed: Pointer): Drag {
  const before = toolsOf(session).state.selection;
  const start = cellUnder(pressed);
  let last = start;
  const move = (pointer: Pointer): void => {
    last = cellUnder(pointer);
    select(session, [intersect(spanning(start, last), boundsOf(level))], before, pressed);
  };
  // A click away from a selection drops it, rather than selecting one cell.
  if (before && !pressed.shift && !pressed.secondary) toolsOf(session).set({ selection: null });
  else move(pressed);
  return {
    move(pointer) {
      const { x, y } = cellUnder(pointer);
      if (x !== last.x || y !== last.y) move(pointer);
    },
    end: () => undefined,
    cancel: () => toolsOf(session).set({ selection: before }),
  };
}

export const selectTool: Tool = {
  label: msg('Select'),
  icon: SquareDashed,
  shortcut: 'R',
  hint: HINT,
  spans: true,
  press: (session, level, pointer) => grab(session, level, pointer) ?? marquee(session, level, pointer),
};

export const wand: Tool = {
  label: msg('Magic Wand'),
  icon: Wand,
  shortcut: 'W',
  hint: HINT,
  spans: true,
  press(session, level, pointer) {
    const moving = grab(session, level, pointer);
    const chosen = chosenBrush(session, level);
    // A marker's brush sees nearly every cell of a map as alike.
    const brush = chosen?.single && isMap(level) ? brushesFor(session, level).at(0) : chosen;
    if (!moving && brush)
      select(
        session,
        alikeCells(level, cellUnder(pointer), brush.reader(level), { everywhere: toolsOf(session).state.everywhere }),
        toolsOf(session).state.selection,
        pointer,
      );
    return moving;
  },
};
