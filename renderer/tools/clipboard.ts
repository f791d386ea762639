import { InputError } from '../../shared/errors.ts';
import { levelFromText, levelToText } from '../../shared/formats/text/grid-text.ts';
import type { Point } from '../../shared/grid/grid.ts';
import { boundsOf } from '../../shared/grid/rect.ts';
import { fullRegion } from '../../shared/grid/region.ts';
import { joinMapClip } from '../../shared/map/editing/join-map-clip.ts';
import { copyLayers, scopeOfLayer, type FittedClip } from '../../shared/map/editing/layer-clips.ts';
import { isMap } from '../../shared/map/format.ts';
import { groundOf } from '../../shared/map/settings.ts';
import { msg, translate } from '../../shared/messages.ts';
import { moveClip, sharedPlanes, type Clip } from '../../shared/pack/clip.ts';
import { joinClip } from '../../shared/pack/join-clip.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { EditorSession } from '../session/session.ts';
import { hasCopied, putCopied, requirePictures, takeCopied, type ClipboardData } from './copied.ts';
import { driverOf } from './driver.ts';
import { keepFloating, putDown, type Lifted } from './floating.ts';
import { copyInScope, fitToLayers, followFitted, openScope } from './scope.ts';
import { clearSelection } from './selection.ts';
import { toolsOf } from './store.ts';
import { cellUnder } from './tool.ts';

/** No spreadsheet wants more, and writing the text would stall the window. */
const MOST_CELLS_AS_TEXT = 1024 * 1024;

export function copy(session: EditorSession, level: Level, data: ClipboardData): void {
  const clip = copyInScope(session, level, toolsOf(session).state.selection ?? fullRegion(boundsOf(level)));
  putCopied(session, clip, data);
  // A map's text is its ground.
  const hasText = kindOf(level).text && (!isMap(clip.level) || groundOf(clip.level.settings));
  if (hasText && clip.region.cells.length <= MOST_CELLS_AS_TEXT) data.setData('text/plain', levelToText(clip.level));
}

export function cut(session: EditorSession, level: Level, data: ClipboardData): void {
  copy(session, level, data);
  clearSelection(session, level, msg('Cut'));
}

/** Whether the clipboard may hold cells for this level, rather than whole levels in some format. */
export function canPaste(session: EditorSession, level: Level, data: ClipboardData): boolean {
  return hasCopied(session, data) || (kindOf(level).text !== undefined && /^[^</]+$/.test(data.getData('text/plain')));
}

export function paste(session: EditorSession, level: Level, data: ClipboardData): void {
  try {
    const copied = hasCopied(session, data) ? takeCopied(session, data) : undefined;
    const clip = copied?.clip ?? clipFromText(session, level, data.getData('text/plain'));
    const isMapClip = isMap(level) && isMap(clip.level);
    if (!isMapClip && sharedPlanes({ kind: kindOf(level), level }, clip).length === 0)
      throw new InputError(msg('the copied cells are of another kind or tileset than this level’s'));
    if (openScope(session, level) === null) return;
    const before = session.pack;
    const moved = moveClip(clip, pastePoint(session, level, clip));
    let placed: Lifted | undefined;
    let fitted: FittedClip | undefined;
    const isPasted = session.transact(msg('Paste'), (edit) => {
      const join = isMapClip ? joinMapClip : joinClip;
      const joined = copied && clip.level.kind === level.kind ? join(edit, moved, copied.content) : moved;
      requirePictures(session, data, edit.pack.images.slice(before.images.length));
      if (isMapClip) fitted = fitToLayers(session, edit, level, joined);
      placed = putDown(edit, level.id, { clip, beneath: null }, fitted?.clip ?? joined);
    });
    if (!isPasted || !placed) return;
    if (fitted) followFitted(session, fitted);
    const names = [
      ...session.pack.tilesets.slice(before.tilesets.length),
      ...session.pack.definitions.slice(before.definitions.length),
    ].map(({ name }) => name);
    if (names.length > 0) session.notify(msg('Added to this pack with the cells: {names}.', { names }));
    keepFloating(session, placed);
    toolsOf(session).set({ tool: 'select' });
    const { width, height } = clip.region;
    if (width > level.width || height > level.height) {
      session.notify(
        msg('The pasted {width}×{height} cells do not all fit. Paste as New Level keeps them all.', { width, height }),
      );
    }
  } catch (error) {
    session.refuse(msg('Nothing was pasted'), error);
  }
}

function clipFromText(session: EditorSession, level: Level, text: string): Clip {
  const { level: read, notes } = levelFromText(text, kindOf(level));
  if (notes.length > 0) session.notify(notes.map(translate).join(' '));
  const region = fullRegion(boundsOf(read));
  if (isMap(read)) return copyLayers(read, region, scopeOfLayer(read.settings, undefined));
  return { kind: kindOf(read), level: read, region };
}

/** Under the cursor, else at the selection, else where it was copied from; and inside the level as far as it fits. */
function pastePoint(session: EditorSession, level: Level, { region }: Clip): Point {
  const { pointer } = driverOf(session).state;
  const { x, y } = pointer ? cellUnder(pointer) : (toolsOf(session).state.selection ?? region);
  return {
    x: Math.max(0, Math.min(x, level.width - region.width)),
    y: Math.max(0, Math.min(y, level.height - region.height)),
  };
}
