import { cornerPatternAt } from '../autotile/patterns.ts';
import { setTilesOf, type SetTiles } from '../autotile/sets.ts';
import { NO_TERRAIN, type AutoSet, type Sheet } from '../autotile/sheet.ts';
import { BLANK_TILE } from '../autotile/tile-ref.ts';
import { createGrid, type Grid } from '../grid/grid.ts';
import { NumberCache } from '../grid/number-cache.ts';
import type { Plane } from '../pack/model.ts';
import { importedPlane } from './planes.ts';
import { createLayer, type Layer } from './settings.ts';

export interface AdoptedLayer {
  layer: Layer;
  planes: Record<string, Plane>;
}

/**
 * Makes a layer that looks exactly like a grid of TileRefs, and reuses that grid's array. If the set that drew the
 * tiles is given, its brushes can paint on the layer.
 */
export function adoptTiles(
  { id, name }: Pick<Layer, 'id' | 'name'>,
  tiles: Grid<Uint32Array>,
  sheet: Sheet,
  set?: AutoSet,
): AdoptedLayer {
  const layer = { ...createLayer(id, name, sheet, set), stretch: false };
  if (!set) return { layer, planes: { [id]: tiles } };
  const setTiles = setTilesOf(sheet, set);
  const planes = { [importedPlane(layer)]: tiles };
  if (layer.type !== 'corner' || set.type !== 'corner') {
    return { layer, planes: { [id]: filledCells(tiles, setTiles), ...planes } };
  }
  const empty = tiles.cells.includes(0) ? NO_TERRAIN : set.base;
  const corners = cornersOf(tiles, setTiles, empty);
  if (empty === NO_TERRAIN) keepGapsEmpty(tiles, corners, setTiles);
  return { layer: { ...layer, empty }, planes: { [id]: corners, ...planes } };
}

function filledCells({ width, height, cells }: Grid<Uint32Array>, setTiles: SetTiles): Grid {
  const filled = createGrid(width, height);
  cells.forEach((tile, index) => {
    if (tile && setTiles.patternOf(tile) !== undefined) filled.cells[index] = 1;
  });
  return filled;
}

/** Where neighbours disagree on a corner, the later one decides. */
function cornersOf({ width, height, cells }: Grid<Uint32Array>, setTiles: SetTiles, empty: number): Grid {
  const corners = createGrid(width + 1, height + 1, empty);
  const patterns: (number | undefined)[] = [undefined];
  const indexOfPattern = new NumberCache((tile) => patterns.push(setTiles.patternOf(tile)) - 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pattern = patterns[indexOfPattern.get(cells[y * width + x], 0)];
      if (pattern === undefined) continue;
      const top = y * corners.width + x;
      corners.cells[top] = pattern;
      corners.cells[top + 1] = pattern >> 8;
      corners.cells[top + corners.width + 1] = pattern >> 16;
      corners.cells[top + corners.width] = pattern >> 24;
    }
  }
  return corners;
}

function keepGapsEmpty({ width, height, cells }: Grid<Uint32Array>, corners: Grid, setTiles: SetTiles): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      if (!cells[index] && setTiles.coverage(cornerPatternAt(corners, x, y)) !== 'empty') cells[index] = BLANK_TILE;
    }
  }
}
