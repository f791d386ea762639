import { exportSkin } from '../../autotile/skin-export.ts';
import { listSkins } from '../../autotile/skins.ts';
import type { Scene } from '../../draw/scene.ts';
import { InputError } from '../../errors.ts';
import { limits } from '../../limits.ts';
import { isMap } from '../../map/format.ts';
import { msg } from '../../messages.ts';
import type { PackArt } from '../../pack/context.ts';
import type { Level, Pack } from '../../pack/model.ts';
import { pictureIn } from '../../pack/own-pictures.ts';
import { contentFor } from '../../pack/references.ts';
import type { Exporter } from '../../puzzles/file-format.ts';
import { kindOf, kinds } from '../../puzzles/registry.ts';
import { formatJson, TOO_LARGE_TO_WRITE } from '../format-json.ts';
import { exportScene, skinIdOf } from '../picture.ts';
import { Atlas, type PackedAtlas } from './atlas.ts';
import { describeScene, lazyMap } from './drawing.ts';
import { describeForEditor } from './editor-fields.ts';
import { describeFields } from './level-fields.ts';
import { describeMap, describeMapContent } from './map.ts';
import { ATLAS_FILE, ATLAS_IMAGE, copyNames, DATA_FILE } from './own-images.ts';
import { propertyWriter, type PropertyWriter } from './properties.ts';
import { EXPORT_FORMAT } from './read.ts';
import { describeWorlds } from './worlds.ts';

export const jsonExporter: Exporter = {
  format: 'json',
  label: msg('JSON with an atlas'),
  rank: 10,
  description: msg('Every level’s data and rules in one file, with all the art that a game needs to draw them.'),
  files({ pack, allLevels, art, encodePng, fileExists, readFile }) {
    requireRoomFor(pack.levels, art);
    let built: ExportData | undefined;
    const result = (): ExportData => (built ??= exportData(pack, allLevels, art));
    const copies = [...copyNames(contentFor(pack, pack.levels, kinds))].filter(([path]) => fileExists(path));
    return [
      { name: DATA_FILE, bytes: () => result().data },
      { name: ATLAS_FILE, bytes: () => formatJson(result().atlas.description(ATLAS_IMAGE)) },
      { name: ATLAS_IMAGE, bytes: () => encodePng(result().atlas.draw(art)) },
      ...copies.map(([path, name]) => ({ name, bytes: () => readFile(path) })),
    ];
  },
};

/** Refuses early if the levels' drawings alone would pass the size limit, counting two bytes for each cell. */
function requireRoomFor(levels: readonly Level[], art: PackArt): void {
  const cellsIn = ({ bounds, layers }: Scene): number =>
    bounds.width * bounds.height * layers.filter(({ withoutTiles }) => !withoutTiles).length;
  const cells = levels.reduce((sum, level) => sum + cellsIn(exportScene(level, art)), 0);
  if (cells * 2 > limits.fileBytes) throw new InputError(TOO_LARGE_TO_WRITE, [DATA_FILE]);
}

export interface ExportData {
  /** The bytes of `pack.json`. */
  data: Uint8Array;
  atlas: PackedAtlas;
}

export function exportData(pack: Pack, allLevels: readonly Level[], art: PackArt): ExportData {
  const atlas = new Atlas();
  const skins = describeSkins(pack, art, atlas);
  const levels = lazyMap(pack.levels, (level) => describeLevel(level, art, atlas, propertyWriter(level, allLevels)));
  const maps = describeMapContent(
    contentFor(pack, pack.levels.filter(isMap), kinds),
    propertyWriter(undefined, allLevels),
  );
  const data = formatJson({
    format: EXPORT_FORMAT,
    version: 1,
    name: pack.name,
    skins,
    ...maps,
    worlds: describeWorlds(pack),
    levels,
    editor: describeForEditor(pack),
  });
  for (const image of new Set(
    pack.levels.flatMap((level) => playPictures(level, art).map((id) => pictureIn(level, id))),
  )) {
    const bitmap = art.bitmap(image);
    if (bitmap) atlas.add({ name: image, width: bitmap.width, height: bitmap.height, parts: [{ image }] });
  }
  return { data, atlas: atlas.pack() };
}

function playPictures(level: Level, art: PackArt): string[] {
  return kindOf(level).playArt?.(level, art) ?? [];
}

/** For a level with its own pictures: the frames that take the place of the usual ones. */
function ownFrames(level: Level, art: PackArt): object | undefined {
  const replaced = playPictures(level, art).filter((id) => pictureIn(level, id) !== id);
  return replaced.length > 0 ? Object.fromEntries(replaced.map((id) => [id, pictureIn(level, id)])) : undefined;
}

/** The skins in use, for games that place border sprites themselves. */
function describeSkins({ levels }: Pack, art: PackArt, atlas: Atlas): object {
  const used = new Set(levels.map(skinIdOf));
  const skins = listSkins(art.tilesets).filter(({ id }) => used.has(id));
  return Object.fromEntries(
    skins.map((source) => {
      const { skin, tiles } = exportSkin(source, art);
      for (const tile of tiles) atlas.add(tile);
      return [source.id, skin];
    }),
  );
}

function describeLevel(level: Level, art: PackArt, atlas: Atlas, write: PropertyWriter): object {
  return {
    ...describeFields(level, art, write),
    pictures: ownFrames(level, art),
    map: isMap(level) ? describeMap(level, art, write) : undefined,
    drawing: describeScene(exportScene(level, art), atlas),
  };
}
