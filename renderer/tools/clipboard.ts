import { InputError } from '../../shared/errors.ts';
import { levelFromText, levelToText } from '../../shared/formats/text/grid-text.ts';
import type { Point } from '../../shared/grid/grid.ts';
import { boundsOf } from '../../shared/grid/rect.ts';
import { fullRegion } from '../../shared/grid/region.ts';
import { copyClip, moveClip, sharedPlanes, type Clip } from '../../shared/pack/clip.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { notify, notifyError } from '../ui/notify.ts';
import { useCursor } from './driver.ts';
import { place } from './floating.ts';
import { clearSelection } from './selection.ts';
import { useTools } from './store.ts';
import { cellUnder } from './tool.ts';

/** The system clipboard holds text for spreadsheets, and under this type a token for the whole clip, which stays here. */
const CLIP_TYPE = 'application/x-tilewright-clip';
/** No spreadsheet wants more, and writing the text would stall the window. */
const MOST_CELLS_AS_TEXT = 1024 * 1024;

let copied: { token: string; clip: Clip } | null = null;

export function copy(level: Level, data: DataTransfer): void {
  const clip = copyClip(level, useTools.getState().selection ?? fullRegion(boundsOf(level)));
  copied = { token: crypto.randomUUID(), clip };
  data.setData(CLIP_TYPE, copied.token);
  if (kindOf(level).text && clip.region.cells.length <= MOST_CELLS_AS_TEXT)
    data.setData('text/plain', levelToText(clip.level));
}

export function cut(level: Level, data: DataTransfer): void {
  copy(level, data);
  clearSelection(level, 'Cut');
}

/** Whether the clipboard may hold cells for this level, rather than whole levels in some format. */
export function canPaste(level: Level, data: DataTransfer): boolean {
  return (
    copied?.token === data.getData(CLIP_TYPE) ||
    (kindOf(level).text !== undefined && /^[^</]+$/.test(data.getData('text/plain')))
  );
}

export function paste(level: Level, data: DataTransfer): void {
  try {
    const clip =
      copied?.token === data.getData(CLIP_TYPE) ? copied.clip : clipFromText(level, data.getData('text/plain'));
    if (sharedPlanes(level, clip).length === 0)
      throw new InputError('the copied cells are of another kind or tileset than this level’s');
    place('Paste', level.id, { clip, beneath: null }, moveClip(clip, pastePoint(level, clip)));
    useTools.setState({ tool: 'select' });
    if (clip.region.width > level.width || clip.region.height > level.height) {
      notify(
        `The pasted ${clip.region.width}×${clip.region.height} cells do not all fit. Paste as New Level keeps them all.`,
      );
    }
  } catch (error) {
    notifyError('Nothing was pasted', error);
  }
}

function clipFromText(level: Level, text: string): Clip {
  const { level: read, notes } = levelFromText(text, kindOf(level));
  if (notes.length > 0) notify(notes.join(' '));
  return { level: read, region: fullRegion(boundsOf(read)) };
}

/** Under the cursor, else at the selection, else where it was copied from; and inside the level as far as it fits. */
function pastePoint(level: Level, { region }: Clip): Point {
  const { pointer } = useCursor.getState();
  const { x, y } = pointer ? cellUnder(pointer) : (useTools.getState().selection ?? region);
  return {
    x: Math.max(0, Math.min(x, level.width - region.width)),
    y: Math.max(0, Math.min(y, level.height - region.height)),
  };
}
