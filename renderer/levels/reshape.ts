import type { Point, Rect, Size } from '../../shared/grid/grid.ts';
import { boundsOf, intersect, isEmpty } from '../../shared/grid/rect.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import { isAmong } from '../../shared/pack/level-list.ts';
import type { Level } from '../../shared/pack/model.ts';
import { contentBounds } from '../../shared/pack/reframe.ts';
import { anchoredFrame, reframeLevel } from '../../shared/pack/reshape.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { EditorSession } from '../session/session.ts';
import { deselect } from '../tools/selection.ts';
import { toolsOf } from '../tools/store.ts';

/** Resizes the selected levels of the shown kind. A side that is not given stays as each level has it. */
export function resizeSelected(session: EditorSession, sides: Partial<Size>, anchor: Point): void {
  const resized = session.editLevels(msg('Resize'), session.alikeIds, (edit) => {
    const { width, height } = edit.level;
    reframeLevel(edit, anchoredFrame(edit.level, { width, height, ...sides }, anchor), session.context);
  });
  if (resized) deselect(session);
}

export function cropToContent(session: EditorSession): void {
  crop(session, msg('Crop to Content'), session.alikeIds, (level) => contentBounds(kindOf(level), level));
}

export function cropToSelection(session: EditorSession, level: Level): void {
  const { selection } = toolsOf(session).state;
  if (selection) crop(session, msg('Crop to Selection'), [level.id], () => selection);
}

function crop(
  session: EditorSession,
  label: Localizable,
  ids: readonly string[],
  frameOf: (level: Level) => Rect,
): void {
  const crops = session.pack.levels
    .filter(isAmong(ids))
    .map((level) => ({ level, frame: intersect(frameOf(level), boundsOf(level)) }))
    .filter(({ frame }) => !isEmpty(frame));
  if (crops.length === 0) return session.notify(msg('There is nothing to crop to.'));
  const smaller = crops.filter(({ level, frame }) => frame.width < level.width || frame.height < level.height);
  if (smaller.length === 0) return session.notify(msg('There is nothing to crop away.'));
  const cropped = session.transact(label, (packEdit) => {
    for (const { level, frame } of smaller)
      packEdit.level(level.id, (edit) => reframeLevel(edit, frame, session.context));
  });
  if (cropped) deselect(session);
}
