import type { Art, Scene, TileLayer } from '../draw/scene.ts';
import { squareGeometry } from '../grid/geometry.ts';
import type { ReadonlyGrid } from '../grid/grid.ts';
import { boundsOf, grow } from '../grid/rect.ts';
import { memoize } from '../memoize.ts';
import { cutBorder, neighbourhoodAt } from './skin-border.ts';
import { drawFloor } from './skin-floor.ts';
import type { Skin } from './skin.ts';
import { defaultSkin } from './skins.ts';
import type { TilesetArt } from './tileset.ts';

/** A skin of small pixel art is enlarged by a whole factor for export, so that the pieces on it keep their detail. */
const SMALLEST_CELL = 64;

const borderTiles = memoize((art: Art) => memoize((skin: Skin) => cutBorder(skin, art)));

/** The floor of a mask's land and the border around it. Without a skin, the land is shown as missing. */
export function skinScene(skin: Skin | undefined, mask: ReadonlyGrid, art: TilesetArt): Scene {
  const layers: TileLayer[] = [{ name: 'Floor', role: 'backdrop', ...drawFloor(skin, mask, art.tilesets) }];
  if (skin) {
    const { keys, tile } = borderTiles(art)(skin);
    layers.push({ name: 'Border', role: 'backdrop', keyAt: (x, y) => keys[neighbourhoodAt(mask, x, y)], tile });
  }
  const drawnFor = (skin ?? defaultSkin).cell;
  const cell = drawnFor * Math.ceil(SMALLEST_CELL / drawnFor);
  return { bounds: grow(boundsOf(mask), 1), geometry: squareGeometry, cell: { width: cell, height: cell }, layers };
}
