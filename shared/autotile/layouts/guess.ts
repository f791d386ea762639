import type { Bitmap } from '../../draw/scene.ts';
import { isInside, type Size } from '../../grid/grid.ts';
import { findCorners } from '../detect/corners.ts';
import { plainTilesOf } from '../detect/findings.ts';
import { findGrid } from '../detect/grid.ts';
import { averageColor, isClearTile } from '../detect/tile-sample.ts';
import { packCorners } from '../patterns.ts';
import { slotsIn } from '../sheet-tiles.ts';
import type { AutoSet, CornerSet, Sheet } from '../sheet.ts';
import type { Cut } from '../skin.ts';
import { tileRef } from '../tile-ref.ts';
import { a2Block, classicStrip, dualGrid, godotBlob, wangBlob, type Layout } from './layouts.ts';
import { isAt, pointOf } from './marking.ts';
import { createSet, FIRST_TRANSITION, placeLayout } from './place.ts';
import { filterTiles, tilesOf, variantsOf } from './slots.ts';
import { addTerrain } from './terrains.ts';

// Where the tileset dialog starts from. The designer sees the result and corrects it.

const usualSizes = [32, 16, 48, 64, 24, 8];
const MOST_STRIPS = 4;
const wholeSheetLayouts = [wangBlob, godotBlob, dualGrid, a2Block, classicStrip];

/** Detects the grid from the picture, unless `across` gives the number of columns. */
export function guessCut(image: string, bitmap: Bitmap, across?: number): Cut {
  if (!across) return { image, ...findGrid(bitmap) };
  return { image, tileWidth: bitmap.width / across, tileHeight: bitmap.width / across, margin: 0, spacing: 0 };
}

/** The layout that has just these columns and rows. Strips may be stacked, one to a terrain. */
function layoutFilling({ width, height }: Size): Layout | undefined {
  return wholeSheetLayouts.find(
    (layout) =>
      layout.width === width &&
      (layout === classicStrip ? Number.isInteger(height) && height <= MOST_STRIPS : layout.height === height),
  );
}

export function guessSheet({ id, name, image }: Pick<Sheet, 'id' | 'name' | 'image'>, bitmap: Bitmap): Sheet {
  const expected = wholeSheetLayouts
    .map(({ width }) => bitmap.width / width)
    .find(
      (size) =>
        usualSizes.includes(size) && layoutFilling({ width: bitmap.width / size, height: bitmap.height / size }),
    );
  const sheet: Sheet = { type: 'sheet', id, name, image, ...findGrid(bitmap, expected), sets: [] };
  const slots = slotsIn(sheet, bitmap);
  const layout = layoutFilling(slots);
  if (!layout) return sheet;
  let set = placeLayout(createSet(layout.type, []), layout, { x: 0, y: 0 }, FIRST_TRANSITION);
  for (let row = layout.height; set.type === 'corner' && row < slots.height; row++) {
    set = placeLayout(addTerrain(set), layout, { x: 0, y: row }, { inner: set.terrains.length, outer: set.base });
  }
  if (set.type === 'corner' && contradicts(bitmap, sheet, set)) return sheet;
  return { ...sheet, sets: [fittedToImage(set, undefined, sheet, bitmap)] };
}

/** Whether the picture has its transitions in other places than the set does. */
function contradicts(bitmap: Bitmap, sheet: Sheet, set: CornerSet): boolean {
  const mixed = findCorners(bitmap, sheet, plainTilesOf(set)).sure.filter(({ corners }) => new Set(corners).size > 1);
  const agreeing = mixed.filter((tile) =>
    set.tiles.some((other) => isAt(other, pointOf(tile)) && String(other.corners) === String(tile.corners)),
  );
  return agreeing.length < mixed.length / 2;
}

/** Updates a set that was changed from `before` to match the image. Transparent tiles are left out. */
export function fittedToImage(set: AutoSet, before: AutoSet | undefined, sheet: Sheet, bitmap: Bitmap): AutoSet {
  const known = new Set(before && tilesOf(before).map(({ column, row }) => tileRef(column, row)));
  const visible = filterTiles(
    set,
    (tile) =>
      known.has(tileRef(tile.column, tile.row)) ||
      !isClearTile(bitmap, sheet, pointOf(tile)) ||
      !isInside(slotsIn(sheet, bitmap), tile.column, tile.row),
  );
  return withSampledColors(visible, before, sheet, bitmap);
}

/** Where a terrain's solid tile has changed since `before`, gives the terrain that tile's average colour. */
function withSampledColors(set: AutoSet, before: AutoSet | undefined, sheet: Sheet, bitmap: Bitmap): AutoSet {
  if (set.type !== 'corner') return set;
  const terrains = set.terrains.map((terrain, index): CornerSet['terrains'][number] => {
    const solid = packCorners([index, index, index, index]);
    const tile = variantsOf(set, solid).at(0);
    const old = before && variantsOf(before, solid).at(0);
    if (!tile || (tile.column === old?.column && tile.row === old.row)) return terrain;
    return { ...terrain, color: averageColor(bitmap, sheet, pointOf(tile)) ?? terrain.color };
  });
  return { ...set, terrains };
}
