import { clamp } from '../../shared/clamp.ts';
import { InputError } from '../../shared/errors.ts';
import { levelToText } from '../../shared/formats/text/grid-text.ts';
import type { Point } from '../../shared/grid/grid.ts';
import { boundsOf } from '../../shared/grid/rect.ts';
import { fullRegion } from '../../shared/grid/region.ts';
import { copyInScope } from '../../shared/map/editing/layer-clips.ts';
import { isMap } from '../../shared/map/format.ts';
import { groundOf } from '../../shared/map/settings.ts';
import { msg, translate } from '../../shared/messages.ts';
import { sharedPlanes } from '../../shared/pack/clip.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { effortOn, effortOnCells } from '../session/effort.ts';
import type { EditorSession } from '../session/session.ts';
import { clipFromText, plainClip, withKind, type Pasted } from '../workers/clip-edits.ts';
import { hasCopied, isFromOtherWindow, putCopied, takeCopied, type ClipboardData, type Copied } from './copied.ts';
import { driverOf } from './driver.ts';
import { keepFloating } from './floating.ts';
import { followFitted, openScope, scopeOf } from './scope.ts';
import { clearSelection } from './selection.ts';
import { toolsOf } from './store.ts';
import { cellUnder } from './tool.ts';

/** More cells are of no use in a spreadsheet, and writing the text would stall the window. */
const MOST_CELLS_AS_TEXT = 256 * 256;
/** More are copied by a worker, and do not go to the system’s clipboard. */
const MOST_CELLS_AT_ONCE = 1024 * 1024;

/** In characters. A longer text is read by a worker. */
const MOST_TEXT_AT_ONCE = 20_000;

type Cells = Partial<Copied> & Pick<Copied, 'clip'>;
type LaterCells = (signal: AbortSignal) => Promise<Cells>;

const PASTE = msg('Paste');

export function copy(session: EditorSession, level: Level, data: ClipboardData): void {
  const region = toolsOf(session).state.selection ?? fullRegion(boundsOf(level));
  const scope = scopeOf(session, level);
  if (effortOnCells(level, region) > MOST_CELLS_AT_ONCE)
    return putCopied(session, session.workers.run('copyCells', { level, region, scope }).then(withKind), data);
  const clip = copyInScope(kindOf(level), level, region, scope);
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
  const failure = msg('Nothing was pasted');
  try {
    const isCopied = hasCopied(session, data);
    const cells = isCopied ? takeCopied(session, data) : cellsOfText(session, level, data.getData('text/plain'));
    const isForeign = isCopied && isFromOtherWindow(session, data);
    const { pointer } = driverOf(session).state;
    const near = pointer ? cellUnder(pointer) : toolsOf(session).state.selection;
    if ('clip' in cells) return pasteCells(session, level, cells, near, isForeign);
    void session.work.run({ label: PASTE, failure }, async (task) => {
      const copied = await (cells instanceof Promise ? cells : cells(task.signal));
      await task.withPack(() => pasteCells(session, level, copied, near, isForeign));
    });
  } catch (error) {
    session.refuse(failure, error);
  }
}

/** They go `near` a cell, or else where they were copied from; and inside the level as far as they fit. */
function pasteCells(
  session: EditorSession,
  level: Level,
  { clip, content }: Cells,
  near: Point | null,
  isForeign: boolean,
): void {
  if (!(isMap(level) && isMap(clip.level)) && sharedPlanes({ kind: kindOf(level), level }, clip).length === 0)
    throw new InputError(msg('the copied cells are of another kind or tileset than this level’s'));
  if (openScope(session, level) === null) return;
  const { width, height } = clip.region;
  const { x, y } = near ?? clip.region;
  const to = { x: clamp(x, 0, level.width - width), y: clamp(y, 0, level.height - height) };
  const input = {
    clip: plainClip(clip),
    to,
    content,
    layer: toolsOf(session).state.layer,
    isFromOtherWindow: isForeign,
  };
  const then = ([pasted]: Pasted[]): void => {
    if (!session.hasOnCanvas(level)) return;
    followFitted(session, pasted);
    const names = pasted.brought;
    if (names.length > 0) session.notify(msg('Added to this pack with the cells: {names}.', { names }));
    keepFloating(session, pasted);
    toolsOf(session).set({ tool: 'select' });
    if (width > level.width || height > level.height) {
      session.notify(
        msg('The pasted {width}×{height} cells do not all fit. Paste as New Level keeps them all.', { width, height }),
      );
    }
  };
  session.edits.run('pasteCopied', {
    label: PASTE,
    levels: [level],
    input: () => input,
    // What lies beneath is kept, on every layer.
    effort: (target) => Math.max(effortOn(clip.level), effortOnCells(target, clip.level)),
    then,
  });
}

function cellsOfText(session: EditorSession, { kind }: Level, text: string): Cells | LaterCells {
  const told = ({ clip, notes }: ReturnType<typeof clipFromText>): Cells => {
    if (notes.length > 0) session.notify(notes.map(translate).join(' '));
    return { clip: withKind(clip) };
  };
  if (text.length <= MOST_TEXT_AT_ONCE) return told(clipFromText({ text, kind }));
  return (signal) => session.workers.run('clipFromText', { text, kind }, { signal }).then(told);
}
