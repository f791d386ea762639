import { msg, type Localizable } from '../../shared/messages.ts';
import type { ArtItem } from '../../shared/pack/merge/art-lists.ts';
import type { Clash } from '../../shared/pack/merge/model.ts';
import type { ArtStore } from '../art/store.ts';
import type { Version } from './comparison.ts';

/** A sheet shows its image. A skin or a definition has no one picture, so only its fields are compared. */
export function artVersion(item: ArtItem, art: ArtStore): Version {
  const image = 'path' in item ? item.id : 'image' in item ? item.image : undefined;
  return { type: 'art', item, bitmap: image === undefined ? undefined : art.current.bitmap(image) };
}

export function subjectLabel(subject: Clash['subject'], id: string): Localizable {
  return msg(
    '{subject, select, level {Level {id}} tileset {Tileset} image {Image} definition {Definition} other {Pack}}',
    { subject, id },
  );
}
