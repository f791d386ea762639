import { emptyCollection, withPictures } from '../../shared/autotile/collection.ts';
import { guessCut } from '../../shared/autotile/layouts/guess.ts';
import { findSkinFiles, plainFloor, skinOfImages, skinOfSheet } from '../../shared/autotile/layouts/skin-layouts.ts';
import { borderPieceNames } from '../../shared/autotile/borders.ts';
import type { Sheet } from '../../shared/autotile/sheet.ts';
import type { Skin } from '../../shared/autotile/skin.ts';
import type { Tileset } from '../../shared/autotile/tileset.ts';
import { shownName } from '../../shared/default-names.ts';
import type { Bitmap } from '../../shared/draw/scene.ts';
import { msg, t, type Localizable } from '../../shared/messages.ts';
import { referencesIn } from '../../shared/pack/references.ts';
import { basename, dirname } from '../../shared/paths.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import type { EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import type { RenderDialog } from '../ui/dialog-stack.ts';
import type { TilesetDraft } from './editor/draft.ts';
import { withChosenImages } from './image-actions.ts';
import { freeTilesetId, levelsUsing, newImages, stemOf, withoutTileset } from './pack-art.ts';
import { saveLabels, saveTileset } from './save.ts';
import { SheetDialog, type SheetPurpose } from './sheet/SheetDialog.tsx';
import { SkinDialog } from './skin/SkinDialog.tsx';

/**
 * Resolves when the dialog closes, with the tileset if it was saved. Other work waits meanwhile, as the draft's ids
 * were chosen for the pack as it is now.
 */
function openEditor(
  session: EditorSession,
  task: Task,
  { tileset, images }: TilesetDraft<Tileset>,
  purpose: SheetPurpose = {},
): Promise<Tileset | undefined> {
  const { pack, document, dialogs } = session;
  const render: RenderDialog<Tileset> = (answer, close) => {
    const props = {
      isNew: !pack.tilesets.includes(tileset),
      onCancel: close,
      onSave: (draft: TilesetDraft<Tileset>) => saveTileset(session, draft) && answer(draft.tileset),
    };
    if (tileset.type === 'skin') return <SkinDialog {...props} start={{ tileset, images }} />;
    return (
      <SheetDialog
        {...props}
        {...purpose}
        start={{ tileset, images }}
        inUse={levelsUsing(pack, tileset.id).length > 0}
      />
    );
  };
  return task.waitForUser(document.hold(() => dialogs.ask(render, task.signal)));
}

interface ChosenSheet {
  id: string;
  name: string;
  image: string;
}

/** Asks for an image, and opens the editor on the tileset that `guess` makes of it. */
function addFromImage(
  session: EditorSession,
  title: Localizable,
  guess: (chosen: ChosenSheet, bitmap: Bitmap, task: Task) => Tileset | Promise<Tileset>,
  purpose?: SheetPurpose,
): Promise<Tileset | undefined> {
  return withChosenImages(session, { title }, ({ paths, bitmaps: [bitmap] }, task) => {
    const name = stemOf(paths[0]);
    const id = freeTilesetId(session.pack, name);
    const images = newImages(session.pack.images, id, paths);
    // Other work waits, so that the ids stay free.
    return session.document.hold(async () => {
      const tileset = await guess({ id, name, image: images[0].id }, bitmap, task);
      session.finishInput();
      return openEditor(session, task, { tileset, images }, purpose);
    });
  });
}

/** Asks for an image and how it is laid out. Resolves with the sheet once it is in the pack. */
export async function addTileset(session: EditorSession, purpose?: SheetPurpose): Promise<Sheet | undefined> {
  const added = await addFromImage(
    session,
    msg('Choose a tileset image'),
    (chosen, bitmap, { signal }) => session.workers.run('guessSheet', { chosen, bitmap }, { signal }),
    purpose,
  );
  return added?.type === 'sheet' ? added : undefined;
}

