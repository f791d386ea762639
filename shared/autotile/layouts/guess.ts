import { cropBitmap, resizeBitmap } from '../../draw/bitmap.ts';
import type { Bitmap } from '../../draw/scene.ts';
import type { Size } from '../../grid/grid.ts';
import { packCorners } from '../patterns.ts';
import { slotRect } from '../sheet-tiles.ts';
import type { AutoSet, CornerSet, Sheet } from '../sheet.ts';
import type { Cut } from '../skin.ts';
import { a2Block, classicStrip, dualGrid, godotBlob, wangBlob, type Layout } from './layouts.ts';
import { createSet, FIRST_TRANSITION, placeLayout } from './place.ts';
import { variantsOf } from './slots.ts';
import { addTerrain } from './terrains.ts';

// Where the tileset dialog starts from. The designer sees the result and corrects it.

/** Likeliest first. */
const tileSizes = [32, 16, 48, 64, 24, 8];
const MOST_STRIPS = 4;
const gutters = [
  { margin: 0, spacing: 0 },
  { margin: 1, spacing: 1 },
  { margin: 0, spacing: 1 },
  { margin: 1, spacing: 2 },
  { margin: 2, spacing: 2 },
];

/** The first usual grid that fills the image exactly, unless it is known how many tiles lie `across`. */
export function guessCut(image: string, { width, height }: Size, across?: number): Cut {
  const cutOf = (size: number, gutter = gutters[0]): Cut => ({ image, tileWidth: size, tileHeight: size, ...gutter });
  if (across) return cutOf(width / across);
  const fills = ({ tileWidth, margin, spacing }: Cut): boolean =>
    [width, height].every((side) => (side - 2 * margin + spacing) % (tileWidth + spacing) === 0);
  const usual = gutters.flatMap((gutter) => tileSizes.map((size) => cutOf(size, gutter)));
  return usual.find(fills) ?? cutOf(Math.min(tileSizes[0], width, height));
}

/** The layout that fills the image exactly with tiles of a usual size. Strips may be stacked, one to a terrain. */
function guessLayout({ width, height }: Size): Layout | undefined {
  return [wangBlob, godotBlob, dualGrid, a2Block, classicStrip].find((layout) => {
    const size = width / layout.width;
    const repeats = height / (size * layout.height);
    const most = layout === classicStrip ? MOST_STRIPS : 1;
    return tileSizes.includes(size) && Number.isInteger(repeats) && repeats <= most;
  });
}

export function guessSheet({ id, name, image }: Pick<Sheet, 'id' | 'name' | 'image'>, bitmap: Bitmap): Sheet {
  const layout = guessLayout(bitmap);
  const sheet: Sheet = { type: 'sheet', id, name, ...guessCut(image, bitmap, layout?.width), sets: [] };
  if (!layout) return sheet;
  let set = placeLayout(createSet(layout.type, []), layout, { x: 0, y: 0 }, FIRST_TRANSITION);
  for (let row = layout.height; set.type === 'corner' && row < bitmap.height / sheet.tileHeight; row++) {
    set = placeLayout(addTerrain(set), layout, { x: 0, y: row }, { inner: set.terrains.length, outer: set.base });
  }
  return { ...sheet, sets: [withSampledColors(set, undefined, sheet, bitmap)] };
}

/** Gives each terrain whose solid tile is not the one it had `before` that tile's average colour. */
export function withSampledColors(set: AutoSet, before: AutoSet | undefined, sheet: Sheet, bitmap: Bitmap): AutoSet {
  if (set.type !== 'corner') return set;
  const terrains = set.terrains.map((terrain, index): CornerSet['terrains'][number] => {
    const solid = packCorners([index, index, index, index]);
    const tile = variantsOf(set, solid).at(0);
    const old = before && variantsOf(before, solid).at(0);
    if (!tile || (tile.column === old?.column && tile.row === old.row)) return terrain;
    const { data } = resizeBitmap(cropBitmap(bitmap, slotRect(sheet, tile.column, tile.row)), { width: 1, height: 1 });
    const color = `#${[...data.subarray(0, 3)].map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
    return data[3] ? { ...terrain, color } : terrain;
  });
  return { ...set, terrains };
}
