import type { Art, TileLayer } from '../draw/scene.ts';
import type { Grid } from '../grid/grid.ts';
import { cutBorder, neighbourhoodAt, type BorderTiles } from './skin-border.ts';
import { floorTiles } from './skin-floor.ts';
import type { Skin } from './skin.ts';

const cutBorders = new WeakMap<Art, WeakMap<Skin, BorderTiles>>();

function borderTiles(skin: Skin, art: Art): BorderTiles {
  const ofArt = cutBorders.get(art) ?? new WeakMap<Skin, BorderTiles>();
  const tiles = ofArt.get(skin) ?? cutBorder(skin, art);
  cutBorders.set(art, ofArt.set(skin, tiles));
  return tiles;
}

/** The floor of a mask's land, then the border around it. Without a skin, the land is shown as missing. */
export function skinLayers(skin: Skin | undefined, mask: Grid, art: Art): TileLayer[] {
  const floor: TileLayer = { name: 'Floor', role: 'backdrop', ...floorTiles(skin, mask) };
  if (!skin) return [floor];
  const { keys, tile } = borderTiles(skin, art);
  return [floor, { name: 'Border', role: 'backdrop', keyAt: (x, y) => keys[neighbourhoodAt(mask, x, y)], tile }];
}
