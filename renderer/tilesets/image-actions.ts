import type { Bitmap } from '../../shared/draw/scene.ts';
import { InputError } from '../../shared/errors.ts';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import type { ImageRef, Pack } from '../../shared/pack/model.ts';
import { basename } from '../../shared/paths.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { builtInIds } from '../art/built-in.ts';
import type { EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import { relinkByName, upsert, withoutUnusedArt, type OwnArt } from './pack-art.ts';

export interface Picture {
  id: string;
  label: Localizable;
}

export interface ImageChoice {
  title: Localizable;
  multiple?: boolean;
  /** The dialog starts beside this file. */
  near?: string;
}

interface ChosenImages {
  paths: string[];
  bitmaps: Bitmap[];
}

/** Runs work that starts with choosing image files. `use` gets them once they have been read, unless none is chosen. */
function chooseAndUse<Result>(
  session: EditorSession,
  { title, multiple = false, near }: ImageChoice,
  use: (chosen: ChosenImages, task: Task) => Result | Promise<Result>,
): Promise<Result | undefined> {
  return session.work.run({ label: msg('Read images'), failure: msg('The image cannot be used') }, async (task) => {
    const paths = await task.waitForUser(session.desktop.chooseImages({ title: translate(title), multiple, near }));
    return paths.length === 0 ? undefined : use({ paths, bitmaps: await session.images.require(paths) }, task);
  });
}

/** For an action that goes on to change the pack. */
export function withChosenImages<Result>(
  session: EditorSession,
  choice: ImageChoice,
  use: (chosen: ChosenImages, task: Task) => Result,
): Promise<Awaited<Result> | undefined> {
  return chooseAndUse(session, choice, (chosen, task) => task.withPack(() => use(chosen, task)));
}

/** For a dialog that keeps the image in its own draft. Undefined on a cancel or a failure. */
export function chooseImage(session: EditorSession, choice: ImageChoice): Promise<string | undefined> {
  return chooseAndUse(session, choice, ({ paths }) => paths[0]);
}

/** The same for several images, with their pixels. */
export function chooseImages(session: EditorSession, choice: ImageChoice): Promise<ChosenImages | undefined> {
  return chooseAndUse(session, choice, (chosen) => chosen);
}

function putImages(session: EditorSession, label: Localizable, images: readonly ImageRef[]): boolean {
  return session.transact(label, (edit) => edit.update({ images: upsert(edit.pack.images, images) }));
}

/** Gives new paths to those of the images that the pack still has. */
function relink(session: EditorSession, label: Localizable, moved: readonly ImageRef[]): boolean {
  const paths = new Map(moved.map(({ id, path }) => [id, path]));
  return putImages(
    session,
    label,
    session.pack.images.map((image) => ({ ...image, path: paths.get(image.id) ?? image.path })),
  );
}

export async function relinkImage(session: EditorSession, image: ImageRef): Promise<void> {
  const choice = { title: msg('Relink {name}', { name: basename(image.path) }), near: image.path };
  await withChosenImages(session, choice, ({ paths: [path] }) =>
    relink(session, msg('Relink image'), [{ ...image, path }]),
  );
}

/** For art that has moved as a whole: finds each image by its file name. */
export function relinkFolder(session: EditorSession, images: readonly ImageRef[]): Promise<void> {
  const label = msg('Relink images');
  return session.work.run({ label, failure: msg('The images were not relinked') }, async (task) => {
    const title = t('Choose the folder that holds the images');
    const paths = await task.waitForUser(session.desktop.chooseImageFolder({ title }));
    if (!paths) return;
    const found = relinkByName(images, paths);
    if (found.length === 0) throw new InputError(msg('That folder has no image with one of the missing names.'));
    await session.images.require(found.map(({ path }) => path));
    if (!(await task.withPack(() => relink(session, label, found)))) return;
    const counts = { found: found.length, total: images.length };
    session.notify(msg('Relinked {found, number} of {total, plural, one {# image} other {# images}}.', counts));
  });
}

/** The chosen files become these pictures, in order. */
export async function choosePictures(
  session: EditorSession,
  pictures: readonly Picture[],
  label: Localizable,
): Promise<void> {
  await withChosenImages(session, { title: label, multiple: pictures.length > 1 }, ({ paths }) => {
    const images = paths.slice(0, pictures.length).map((path, index) => ({ id: pictures[index].id, path }));
    if (putImages(session, label, images) && images.length < paths.length) {
      session.notify(
        msg('There was room for only {n, plural, one {# picture} other {# pictures}}.', { n: images.length }),
      );
    }
  });
}

export function removePicture(session: EditorSession, id: string, label: Localizable): void {
  session.transact(label, (edit) => edit.update({ images: edit.pack.images.filter((image) => image.id !== id) }));
}

function usedArt(pack: Pack): OwnArt {
  const pictureIds = kinds.flatMap(({ pictures = [] }) => pictures.map(({ id }) => id));
  return withoutUnusedArt(pack, new Set([...builtInIds, ...pictureIds]));
}

export function removeUnusedArt(session: EditorSession): void {
  const pack = session.pack;
  if (pack.levels.some(({ unread }) => unread)) {
    return session.notify(msg('Nothing was removed, because a level of an unknown kind may use any of the art.'));
  }
  const used = usedArt(pack);
  const tilesets = pack.tilesets.length - used.tilesets.length;
  const images = pack.images.length - used.images.length;
  if (tilesets + images === 0) return session.notify(msg('All of the pack’s art is in use.'));
  if (session.transact(msg('Remove unused art'), (edit) => edit.update(used))) {
    session.notify(
      msg(
        'Removed {tilesets, plural, one {# tileset} other {# tilesets}} and {images, plural, one {# image} other {# images}} from the pack. Their files are kept.',
        { tilesets, images },
      ),
    );
  }
}
