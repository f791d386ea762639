import { InputError } from '../../shared/errors.ts';
import { boundsOf } from '../../shared/grid/rect.ts';
import { fullRegion } from '../../shared/grid/region.ts';
import { isMap } from '../../shared/map/format.ts';
import { withPlace } from '../../shared/map/worlds/model.ts';
import { msg } from '../../shared/messages.ts';
import type { Clip } from '../../shared/pack/clip.ts';
import { contextOf } from '../../shared/pack/context.ts';
import { nextId } from '../../shared/pack/ids.ts';
import { legendNames } from '../../shared/pack/legend.ts';
import type { PackContent } from '../../shared/pack/model.ts';
import { contentFor } from '../../shared/pack/references.ts';
import { derivedUid } from '../../shared/pack/uids.ts';
import { readPack, writePack } from '../../shared/puzzles/pack-file.ts';
import { kindOf, kinds } from '../../shared/puzzles/registry.ts';
import { decodeText, encodeText } from '../../shared/text.ts';
import { readLevel } from '../session/effort.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { requirePictures } from '../workers/clip-edits.ts';

/** A token for the clip that was copied in a window, which stays there. */
const TOKEN_TYPE = 'application/x-tilewright-clip';
/** For other windows, a pack of the copied cells. Only cells that can name definitions need it. */
const PACK_TYPE = 'application/x-tilewright-pack';

/** In place of that pack, for cells that stay in their window. */
const TOO_LARGE = 'too-large';

export type ClipboardData = Pick<DataTransfer, 'getData' | 'setData'>;

export interface Copied {
  clip: Clip;
  /** The clip's level, with the definitions and art that it uses. */
  content: PackContent;
}

const ownOf = perSession((): { token?: string; serial?: number; copied?: Copied | Promise<Copied> } => ({}));

/** Copied cells do not belong to their map's world. */
function unplaced(clip: Clip): Clip {
  const { level } = clip;
  return isMap(level) ? { ...clip, level: { ...level, settings: withPlace(level.settings, undefined) } } : clip;
}

/** A promise is for cells that are still being copied. Those can be pasted only in this window. */
export function putCopied(session: EditorSession, cells: Clip | Promise<Clip>, data: ClipboardData): void {
  const { pack } = session;
  const withContent = (clip: Clip): Copied => ({
    clip: unplaced(clip),
    content: contentFor(pack, [unplaced(clip).level], kinds),
  });
  const token = crypto.randomUUID();
  const copied = cells instanceof Promise ? cells.then(withContent) : withContent(cells);
  Object.assign(ownOf(session), { token, serial: session.document.state.serial, copied });
  data.setData(TOKEN_TYPE, token);
  if (copied instanceof Promise) {
    // A failure is reported when they are pasted.
    copied.catch(() => undefined);
    data.setData(PACK_TYPE, TOO_LARGE);
  } else if (legendNames(copied.clip.kind, copied.clip.level).length > 0) {
    data.setData(PACK_TYPE, decodeText(writePack({ name: '', ...copied.content })));
  }
}

export function isFromOtherWindow(session: EditorSession, data: ClipboardData): boolean {
  return ownOf(session).token !== data.getData(TOKEN_TYPE);
}

export function hasCopied(session: EditorSession, data: ClipboardData): boolean {
  return !isFromOtherWindow(session, data) || holdsPack(data);
}

/** Whether the clipboard holds a level with more data than its text form has. */
export function holdsPack(data: ClipboardData): boolean {
  return data.getData(PACK_TYPE) !== '';
}

/** Only for a clipboard that `hasCopied`. */
export function takeCopied(session: EditorSession, data: ClipboardData): Copied | Promise<Copied> {
  const { serial, copied } = ownOf(session);
  if (!copied || isFromOtherWindow(session, data)) return fromOtherWindow(data.getData(PACK_TYPE));
  if (serial !== session.document.state.serial) return copied;
  return copied instanceof Promise ? copied.then((each) => inOwnPack(session, each)) : inOwnPack(session, copied);
}

/**
 * When cells are pasted into the pack that they came from, they use its current definitions, unless one has been
 * deleted.
 */
function inOwnPack({ pack }: EditorSession, { clip, content }: Copied): Copied {
  const source = {
    ...pack,
    definitions: [
      ...pack.definitions,
      ...content.definitions.filter(({ uid }) => !pack.definitions.some((own) => own.uid === uid)),
    ],
    images: [...pack.images, ...content.images.filter(({ id }) => !pack.images.some((own) => own.id === id))],
  };
  return { clip, content: contentFor(source, [clip.level], kinds) };
}

/** The copied cells as a level that is new to every pack, with what it uses. */
export async function copiedAsLevel(session: EditorSession, data: ClipboardData): Promise<PackContent> {
  const isForeign = isFromOtherWindow(session, data);
  const { clip, content } = await takeCopied(session, data);
  if (isForeign) requirePictures(session.pack, content.images);
  const level = await readLevel(session.workers, 'levelOfCells', { level: clip.level, context: contextOf(content) });
  const taken = new Set(session.pack.levels.map((level) => level.id));
  const id = taken.has(clip.level.id) ? nextId(clip.level.id, taken) : clip.level.id;
  return { ...content, levels: [{ ...level, id, uid: derivedUid(crypto.randomUUID()) }] };
}

function fromOtherWindow(text: string): Copied {
  if (text === TOO_LARGE)
    throw new InputError(msg('more than a million cells can be pasted only in the window where they were copied'));
  const pack = readPack(encodeText(text));
  const level = pack.levels.at(0);
  if (!level) throw new InputError(msg('the clipboard holds no level'));
  const clip = { kind: kindOf(level), level, region: fullRegion(boundsOf(level)) };
  return { clip, content: contentFor(pack, [level], kinds) };
}
