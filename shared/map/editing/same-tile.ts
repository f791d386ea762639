import { columnOf, HEX_TURN, orientationOf, rowOf, tileRef, type TileRef } from '../../autotile/tile-ref.ts';
import { pointAt, type Point } from '../../grid/grid.ts';
import { cellRect, isEmpty, union } from '../../grid/rect.ts';
import { isEditable } from '../layer-tree.ts';
import { isCellLayer, type MapLayer } from '../layers.ts';
import { cellOfObject } from '../object-space.ts';
import type { MapObject, SheetTile } from '../objects.ts';
import { isUntouched, placedTiles, sheetReader } from '../planes.ts';
import type { Layer, MapLevel } from '../settings.ts';
import { setObjects } from './objects.ts';
import { paintStamp, type MapEdit } from './paint.ts';

// A tile counts wherever it was stamped, pinned, imported or placed as an object, however it is turned.
// The tiles that a brush chooses do not: they follow their set.

function shows(object: MapObject, { tileset, column, row }: SheetTile): boolean {
  const tile = object.shape === 'tile' && object.tile;
  return tile && tile.tileset === tileset && tile.column === column && tile.row === row;
}

function forEachUse(level: MapLevel, layer: Layer, wanted: SheetTile, visit: (at: Point, tile: TileRef) => void): void {
  const mayHold = layer.tileset === wanted.tileset || level.settings.sheets?.includes(wanted.tileset);
  if (!mayHold || isUntouched(level, layer)) return;
  const [placedAt, sheetAt] = [placedTiles(level, layer), sheetReader(level, layer)];
  for (let index = 0; index < level.width * level.height; index++) {
    const tile = placedAt(index);
    if (tile && columnOf(tile) === wanted.column && rowOf(tile) === wanted.row && sheetAt(index) === wanted.tileset)
      visit(pointAt(level, index), tile);
  }
}

/** Calls back with the cell of each use. */
export function findTile(level: MapLevel, layer: MapLayer, wanted: SheetTile, visit: (at: Point) => void): void {
  if (isCellLayer(layer)) forEachUse(level, layer, wanted, visit);
  if (layer.type !== 'objects') return;
  for (const object of layer.objects) if (shows(object, wanted)) visit(cellOfObject(level.settings, layer, object));
}

/** Each keeps its flips. A locked or hidden layer is left alone. */
export function replaceTile(edit: MapEdit, layer: MapLayer, wanted: SheetTile, replacement: SheetTile): void {
  if (!isEditable(edit.level.settings, layer)) return;
  if (layer.type === 'objects' && layer.objects.some((object) => shows(object, wanted))) {
    const replaced = (object: MapObject): MapObject =>
      object.shape === 'tile' && shows(object, wanted) ? { ...object, tile: replacement } : object;
    setObjects(edit, layer, layer.objects.map(replaced));
  }
  if (!isCellLayer(layer)) return;
  const { tileset, column, row } = replacement;
  const turned = (tile: TileRef): TileRef => tileRef(column, row, orientationOf(tile)) | (tile & HEX_TURN);
  const cells = new Uint32Array(edit.level.width * edit.level.height);
  let area = { x: 0, y: 0, width: 0, height: 0 };
  forEachUse(edit.level, layer, wanted, (at, tile) => {
    cells[at.y * edit.level.width + at.x] = turned(tile);
    area = union(area, cellRect(at));
  });
  const { width, height } = edit.level;
  const stamp = { width, height, cells, tileset };
  if (!isEmpty(area)) paintStamp(edit, layer, area, stamp, { origin: { x: 0, y: 0 }, mirror: 0 });
}
