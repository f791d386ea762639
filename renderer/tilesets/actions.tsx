import { basename, dirname } from 'pathe';
import { guessCut, guessSheet } from '../../shared/autotile/layouts/guess.ts';
import { findSkinFiles, plainFloor, skinOfImages, skinOfSheet } from '../../shared/autotile/layouts/skin-layouts.ts';
import { borderPieceNames } from '../../shared/autotile/borders.ts';
import type { Sheet } from '../../shared/autotile/sheet.ts';
import type { Skin } from '../../shared/autotile/skin.ts';
import type { Tileset } from '../../shared/autotile/tileset.ts';
import type { Bitmap } from '../../shared/draw/scene.ts';
import { imageIdsIn } from '../../shared/pack/art-references.ts';
import type { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { ImageRef } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { requireImages, useImageFiles } from '../art/image-files.ts';
import { desktop } from '../desktop.ts';
import { transact } from '../state/document.ts';
import { useEditor } from '../state/editor.ts';
import { showDialog } from '../ui/Dialog.tsx';
import { notify } from '../ui/notify.ts';
import type { TilesetDraft } from './editor/draft.ts';
import { attempt, chooseImages, currentPack } from './image-actions.ts';
import { freeTilesetId, levelsUsing, newImages, stemOf, withoutTileset, withTileset } from './pack-art.ts';
import { SheetDialog } from './sheet/SheetDialog.tsx';
import { SkinDialog } from './skin/SkinDialog.tsx';

function wearSkin(edit: PackEdit, skin: string): void {
  for (const id of useEditor.getState().selectedIds) {
    edit.level(id, (levelEdit: LevelEdit<object>) => {
      const { settings } = levelEdit.level;
      if ('skin' in settings) levelEdit.update({ settings: { ...settings, skin } });
    });
  }
}

/** One undo step. A new skin also goes on the selected boards. */
function save({ tileset, images }: TilesetDraft<Tileset>): boolean {
  const isNew = !currentPack().tilesets.some(({ id }) => id === tileset.id);
  return transact(`${isNew ? 'Add' : 'Edit'} ${tileset.type === 'skin' ? 'skin' : 'tileset'}`, (edit) => {
    edit.update(withTileset(edit.pack, tileset, images));
    if (isNew && tileset.type === 'skin') wearSkin(edit, tileset.id);
  });
}

/** Resolves when the dialog closes, with whether the tileset was saved. */
function openEditor(tileset: Tileset, images: readonly ImageRef[]): Promise<boolean> {
  const pack = currentPack();
  const isNew = !pack.tilesets.includes(tileset);
  return new Promise((resolve) =>
    showDialog((close) => {
      const end = (saved: boolean): void => {
        close();
        resolve(saved);
      };
      const props = {
        isNew,
        onCancel: () => end(false),
        onSave: (draft: TilesetDraft<Tileset>) => save(draft) && end(true),
      };
      if (tileset.type === 'skin') return <SkinDialog {...props} start={{ tileset, images }} />;
      return <SheetDialog {...props} start={{ tileset, images }} inUse={levelsUsing(pack, tileset.id).length > 0} />;
    }),
  );
}

interface ChosenSheet {
  id: string;
  name: string;
  image: ImageRef;
  bitmap: Bitmap;
}

async function chooseSheet(title: string): Promise<ChosenSheet | undefined> {
  const [path] = await chooseImages(title);
  const bitmap = useImageFiles.getState().files.get(path)?.bitmap;
  if (!bitmap) return undefined;
  const name = stemOf(path);
  const id = freeTilesetId(currentPack(), name);
  return { id, name, image: newImages(currentPack().images, id, [path])[0], bitmap };
}

/** Asks for an image and how it is laid out. Resolves with the sheet once it is in the pack. */
export async function addTileset(): Promise<Sheet | undefined> {
  const chosen = await chooseSheet('Choose a tileset image');
  if (!chosen) return undefined;
  const { id, name, image, bitmap } = chosen;
  await openEditor(guessSheet({ id, name, image: image.id }, bitmap), [image]);
  return currentPack().tilesets.find((tileset): tileset is Sheet => tileset.id === id);
}

/** The same, where no layer is waiting for it. */
export async function addTilesetToPack(): Promise<void> {
  const sheet = await addTileset();
  if (sheet) notify(`Added “${sheet.name}”. To paint with it, add a layer of it to a terrain level.`);
}

export async function addSkinFromSheet(): Promise<void> {
  const chosen = await chooseSheet('Choose a sheet of border sprites');
  if (!chosen) return;
  const { id, name, image, bitmap } = chosen;
  const isStrip = bitmap.width === bitmap.height * borderPieceNames.length;
  const cut = guessCut(image.id, bitmap, isStrip ? borderPieceNames.length : undefined);
  await openEditor({ type: 'skin', id, name, ...skinOfSheet(cut, bitmap), floor: plainFloor }, [image]);
}

export async function addSkinFromFolder(): Promise<void> {
  await attempt('The folder cannot be used as a skin', async () => {
    const paths = await desktop.chooseImageFolder({ title: 'Choose a folder of gride0.png to gride13.png' });
    if (!paths) return;
    const { pieces, floors } = findSkinFiles(paths);
    const bitmaps = await requireImages([...pieces, ...floors]);
    const name = basename(dirname(pieces[0]));
    const id = freeTilesetId(currentPack(), name);
    const images = newImages(currentPack().images, id, [...pieces, ...floors]);
    const ids = images.map((image) => image.id);
    const edge = bitmaps[borderPieceNames.indexOf('edge-top')];
    const skin: Skin = {
      type: 'skin',
      id,
      name,
      ...skinOfImages(ids.slice(0, pieces.length), ids.slice(pieces.length), edge),
    };
    if (save({ tileset: skin, images })) notify(`Added the skin “${name}”.`);
  });
}

/** Does nothing for a built-in tileset. */
export async function editTileset(id: string): Promise<void> {
  const { tilesets, images } = currentPack();
  const tileset = tilesets.find((other) => other.id === id);
  if (!tileset) return;
  const used = imageIdsIn(tileset);
  await openEditor(
    tileset,
    images.filter((image) => used.has(image.id)),
  );
}

export function removeTileset({ id, name }: Tileset): void {
  transact(`Remove ${name}`, (edit) => edit.update(withoutTileset(edit.pack, id)));
}
