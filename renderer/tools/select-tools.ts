import { SquareDashed, Wand } from 'lucide-react';
import { isInside, type Point, type Rect } from '../../shared/grid/grid.ts';
import { boundsOf, intersect, spanning } from '../../shared/grid/rect.ts';
import { hasCell, regionOf, spansOf, type Region } from '../../shared/grid/region.ts';
import { isMap } from '../../shared/map/format.ts';
import { alikeCells, shapeKeepingStep } from '../../shared/map/spread.ts';
import { msg } from '../../shared/messages.ts';
import type { Brush } from '../../shared/pack/brush.ts';
import type { Level } from '../../shared/pack/model.ts';
import { effortOn, INSTANT_EFFORT } from '../session/effort.ts';
import type { EditorSession } from '../session/session.ts';
import { lift, moveLifted, type Moved } from '../workers/clip-edits.ts';
import { brushChoice, brushesFor, chosenBrush } from './brushes.ts';
import { keepFloating, moveSelection, selectedCells } from './floating.ts';
import { openScope } from './scope.ts';
import { toolsOf } from './store.ts';
import { cellUnder, type Drag, type Pointer, type Tool } from './tool.ts';

const MOVE = msg('Move selection');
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
  const scope = openScope(session, level);
  if (scope === null) return { move: () => undefined, end: () => undefined, cancel: () => undefined };
  const placeAt = (pointer: Pointer): Point => {
    const cell = cellUnder(pointer);
    const step = shapeKeepingStep(level, { x: cell.x - start.x, y: cell.y - start.y });
    return { x: selection.x + step.x, y: selection.y + step.y };
  };
  if (effortOn(level, selection) > INSTANT_EFFORT) return dragOutline(session, level, selection, placeAt);

  const lifted = lift(level, selectedCells(session, selection, scope));
  const gesture = session.document.begin(MOVE);
  let moved: Moved | null = null;
  return {
    move(pointer) {
      const to = placeAt(pointer);
      const { region } = (moved?.placed ?? lifted).clip;
      if (to.x === region.x && to.y === region.y) return;
      moved = gesture.apply((edit) => {
        edit.revert();
        return moveLifted(edit, level, lifted, { to });
      });
      toolsOf(session).set({ selection: moved.placed.clip.region });
    },
    end() {
      gesture.commit();
      if (moved) keepFloating(session, moved);
    },
    cancel() {
      gesture.cancel();
      toolsOf(session).set({ selection });
    },
  };
}

/** Of a large selection only the outline follows the pointer. Its cells move when it is let go. */
function dragOutline(
  session: EditorSession,
  level: Level,
  selection: Region,
  placeAt: (pointer: Pointer) => Point,
): Drag {
  let to: Point = selection;
  return {
    move(pointer) {
      to = placeAt(pointer);
      toolsOf(session).set({ outline: { ...selection, ...to } });
    },
    end() {
      if (to.x !== selection.x || to.y !== selection.y) moveSelection(session, level, MOVE, () => ({ to }));
    },
    cancel: () => undefined,
  };
}

function selectAlike(session: EditorSession, level: Level, brush: Brush, pointer: Pointer): void {
  const tools = toolsOf(session);
  const { everywhere } = tools.state;
  const start = cellUnder(pointer);
  const areas = alikeCells(level, start, brush.reader(level), { everywhere, maxCells: INSTANT_EFFORT });
  if (areas.length > 0 || !isInside(level, start.x, start.y))
    return select(session, areas, tools.state.selection, pointer);

  const input = { level, context: session.context, choice: brushChoice(session, level, brush), start, everywhere };
  void session.work.run({ label: wand.label, failure: msg('Nothing was selected') }, async (task) => {
    const region = await session.workers.run('alikeCells', input, { signal: task.signal });
    await task.withPack(() => {
      if (!region || !session.hasOnCanvas(level)) return;
      if (pointer.shift || pointer.secondary) select(session, spansOf(region), tools.state.selection, pointer);
      else tools.set({ selection: region });
    });
  });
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
    if (!moving && brush) selectAlike(session, level, brush, pointer);
    return moving;
  },
};
