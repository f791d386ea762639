import { findSheet } from '../../../autotile/sheet-tiles.ts';
import type { Sheet, TileData } from '../../../autotile/sheet.ts';
import { middleOf } from '../../../grid/geometry.ts';
import { isInside, type Point, type Rect } from '../../../grid/grid.ts';
import { boundsOf, boundsOfPoints, cellRect, forEachCell, grow, intersect } from '../../../grid/rect.ts';
import { cellLayers, placedLayer } from '../../../map/layer-tree.ts';
import { isUntouched, sheetsPlane } from '../../../map/planes.ts';
import { layerKeys } from '../../../map/scene.ts';
import { geometryOf, type Layer, type MapLevel, type MapSettings } from '../../../map/settings.ts';
import { TilePlacer } from '../../../map/tile-look.ts';
import type { PackContext } from '../../../pack/context.ts';
import { optionalPlane } from '../../../pack/plane.ts';
import { covers, crosses, moved, objectSolids, tileSolids, type Solid } from './solids.ts';
import { parityOf, sidesAt, staggerOf } from './steps.ts';

// A unit walks from the middle of one cell to the middle of the next. A solid closes the cells whose middles it
// covers, and is a fence across the steps that would pass through it.

/** The mark of a closed cell. The lower bits are its fences, as in `Joins`. */
export const CLOSED = 128;

interface Mark extends Point {
  bits: number;
}

/** Whether a sheet that the layer draws from has a tile with this field. */
export function usesTileField(
  level: MapLevel,
  layer: Layer,
  { tilesets }: PackContext,
  field: keyof TileData,
): boolean {
  const guests = optionalPlane(level, sheetsPlane(layer)) ? (level.settings.sheets ?? []) : [];
  const has = (sheet?: Sheet): boolean => Object.values(sheet?.tiles ?? {}).some((data) => data[field] !== undefined);
  return !isUntouched(level, layer) && [layer.tileset, ...guests].some((id) => has(findSheet(tilesets, id)));
}

/** The marks of every cell, or undefined on a map without solids. `isBridged` says where a layer's tiles do not count. */
export function obstaclesOf(
  level: MapLevel,
  context: PackContext,
  isBridged: (layer: Layer, x: number, y: number) => boolean,
): Uint8Array | undefined {
  const { settings, width } = level;
  const layers = cellLayers(settings).filter((layer) => usesTileField(level, layer, context, 'collision'));
  const solids = objectSolids(settings, context);
  if (layers.length === 0 && solids.length === 0) return undefined;
  const marks = new Uint8Array(width * level.height);
  const put = (x: number, y: number, bits: number): void => {
    if (isInside(level, x, y)) marks[y * width + x] |= bits;
  };
  for (const solid of solids) forEachMark(settings, solid, put, boundsOf(level));
  for (const layer of layers) {
    const marksAt = tileMarks(level, layer, context);
    forEachCell(boundsOf(level), (x, y) => {
      const own = marksAt(x, y);
      if (own.length > 0 && !isBridged(layer, x, y)) for (const mark of own) put(x + mark.x, y + mark.y, mark.bits);
    });
  }
  return marks;
}

/** The marks that a cell's tile makes, measured from that cell. They are worked out once for each tile. */
function tileMarks(level: MapLevel, layer: Layer, context: PackContext): (x: number, y: number) => Mark[] {
  const { settings } = level;
  const keys = layerKeys(level, layer, context);
  const placer = new TilePlacer(settings.cell, layer.stretch, settings.grid?.orientation === 'hexagonal');
  const { offset } = placedLayer(settings, layer);
  const work = (key: number, cell: Point): Mark[] => {
    const solids = keys
      .stackOf(key)
      .flatMap(({ sheet, tile }) => (sheet ? tileSolids(sheet, placer.unturned(tile), placer.place(sheet, tile)) : []));
    const box = geometryOf(settings).boxOf(cellRect(cell), settings.cell);
    const marks: Mark[] = [];
    for (const solid of solids) {
      const placed = moved(solid, { x: box.x + offset.x, y: box.y + offset.y });
      forEachMark(settings, placed, (x, y, bits) => marks.push({ x: x - cell.x, y: y - cell.y, bits }));
    }
    return marks;
  };
  const known = [0, 1, 2, 3].map(() => new Map<number, Mark[]>());
  return (x, y) => {
    const [key, byKey] = [keys.keyAt(x, y), known[parityOf(x, y)]];
    let marks = byKey.get(key);
    if (!marks) byKey.set(key, (marks = work(key, { x, y })));
    return marks;
  };
}

function forEachMark(
  settings: MapSettings,
  solid: Solid,
  visit: (x: number, y: number, bits: number) => void,
  within?: Rect,
): void {
  const geometry = geometryOf(settings);
  const joins = { stagger: staggerOf(settings) };
  const middle = (x: number, y: number): Point => geometry.toPixels(middleOf({ x, y }), settings.cell);
  const near = grow(geometry.cellsIn(boundsOfPoints(solid.points), settings.cell), 1);
  forEachCell(within ? intersect(near, within) : near, (x, y) => {
    const from = middle(x, y);
    if (covers(solid, from)) return visit(x, y, CLOSED);
    sidesAt(joins, x, y).forEach((side, bit) => {
      const to = middle(x + side.x, y + side.y);
      if (crosses(solid, from, to) && !covers(solid, to)) visit(x, y, 1 << bit);
    });
  });
}
