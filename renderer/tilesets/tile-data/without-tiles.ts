import type { Sheet } from '../../../shared/autotile/sheet.ts';
import { slotKey } from '../../../shared/autotile/tile-data.ts';
import { tileRef, type TileRef } from '../../../shared/autotile/tile-ref.ts';

/** A collection without these tiles, and without the frames that show them. The other tiles keep their ids. */
export function withoutTiles(collection: Sheet, removed: readonly TileRef[]): Sheet {
  const keys = new Set(removed.map(slotKey));
  const kept = Object.entries(collection.tiles ?? {})
    .filter(([key]) => !keys.has(key))
    .map(([key, { animation = [], ...data }]) => {
      const frames = animation.filter(({ column, row }) => !keys.has(slotKey(tileRef(column, row))));
      return [key, frames.length > 0 ? { ...data, animation: frames } : data] as const;
    });
  return { ...collection, tiles: Object.fromEntries(kept) };
}
