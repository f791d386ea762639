import { cellsTouching } from '../../autotile/patterns.ts';
import type { AutoSet, Sheet } from '../../autotile/sheet.ts';
import type { Tileset } from '../../autotile/tileset.ts';
import { pointAt, type Rect, type Size } from '../../grid/grid.ts';
import { boundsOf, cellRect, forEachCell, grow, intersect, isEmpty, union } from '../../grid/rect.ts';
import { optionalPlane } from '../../pack/plane.ts';
import { cornerSetOf, hasSameArt } from '../layer-art.ts';
import { cellLayers } from '../layer-tree.ts';
import { importedPlane, paintedOf } from '../planes.ts';
import type { Layer, MapLevel } from '../settings.ts';
import { setCellSize } from './cell-size.ts';
import { changeTileset, updateLayer } from './layers.ts';
import { LayerPainter, type MapEdit } from './paint.ts';

// Another tileset may have fewer terrains, or need transitions where the first had none. So changing the tileset loses
// data, and changing back needs a record of the old cells.

/** A layer with copies of its cells. */
interface LayerState {
  layer: Layer;
  size: Size;
  cell: Size;
  /** How many terrains its set had. */
  terrains?: number;
  painted?: Uint8Array;
  imported?: Uint32Array;
}

export interface TilesetSwap {
  before: LayerState;
  after: LayerState;
}

const MOST_SWAPS_KEPT = 12;

/**
 * Like `changeTileset`, but restores the layer's old cells if `swaps` shows that it had this tileset before. What was
 * painted meanwhile stays. Returns the swaps to pass next time.
 */
export function swapTileset(
  edit: MapEdit,
  layer: Layer,
  choice: { sheet: Sheet; set?: AutoSet },
  tilesets: readonly Tileset[],
  swaps: readonly TilesetSwap[],
): TilesetSwap[] {
  const before = stateOf(edit.level, layer.id, tilesets);
  changeTileset(edit, layer, choice, tilesets);
  const changed = stateOf(edit.level, layer.id, tilesets);
  const way = wayBack(swaps, before.layer, changed.layer);
  const former = way.at(-1)?.before;
  if (former && former.terrains === changed.terrains) {
    restoreSettings(edit, changed.layer, former);
    const edits = way.map((swap, index) => [index === 0 ? before : way[index - 1].before, swap.after]);
    const isSameSize = ({ size }: LayerState): boolean =>
      size.width === before.size.width && size.height === before.size.height;
    if (edits.flat().every(isSameSize)) restoreCells(edit, former, edits, tilesets);
  }
  return [...swaps, { before, after: stateOf(edit.level, layer.id, tilesets) }].slice(-MOST_SWAPS_KEPT);
}

function layerOf(level: MapLevel, id: string): Layer {
  const [layer] = cellLayers(level.settings).filter((other) => other.id === id);
  return layer;
}

function stateOf(level: MapLevel, id: string, tilesets: readonly Tileset[]): LayerState {
  const layer = layerOf(level, id);
  return {
    layer,
    size: { width: level.width, height: level.height },
    cell: level.settings.cell,
    terrains: cornerSetOf(layer, tilesets)?.terrains.length,
    painted: layer.type === 'tiles' ? undefined : paintedOf(level, layer)?.cells.slice(),
    imported: optionalPlane(level, importedPlane(layer))?.cells.slice() as Uint32Array | undefined,
  };
}

/** The swaps that led from the art of `to` to that of `from`, latest first. Those that were undone are skipped. */
function wayBack(swaps: readonly TilesetSwap[], from: Layer, to: Layer): TilesetSwap[] {
  const way: TilesetSwap[] = [];
  for (const swap of swaps.toReversed()) {
    if (!hasSameArt(swap.after.layer, way.at(-1)?.before.layer ?? from)) continue;
    way.push(swap);
    if (hasSameArt(swap.before.layer, to)) return way;
  }
  return [];
}

function restoreSettings(edit: MapEdit, layer: Layer, { layer: former, cell }: LayerState): void {
  const terrain = former.type === 'corner' && { empty: former.empty, costs: former.costs };
  updateLayer(edit, layer, { stretch: former.stretch, ...terrain });
  setCellSize(edit, cell);
}

/** Each of `edits` is two states with the same art. Where they differ, the designer has painted. */
function restoreCells(edit: MapEdit, former: LayerState, edits: LayerState[][], tilesets: readonly Tileset[]): void {
  const { level } = edit;
  const layer = layerOf(level, former.layer.id);
  const current = paintedOf(level, layer);
  if (!current || layer.type === 'tiles') return;
  const valueAt = ({ painted, layer: own }: LayerState, index: number): number =>
    painted?.[index] ?? (own.type === 'corner' ? own.empty : 0);
  const cells = current.cells.slice();
  const imported = former.imported?.slice();
  let repainted: Rect = { x: 0, y: 0, width: 0, height: 0 };
  for (let index = 0; index < cells.length; index++) {
    if (edits.every(([later, earlier]) => valueAt(later, index) === valueAt(earlier, index))) {
      cells[index] = valueAt(former, index);
      continue;
    }
    const place = cellRect(pointAt(current, index));
    const reach = intersect(layer.type === 'corner' ? cellsTouching(place) : grow(place, 1), boundsOf(level));
    if (imported) forEachCell(reach, (x, y) => (imported[y * level.width + x] = 0));
    repainted = union(repainted, reach);
  }
  const planes = { ...level.planes, [layer.id]: { ...current, cells } };
  if (imported) planes[importedPlane(layer)] = { ...former.size, cells: imported };
  edit.update({ planes });
  if (!isEmpty(repainted)) new LayerPainter(edit, layer, tilesets).repair(repainted);
}
