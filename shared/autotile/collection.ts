import type { Size } from '../grid/grid.ts';
import type { Sheet } from './sheet.ts';
import { COLLECTION_COLUMNS, tilesWithData, withTileData } from './tile-data.ts';
import { columnOf, rowOf, tileRef } from './tile-ref.ts';

export function emptyCollection(id: string, name: string): Sheet {
  return { type: 'sheet', id, name, image: '', tileWidth: 1, tileHeight: 1, margin: 0, spacing: 0, sets: [] };
}

/** A copy of the collection with one more tile for each image, after its last. */
export function withPictures(collection: Sheet, pictures: readonly (Size & { image: string })[]): Sheet {
  const last = tilesWithData(collection).at(-1)?.tile;
  const first = last === undefined ? 0 : rowOf(last) * COLLECTION_COLUMNS + columnOf(last) + 1;
  return pictures.reduce((sheet, { image, width, height }, index) => {
    const tile = tileRef((first + index) % COLLECTION_COLUMNS, Math.floor((first + index) / COLLECTION_COLUMNS));
    const grown = {
      ...sheet,
      tileWidth: Math.max(sheet.tileWidth, width),
      tileHeight: Math.max(sheet.tileHeight, height),
    };
    return withTileData(grown, tile, { picture: { image, area: { x: 0, y: 0, width, height } } });
  }, collection);
}
