import { isMap } from '../../../map/format.ts';
import { memoize } from '../../../memoize.ts';
import { freeId } from '../../../pack/ids.ts';
import type { ExportContext, ExportFile } from '../../../puzzles/file-format.ts';
import { safeFileName } from '../../file-names.ts';
import { BoardMaps } from './board.ts';
import { assembleMap, type MapToWrite } from './map.ts';
import type { BuiltMap, ImageNamer, SharedTileset } from './model.ts';
import { TerrainMaps } from './terrain.ts';

const LONGEST_SOURCE = 48;

/** A map for each level, then the images of the tilesets that they share. */
export function tiledFiles(
  context: ExportContext,
  extension: string,
  write: (map: MapToWrite, context: ExportContext) => Uint8Array,
): ExportFile[] {
  const { pack, art, encodePng } = context;
  const nameImage = imageNamer();
  const boards = new BoardMaps(art, nameImage);
  const terrains = new TerrainMaps(context, nameImage);
  const plans = pack.levels.map((level) => (isMap(level) ? terrains.plan(level) : boards.plan(level)));

  // Any level may add tiles to a tileset, so all are built before the first file is written.
  let built: BuiltMap[] | undefined;
  const buildAll = (): BuiltMap[] => (built ??= plans.map((build) => build()));
  const describe = memoize((tileset: SharedTileset) => tileset.describe());

  const maps = pack.levels.map((level, index) => ({
    name: `${level.id}.${extension}`,
    bytes: () => write(assembleMap(level, buildAll()[index], describe), context),
  }));
  const images = [...boards.tilesets.values(), ...terrains.tilesets.values()].map((tileset) => ({
    name: tileset.fileName,
    bytes() {
      buildAll();
      return encodePng(tileset.draw());
    },
  }));
  return [...maps, ...images];
}

function imageNamer(): ImageNamer {
  const taken = new Set<string>();
  return (source, { width, height }) => {
    const stem = freeId(`${safeFileName(source.slice(0, LONGEST_SOURCE)).toLowerCase()}-${width}x${height}`, taken);
    taken.add(stem);
    return `${stem}.png`;
  };
}
