import type { Clip } from '../../pack/clip.ts';
import { joinPack } from '../../pack/join.ts';
import type { PackContent } from '../../pack/model.ts';
import type { PackEdit } from '../../pack/pack-edit.ts';
import { contentFor } from '../../pack/references.ts';
import { mapFormat } from '../format.ts';
import type { MapClip } from './layer-clips.ts';

/** Adds the tilesets and object types that copied cells use to the pack. Returns the clip as it names them there. */
export function joinMapClip(edit: PackEdit, clip: Clip, source: PackContent): Clip {
  const { settings } = (clip as MapClip).level;
  const layers = settings.layers.filter(({ type }) => type !== 'image');
  // The copy gets its own uid, so references to the original map do not change.
  const cells = { ...clip.level, uid: edit.newUid(), settings: { ...settings, layers, tiledSheets: undefined } };
  const needed = contentFor(source, [{ ...cells, ownPictures: undefined }], [mapFormat]);
  const { images, tilesets, definitions, levels } = joinPack(edit.pack, needed, [mapFormat]).pack;
  const { pack } = edit;
  const grown = <Item>(before: readonly Item[], after: readonly Item[]): readonly Item[] =>
    after.length > before.length ? after : before;
  edit.update({
    images: grown(pack.images, images),
    tilesets: grown(pack.tilesets, tilesets),
    definitions: grown(pack.definitions, definitions),
  });
  return { ...clip, level: { ...cells, settings: levels[levels.length - 1].settings } };
}
