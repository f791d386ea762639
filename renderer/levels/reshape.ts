import type { Point, Rect, Size } from '../../shared/grid/grid.ts';
import { boundsOf, intersect } from '../../shared/grid/rect.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { effortOn } from '../session/effort.ts';
import type { EditorSession } from '../session/session.ts';
import { deselect } from '../tools/selection.ts';
import { toolsOf } from '../tools/store.ts';

/** Resizes the selected levels of the shown kind. A side that is not given stays as each level has it. */
export function resizeSelected(session: EditorSession, sides: Partial<Size>, anchor: Point): void {
  session.edits.run('resize', {
    label: msg('Resize'),
    levels: session.alikeLevels,
    input: () => ({ sides, anchor }),
    effort: (level) => Math.max(effortOn(level), effortOn(level, { ...level, ...sides })),
    then: () => deselect(session),
  });
}

export function cropToContent(session: EditorSession): void {
  crop(session, msg('Crop to Content'), session.alikeLevels, null);
}

export function cropToSelection(session: EditorSession, level: Level): void {
  const { selection } = toolsOf(session).state;
  if (selection) crop(session, msg('Crop to Selection'), [level], intersect(selection, boundsOf(level)));
}

function crop(session: EditorSession, label: Localizable, levels: readonly Level[], area: Rect | null): void {
  session.edits.run('crop', {
    label,
    levels,
    input: () => area,
    then(results) {
      if (results.includes('cropped')) deselect(session);
      else
        session.notify(
          results.includes('whole') ? msg('There is nothing to crop away.') : msg('There is nothing to crop to.'),
        );
    },
  });
}
