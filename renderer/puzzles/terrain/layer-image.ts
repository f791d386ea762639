import { insertLayer, joinCurrentGroup, updateLayer } from '../../../shared/map/editing/layers.ts';
import type { MapEdit } from '../../../shared/map/editing/paint.ts';
import { shownLayer, type ImageLayer } from '../../../shared/map/layers.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import { msg, type Localizable } from '../../../shared/messages.ts';
import type { ImageRef } from '../../../shared/pack/model.ts';
import type { EditorSession } from '../../session/session.ts';
import { nextSlice } from '../../state/slices.ts';
import { withChosenImages } from '../../tilesets/image-actions.ts';
import { newImages, stemOf } from '../../tilesets/pack-art.ts';
import { selectLayer } from './active-layer.ts';

/** Asks for an image, then adds it to the pack and uses it, as one undo step. */
async function withImage(
  session: EditorSession,
  { uid }: MapLevel,
  label: Localizable,
  apply: (edit: MapEdit, image: ImageRef) => void,
): Promise<void> {
  await withChosenImages(session, { title: msg('Choose the layer’s image') }, ({ paths }) => {
    const { levels, images } = session.pack;
    const level = levels.find((other) => other.uid === uid);
    if (!level) return;
    const [image] = newImages(images, 'layers', paths);
    session.transact(label, (edit) => {
      edit.update({ images: [...images, image] });
      edit.level(level.id, (levelEdit: MapEdit) => apply(levelEdit, image));
    });
  });
}

export async function addImageLayer(session: EditorSession, level: MapLevel, over: string): Promise<void> {
  let added = '';
  await withImage(session, level, msg('Add layer'), (edit, { id, path }) => {
    const layer: Omit<ImageLayer, 'id'> = { type: 'image', name: stemOf(path), ...shownLayer, image: id };
    added = joinCurrentGroup(edit, insertLayer(edit, over, layer), over);
  });
  // New art draws every panel again, which is enough for one task.
  await nextSlice();
  if (added && session.hasOnCanvas(level)) selectLayer(session, added);
}

export function changeLayerImage(session: EditorSession, level: MapLevel, layer: ImageLayer): Promise<void> {
  return withImage(session, level, msg('Change image'), (edit, { id }) => updateLayer(edit, layer, { image: id }));
}
