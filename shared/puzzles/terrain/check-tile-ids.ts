import { findSheet, slotsIn } from '../../autotile/sheet-tiles.ts';
import { isCollection } from '../../autotile/tile-data.ts';
import { isBlank, tileRef, type TileRef } from '../../autotile/tile-ref.ts';
import { isInside, type Point, type Size } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { isMap } from '../../map/format.ts';
import { hasTile } from '../../map/has-tile.ts';
import { isCellLayer, type MapLayer } from '../../map/layers.ts';
import { cellOfObject } from '../../map/object-space.ts';
import { isUntouched, placedTiles, sheetReader } from '../../map/planes.ts';
import type { MapLevel } from '../../map/settings.ts';
import { msg } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import type { Cell, Problem } from '../contract.ts';
import { MOST_CELLS_LISTED, warning } from '../problem.ts';

/** Tiles that their tileset does not have. `imageSizes` has the pack's images that can be read, by id. */
export function checkTileIds(
  level: Level,
  { tilesets }: PackContext,
  imageSizes: ReadonlyMap<string, Size>,
): Problem[] {
  if (!isMap(level)) return [];
  const judges = new Map<string, (tile: TileRef) => boolean>();
  const judgeOf = (id: string): ((tile: TileRef) => boolean) => {
    const sheet = findSheet(tilesets, id);
    const image = sheet && (isCollection(sheet) ? { width: 0, height: 0 } : imageSizes.get(sheet.image));
    // A lost tileset and an unreadable image have warnings of their own.
    if (!sheet || !image) return () => true;
    const slots = slotsIn(sheet, image);
    return (tile) => hasTile(sheet, slots, tile);
  };
  return level.settings.layers.flatMap((layer) => {
    const bySheet = new Map<string, { total: number; cells: Cell[] }>();
    forEachTile(level, layer, (id, tile, { x, y }) => {
      if (!judges.has(id)) judges.set(id, judgeOf(id));
      if (judges.get(id)?.(tile)) return;
      const stale = bySheet.get(id) ?? { total: 0, cells: [] };
      bySheet.set(id, stale);
      if (stale.total++ < MOST_CELLS_LISTED && isInside(level, x, y)) stale.cells.push([x, y]);
    });
    return Array.from(bySheet, ([id, { total, cells }]) => {
      const message = msg(
        '{layer}: {total, plural, one {# tile is} other {# tiles are}} not in the tileset "{tileset}".',
        { layer: layer.name, total, tileset: findSheet(tilesets, id)?.name ?? id },
      );
      return warning('stale-tile', message, cells);
    });
  });
}

/** The tiles that were placed by hand or by an import, and those of objects. */
function forEachTile(
  level: MapLevel,
  layer: MapLayer,
  visit: (sheet: string, tile: TileRef, cell: Point) => void,
): void {
  if (layer.type === 'objects') {
    for (const object of layer.objects) {
      if (object.shape !== 'tile') continue;
      const { tileset, column, row } = object.tile;
      visit(tileset, tileRef(column, row), cellOfObject(level.settings, layer, object));
    }
  } else if (isCellLayer(layer) && !isUntouched(level, layer)) {
    const [placedAt, sheetAt] = [placedTiles(level, layer), sheetReader(level, layer)];
    forEachCell(boundsOf(level), (x, y) => {
      const index = y * level.width + x;
      const tile = placedAt(index);
      if (tile && !isBlank(tile)) visit(sheetAt(index), tile, { x, y });
    });
  }
}
