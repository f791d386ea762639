import type { Tileset } from '../../autotile/tileset.ts';
import type { Definition, ImageRef, PackContent } from '../model.ts';

// A merge treats a pack's images, tilesets and definitions alike.

export type ArtItem = ImageRef | Tileset | Definition;

export const artLists = {
  image: { subject: 'image', field: 'images' },
  tileset: { subject: 'tileset', field: 'tilesets' },
  definition: { subject: 'definition', field: 'definitions' },
} as const;

export type ArtList = (typeof artLists)[keyof typeof artLists];

export function itemsOf(content: PackContent, { field }: ArtList): readonly ArtItem[] {
  return content[field];
}

/** The key that references use for the item. */
export function keyOf(item: ArtItem): string {
  return 'uid' in item ? item.uid : item.id;
}

export function withKey<Item extends ArtItem>(item: Item, key: string): Item {
  return 'uid' in item ? { ...item, uid: key } : { ...item, id: key };
}

export function nameOf(item: ArtItem): string {
  return 'name' in item ? item.name : item.id;
}
