import { turnTile } from '../../shared/autotile/tile-ref.ts';
import type { Point } from '../../shared/grid/grid.ts';
import { turnGrid, type Orientation } from '../../shared/grid/orientation.ts';
import { boundsOf, intersect, isEmpty } from '../../shared/grid/rect.ts';
import { fullRegion, regionOf, spansOf } from '../../shared/grid/region.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import { clearRegion, moveClip, turnClip, type Clip } from '../../shared/pack/clip.ts';
import type { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { Level } from '../../shared/pack/model.ts';
import { contentBounds } from '../../shared/pack/reframe.ts';
import { reframeLevel, repair, turnLevel } from '../../shared/pack/reshape.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { EditorSession } from '../session/session.ts';
import { brushContext, chosenBrush } from './brushes.ts';
import { lift, place } from './floating.ts';
import { toolsOf } from './store.ts';

// Most of these act on the selection, and on the whole level where there is none.

export function selectAll(session: EditorSession, level: Level): void {
  toolsOf(session).set({ selection: fullRegion(boundsOf(level)), tool: 'select' });
}

export function invertSelection(session: EditorSession, level: Level): void {
  const tools = toolsOf(session);
  const { selection } = tools.state;
  tools.set({ selection: regionOf([boundsOf(level)], selection ? spansOf(selection) : []) });
}

export function deselect(session: EditorSession): void {
  toolsOf(session).set({ selection: null });
}

export function clearSelection(session: EditorSession, level: Level, label: Localizable): void {
  const region = toolsOf(session).state.selection ?? fullRegion(boundsOf(level));
  session.editLevel(label, level.id, (edit) => {
    clearRegion(edit, region);
    repair(edit, region, session.pack.tilesets);
  });
}

/** With a stamp in hand and nothing selected, it is the stamp that turns. */
export function turn(session: EditorSession, level: Level, label: Localizable, orientation: Orientation): void {
  const { stamp } = toolsOf(session).state;
  if (stamp && !toolsOf(session).state.selection && chosenBrush(session, level)?.sample) {
    const turned = turnGrid(stamp, orientation);
    return toolsOf(session).set({
      stamp: { ...turned, cells: turned.cells.map((tile) => turnTile(tile, orientation)) },
    });
  }
  transform(
    session,
    level,
    label,
    (clip) => turnClip(clip, orientation),
    (edit) => turnLevel(edit, orientation),
  );
}

export function shift(session: EditorSession, level: Level, { x, y }: Point): void {
  transform(
    session,
    level,
    msg('Shift'),
    (clip) => moveClip(clip, { x: clip.region.x + x, y: clip.region.y + y }),
    (edit) => reframeLevel(edit, { ...boundsOf(level), x: -x, y: -y }, session.pack.tilesets),
  );
}

export function invert(session: EditorSession, level: Level): void {
  const { selection } = toolsOf(session).state;
  session.editLevel(msg('Invert'), level.id, (edit) => {
    const context = brushContext(session);
    for (const area of selection ? spansOf(selection, boundsOf(level)) : [boundsOf(level)]) {
      kindOf(level).editing.invert?.(edit, area, context);
    }
  });
}

export function crop(session: EditorSession, level: Level, label: Localizable, frame = contentBounds(level)): void {
  const inside = intersect(frame, boundsOf(level));
  if (isEmpty(inside)) return session.notify(msg('There is nothing to crop to.'));
  if (inside.width === level.width && inside.height === level.height)
    return session.notify(msg('There is nothing to crop away.'));
  if (session.editLevel(label, level.id, (edit) => reframeLevel(edit, inside, session.pack.tilesets)))
    deselect(session);
}

function transform(
  session: EditorSession,
  level: Level,
  label: Localizable,
  ofSelection: (clip: Clip) => Clip,
  ofLevel: (edit: LevelEdit) => void,
): void {
  const { selection } = toolsOf(session).state;
  if (selection) {
    const lifted = lift(session, level, selection);
    place(session, label, level.id, lifted, ofSelection(lifted.clip));
  } else {
    session.editLevel(label, level.id, ofLevel);
  }
}
