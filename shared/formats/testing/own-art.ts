import { loadArt } from '../../../electron/files/exchange/art.ts';
import { loadPack } from '../../../electron/files/exchange/import.ts';
import { createLayer } from '../../map/settings.ts';
import { join } from '../../paths.ts';
import { terrain } from '../../puzzles/terrain/index.ts';
import { folderWith } from './disk.ts';
import { daubedLevel } from './levels.ts';
import { richMap, tilesetFiles } from './tiled-files.ts';

/** An imported map that was then painted on, with an A2 layer added. It needs tiles that its sheets lack. */
export function ownArtPack(seed) {
  const { pack } = loadPack(join(folderWith({ ...tilesetFiles(), 'map.tmx': richMap() }), 'map.tmx'));
  const [level] = pack.levels;
  const [shore, trees] = pack.tilesets;
  const hedge = { type: 'a2', id: 'hedge', name: 'Hedge', column: 0, row: 0 };
  const tilesets = [{ ...shore, sets: [...shore.sets, hedge] }, trees];
  const layers = [...level.settings.layers, createLayer('hedge', 'Hedge', shore, hedge)];
  const fields = { ...level, seed, settings: { ...level.settings, layers } };
  return { ...pack, tilesets, levels: [daubedLevel(terrain, seed, fields, loadArt({ ...pack, tilesets }))] };
}
