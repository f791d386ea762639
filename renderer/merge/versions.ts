import { msg, type Localizable } from '../../shared/messages.ts';
import { keyOf, nameOf, type ArtItem } from '../../shared/pack/merge/art-lists.ts';
import type { Clash } from '../../shared/pack/merge/model.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import type { ArtStore } from '../art/store.ts';
import type { Version } from './comparison.ts';

/** A sheet shows its image. A skin or a definition has no one picture, so only its fields are compared. */
export function artVersion(item: ArtItem, art: ArtStore): Version {
  const image = 'path' in item ? item.id : 'image' in item ? item.image : undefined;
  return { type: 'art', item, bitmap: image === undefined ? undefined : art.current.bitmap(image) };
}

/** An image that replaces a built-in picture is shown under that picture's name. */
export function titleOf(item: ArtItem): Localizable {
  return kinds.flatMap(({ pictures = [] }) => pictures).find(({ id }) => id === keyOf(item))?.label ?? nameOf(item);
}

export function subjectLabel(subject: Clash['subject'], id: string): Localizable {
  return msg(
    '{subject, select, level {Level {id}} tileset {Tileset} image {Image} definition {Definition} other {Pack}}',
    { subject, id },
  );
}
