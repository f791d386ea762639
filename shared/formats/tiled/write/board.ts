import { tileSize } from '../../../draw/scene.ts';
import type { Level } from '../../../pack/model.ts';
import { writePlanes } from '../../../pack/write.ts';
import type { ExportContext } from '../../../puzzles/file-format.ts';
import { kindOf } from '../../../puzzles/registry.ts';
import { exportScene, numberTiles } from '../../picture.ts';
import type { Json, Syntax } from '../model.ts';
import { layerChecksum, ownBoard } from '../own-data.ts';
import { writeProperties } from '../properties.ts';
import { definitionProperties, FORMAT_VERSION, levelProperties, markerLayers } from './common.ts';
import { usualEncoding } from './layer-data.ts';
import type { PlannedMap } from './map.ts';
import type { SharedTilesets } from './tilesets.ts';

/** Bakes a level of any kind into tiles, and stores the level itself in a property. */
export function planBoard(level: Level, shared: SharedTilesets, syntax: Syntax, context: ExportContext): PlannedMap {
  const { bounds, geometry, cell, layers } = exportScene(level, context.art);
  const { width, height } = bounds;
  const tilesets = layers.map((layer) => shared.list('boards', tileSize(layer, cell)));
  const numberOf = (uid: string): number | undefined =>
    level.markers.findIndex((each) => each.uid === uid) + 1 || undefined;

  return () => {
    const tiles = layers.map((layer, index) => numberTiles(layer, bounds, (tile) => tilesets[index].gidOf(tile)).cells);
    return (): Json => {
      const used = [...new Set(tilesets)];
      let nextGid = 1;
      const described = used.map((tileset) => {
        const entry = { firstgid: nextGid, ...shared.describe(tileset) };
        nextGid += entry.tilecount;
        return entry;
      });
      const built = layers.map(({ name, hidden, opacity = 1 }, index) => {
        const offset = described[used.indexOf(tilesets[index])].firstgid - 1;
        return { name, visible: !hidden, opacity, gids: tiles[index].map((gid) => gid && gid + offset) };
      });
      const encoding = usualEncoding(syntax, context);
      const written = [
        ...built.map(({ name, visible, opacity, gids }, index) => ({
          ...{ type: 'tilelayer', id: index + 1, name, x: 0, y: 0, width, height, visible, opacity },
          ...encoding.fields,
          data: encoding.encode(gids),
        })),
        ...markerLayers(level.markers, {
          id: layers.length + 1,
          idOf: (_, index) => index + 1,
          pointOf: ({ x, y }) => geometry.toPixels({ x: x - bounds.x, y: y - bounds.y }, cell),
          writeReference: ({ object }) => numberOf(object),
        }),
      ];
      const board = ownBoard.write({
        settings: level.settings,
        planes: writePlanes(kindOf(level), level),
        layers: built.map((layer) => ({ name: layer.name, checksum: layerChecksum(layer, layer.gids) })),
      });
      return {
        ...{ type: 'map', version: FORMAT_VERSION, orientation: geometry.name, renderorder: 'right-down' },
        ...{ width, height, tilewidth: cell.width, tileheight: cell.height, infinite: false },
        nextlayerid: written.length + 1,
        nextobjectid: level.markers.length + 1,
        properties: [
          ...writeProperties(level, ({ object }) => numberOf(object)),
          ...levelProperties(level),
          board,
          ...definitionProperties(context.pack, level),
        ],
        tilesets: described,
        layers: written,
      };
    };
  };
}
