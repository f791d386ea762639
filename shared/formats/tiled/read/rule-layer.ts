import type { Sheet } from '../../../autotile/sheet.ts';
import { BLANK_TILE } from '../../../autotile/tile-ref.ts';
import { InputError } from '../../../errors.ts';
import type { Grid } from '../../../grid/grid.ts';
import type { RuleLayer } from '../../../map/layers.ts';
import { pinsPlane, sheetsPlane } from '../../../map/planes.ts';
import { msg } from '../../../messages.ts';
import type { WritablePlane } from '../../../pack/model.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { bytesOf, decodeBase64 } from '../base64.ts';
import { tileMark } from '../own-data.ts';
import type { TileUse } from './sort-tiles.ts';

export interface ShownTiles {
  /** For each cell, its place in `uses` plus 1. */
  numbers: Grid<Uint32Array>;
  uses: readonly TileUse[];
  /** The layer's own. */
  sheet: Sheet | undefined;
  /** Gives a sheet its value in the `sheetsPlane`. */
  numberOfSheet: (sheet: Sheet) => number;
}

/** Pins each tile that is not the one that the export wrote. `written` has the `tileMark` of each of those. */
export function pinChangedTiles(
  layer: RuleLayer,
  planes: Record<string, WritablePlane>,
  written: string,
  { numbers, uses, sheet, numberOfSheet }: ShownTiles,
  { inflate }: ImportSource,
): void {
  const { width, height } = numbers;
  const marks = new Uint32Array(width * height);
  const bytes = inflate(decodeBase64(written), marks.byteLength);
  if (bytes.length !== marks.byteLength) throw new InputError(msg('the terrain that is stored with it is damaged'));
  bytesOf(marks).set(bytes);
  const pins = (planes[pinsPlane(layer)] as WritablePlane | undefined)?.cells ?? new Uint32Array(marks.length);
  const sheets = new Uint8Array(marks.length);
  numbers.cells.forEach((number, at) => {
    const use = number ? uses[number - 1] : undefined;
    const mark = use ? tileMark(use.gid - use.tileset.firstGid + 1, use.tileset.sheet === sheet) : 0;
    if (mark !== marks[at]) pins[at] = use?.tile ?? BLANK_TILE;
    if (pins[at] && use && use.tileset.sheet !== sheet) sheets[at] = numberOfSheet(use.tileset.sheet);
  });
  if (pins.some(Boolean)) planes[pinsPlane(layer)] = { width, height, cells: pins };
  if (sheets.some(Boolean)) planes[sheetsPlane(layer)] = { width, height, cells: sheets };
}
