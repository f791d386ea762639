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
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { ImageRef, PackContent } from '../../shared/pack/model.ts';
import { contentFor } from '../../shared/pack/references.ts';
import { reframed } from '../../shared/pack/reframe.ts';
import { repair } from '../../shared/pack/reshape.ts';
import { derivedUid } from '../../shared/pack/uids.ts';
import { readPack, writePack } from '../../shared/puzzles/pack-file.ts';
import { kindOf, kinds } from '../../shared/puzzles/registry.ts';
import { decodeText, encodeText } from '../../shared/text.ts';
import { perSession, type EditorSession } from '../session/session.ts';

/** A token for the clip that was copied in a window, which stays there. */
const TOKEN_TYPE = 'application/x-tilewright-clip';
/** For other windows, a pack of the copied cells. Only cells that can name definitions need it. */
const PACK_TYPE = 'application/x-tilewright-pack';

export type ClipboardData = Pick<DataTransfer, 'getData' | 'setData'>;

export interface Copied {
  clip: Clip;
  /** The clip's level, with the definitions and art that it uses. */
  content: PackContent;
}

const ownOf = perSession((): { token?: string; serial?: number; copied?: Copied } => ({}));

/** Copied cells are no part of their map's world. */
function unplaced(clip: Clip): Clip {
  const { level } = clip;
  return isMap(level) ? { ...clip, level: { ...level, settings: withPlace(level.settings, undefined) } } : clip;
}

export function putCopied(session: EditorSession, cells: Clip, data: ClipboardData): void {
  const clip = unplaced(cells);
  const token = crypto.randomUUID();
  const content = contentFor(session.pack, [clip.level], kinds);
  Object.assign(ownOf(session), { token, serial: session.document.state.serial, copied: { clip, content } });
  data.setData(TOKEN_TYPE, token);
  if (legendNames(clip.kind, clip.level).length > 0)
    data.setData(PACK_TYPE, decodeText(writePack({ name: '', ...content })));
}

export function hasCopied(session: EditorSession, data: ClipboardData): boolean {
  return ownOf(session).token === data.getData(TOKEN_TYPE) || holdsPack(data);
}

/** Whether the clipboard holds a level that its text does not tell the whole of. */
export function holdsPack(data: ClipboardData): boolean {
  return data.getData(PACK_TYPE) !== '';
}

/** Only for a clipboard that `hasCopied`. */
export function takeCopied(session: EditorSession, data: ClipboardData): Copied {
  const { token, serial, copied } = ownOf(session);
  if (!copied || token !== data.getData(TOKEN_TYPE)) return fromOtherWindow(data.getData(PACK_TYPE));
  if (serial !== session.document.state.serial) return copied;
  // In the pack that they came from, cells mean its definitions as they are now, unless one has been deleted.
  const { pack } = session;
  const { clip, content } = copied;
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
export function copiedAsLevel(session: EditorSession, data: ClipboardData): PackContent {
  const { clip, content } = takeCopied(session, data);
  requirePictures(session, data, content.images);
  const edit = new LevelEdit(kindOf(clip.level), reframed(clip.kind, clip.level));
  repair(edit, boundsOf(clip.level), contextOf(content));
  const taken = new Set(session.pack.levels.map((level) => level.id));
  const id = taken.has(clip.level.id) ? nextId(clip.level.id, taken) : clip.level.id;
  return { ...content, levels: [{ ...edit.level, id, uid: derivedUid(crypto.randomUUID()) }] };
}

function fromOtherWindow(text: string): Copied {
  const pack = readPack(encodeText(text));
  const level = pack.levels.at(0);
  if (!level) throw new InputError(msg('the clipboard holds no level'));
  const clip = { kind: kindOf(level), level, region: fullRegion(boundsOf(level)) };
  return { clip, content: contentFor(pack, [level], kinds) };
}

/** A window reads only the files that were chosen in it, so it cannot take pictures from another window. */
export function requirePictures(session: EditorSession, data: ClipboardData, added: readonly ImageRef[]): void {
  if (ownOf(session).token === data.getData(TOKEN_TYPE)) return;
  const { images } = session.pack;
  if (added.every(({ path }) => images.some((own) => own.path === path))) return;
  throw new InputError(
    msg(
      'the copied cells use pictures from a pack in another window. Import that pack, or copy and paste in one window',
    ),
  );
}