/** The same for a collection, in which each tile is an image of its own. */
export async function addCollection(session: EditorSession): Promise<Sheet | undefined> {
  const choice = { title: msg('Choose an image for each tile'), multiple: true };
  const added = await withChosenImages(session, choice, ({ paths, bitmaps }, task) => {
    const name = basename(dirname(paths[0]));
    const id = freeTilesetId(session.pack, name);
    const images = newImages(session.pack.images, id, paths);
    const pictures = bitmaps.map(({ width, height }, index) => ({ image: images[index].id, width, height }));
    return openEditor(session, task, { tileset: withPictures(emptyCollection(id, name), pictures), images });
  });
  return added?.type === 'sheet' ? added : undefined;
}

/** A built-in sheet cannot be changed, so the editor gets a copy. Resolves with that once it is in the pack. */
export function addCopyOfSheet(session: EditorSession, sheet: Sheet): Promise<Tileset | undefined> {
  return session.work.run({ label: saveLabels.sheet.add, failure: msg('The tileset was not added') }, (task) => {
    const name = t('My {name}', { name: shownName(sheet.name) });
    return openEditor(session, task, {
      tileset: { ...sheet, id: freeTilesetId(session.pack, name), name },
      images: [],
    });
  });
}

/** `addTileset`, where no layer is waiting for it. */
export async function addTilesetToPack(session: EditorSession): Promise<void> {
  const sheet = await addTileset(session);
  if (sheet)
    session.notify(
      msg('Added “{name}”. To paint with it, add a layer of it to a terrain level.', { name: sheet.name }),
    );
}

export async function addSkinFromSheet(session: EditorSession): Promise<void> {
  await addFromImage(session, msg('Choose a sheet of border sprites'), ({ id, name, image }, bitmap) => {
    const isStrip = bitmap.width === bitmap.height * borderPieceNames.length;
    const cut = guessCut(image, bitmap, isStrip ? borderPieceNames.length : undefined);
    return { type: 'skin', id, name, ...skinOfSheet(cut, bitmap), floor: plainFloor };
  });
}

export function addSkinFromFolder(session: EditorSession): Promise<void> {
  const work = { label: saveLabels.skin.add, failure: msg('The folder cannot be used as a skin') };
  return session.work.run(work, async (task) => {
    const title = t('Choose a folder of gride0.png to gride13.png');
    const paths = await task.waitForUser(session.desktop.chooseImageFolder({ title }));
    if (!paths) return;
    const { pieces, floors } = findSkinFiles(paths);
    const bitmaps = await session.images.require([...pieces, ...floors]);
    await task.withPack(() => {
      const name = basename(dirname(pieces[0]));
      const id = freeTilesetId(session.pack, name);
      const images = newImages(session.pack.images, id, [...pieces, ...floors]);
      const ids = images.map((image) => image.id);
      const edge = bitmaps[borderPieceNames.indexOf('edge-top')];
      const skin: Skin = {
        type: 'skin',
        id,
        name,
        ...skinOfImages(ids.slice(0, pieces.length), ids.slice(pieces.length), edge),
      };
      if (saveTileset(session, { tileset: skin, images })) session.notify(msg('Added the skin “{name}”.', { name }));
    });
  });
}

/** Does nothing for a built-in tileset. */
export async function editTileset(session: EditorSession, id: string): Promise<void> {
  const work = { label: saveLabels.sheet.edit, failure: msg('The tileset cannot be edited') };
  await session.work.run(work, (task) =>
    task.withPack(() => {
      const { tilesets, images } = session.pack;
      const tileset = tilesets.find((other) => other.id === id);
      if (!tileset) return undefined;
      const used = referencesIn({ tilesets: [tileset] }, kinds).image;
      return openEditor(session, task, { tileset, images: images.filter((image) => used.has(image.id)) });
    }),
  );
}

export function removeTileset(session: EditorSession, { id, name }: Tileset): void {
  session.transact(msg('Remove {name}', { name }), (edit) => edit.update(withoutTileset(edit.pack, id)));
}
