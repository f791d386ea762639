import { loadArt } from '../../../electron/files/exchange/art.ts';
import { loadPack } from '../../../electron/files/exchange/import.ts';
import { isCellLayer } from '../../map/layers.ts';
import { createLayer } from '../../map/settings.ts';
import { join } from '../../paths.ts';
import { terrain } from '../../puzzles/terrain/index.ts';
import { without } from '../tiled/rest.ts';
import { folderWith } from './disk.ts';
import { randomlyPaintedLevel } from './levels.ts';
import { richMap, tilesetFiles } from './tiled-files.ts';

/** A pack as the first release imported it, with nothing that links it to Tiled. */
function withoutLinks(pack) {
  const [level] = pack.levels;
  const layers = level.settings.layers
    .filter(isCellLayer)
    .map((layer) => without(layer, ['tiled', 'tiledId', 'group']));
  return {
    ...pack,
    definitions: [],
    tilesets: pack.tilesets.map((sheet) => without(sheet, ['tiled'])),
    levels: [
      {
        ...level,
        settings: { cell: level.settings.cell, layers: layers.with(1, { ...layers[1], tileset: 'Trees' }) },
        planes: without(level.planes, ['rocks', 'rocks.sheets']),
      },
    ],
  };
}

/**
 * A map with the designer's own sheets that was then painted on, with an A2 layer added. It needs tiles that its sheets
 * lack. With `isFromTiled`, it still has all that its import gave it.
 */
export function ownArtPack(seed, isFromTiled = false) {
  const imported = loadPack(join(folderWith({ ...tilesetFiles(), 'map.tmx': richMap() }), 'map.tmx')).pack;
  const pack = isFromTiled ? imported : withoutLinks(imported);
  const [level] = pack.levels;
  const [shore, trees] = pack.tilesets;
  const hedge = { type: 'a2', id: 'hedge', name: 'Hedge', column: 0, row: 0 };
  const tilesets = [{ ...shore, sets: [...shore.sets, hedge] }, trees];
  const layers = [...level.settings.layers, createLayer('hedge', 'Hedge', shore, hedge)];
  const fields = { ...level, seed, settings: { ...level.settings, layers } };
  return { ...pack, tilesets, levels: [randomlyPaintedLevel(terrain, seed, fields, loadArt({ ...pack, tilesets }))] };
}
