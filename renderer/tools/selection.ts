import type { Point } from '../../shared/grid/grid.ts';
import { FLIP_DIAGONAL, type Orientation } from '../../shared/grid/orientation.ts';
import { boundsOf } from '../../shared/grid/rect.ts';
import { fullRegion, regionOf, spansOf, type Region } from '../../shared/grid/region.ts';
import { isMap } from '../../shared/map/format.ts';
import { shapeKeepingStep, zigzagOf } from '../../shared/map/spread.ts';
import { turnStamp } from '../../shared/map/stamps.ts';
import { cellOrientation } from '../../shared/map/turning.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { effortOn } from '../session/effort.ts';
import type { EditorSession } from '../session/session.ts';
import { brushChoice } from './brushes.ts';
import { moveSelection } from './floating.ts';
import { openScope } from './scope.ts';
import { activeStamp } from './stamp.ts';
import { toolsOf } from './store.ts';

const ONLY_WHOLE_FLIPS = msg(
  'On this grid the cells would no longer fit together. Only the whole level can be flipped.',
);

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
  const scope = openScope(session, level);
  if (scope === null) return;
  session.edits.run('clear', {
    label,
    levels: [level],
    input: () => ({ region, scope }),
    effort: () => effortOn(level, region),
  });
}

/** Turns the selected cells, or else the current stamp. */
export function turn(session: EditorSession, level: Level, label: Localizable, onScreen: Orientation): void {
  const orientation = orientationFor(level, onScreen);
  const tools = toolsOf(session);
  const { selection } = tools.state;
  const stamp = activeStamp(session);
  if (selection && zigzagOf(level)) {
    session.notify(ONLY_WHOLE_FLIPS);
  } else if (selection) {
    moveSelection(session, level, label, () => ({ orientation }));
  } else if (stamp) {
    const ofTiles = kindOf(level).contents?.tileOrientation(level, orientation) ?? orientation;
    tools.set({ stamp: turnStamp(stamp, orientation, ofTiles) });
  }
}

export function turnWholeLevel(session: EditorSession, level: Level, label: Localizable, onScreen: Orientation): void {
  if (zigzagOf(level) && onScreen & FLIP_DIAGONAL) return session.notify(ONLY_WHOLE_FLIPS);
  const orientation = orientationFor(level, onScreen);
  const note = kindOf(level).editing.unturned?.(level, orientation, session.context);
  session.edits.run('turn', {
    label,
    levels: [level],
    input: () => orientation,
    then() {
      if (session.hasOnCanvas(level)) deselect(session);
      if (note) session.notify(note);
    },
  });
}

function orientationFor(level: Level, onScreen: Orientation): Orientation {
  return isMap(level) ? cellOrientation(level.settings, onScreen) : onScreen;
}

/** Moves the selected cells, or the whole level where there are none. */
export function shift(session: EditorSession, level: Level, { x, y }: Point): void {
  const label = msg('Shift');
  if (toolsOf(session).state.selection) {
    const short = shapeKeepingStep(level, { x, y });
    const step = short.x || short.y ? short : { x: 2 * x, y: 2 * y };
    moveSelection(session, level, label, (from) => ({ to: { x: from.x + step.x, y: from.y + step.y } }));
  } else {
    session.edits.run('shift', { label, levels: [level], input: () => ({ x, y }) });
  }
}

/** Inverts a region, or the whole level. */
export function invert(session: EditorSession, level: Level, region?: Region | null): void {
  const choice = brushChoice(session, level);
  session.edits.run('invert', {
    label: msg('Invert'),
    levels: [level],
    input: () => ({ region, choice }),
    // It writes cell by cell.
    effort: () => 3 * effortOn(level, region ?? level),
  });
}
