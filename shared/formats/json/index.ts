import { exportSkin } from '../../autotile/skin-export.ts';
import { listSkins } from '../../autotile/skins.ts';
import type { Art, Scene, TileLayer } from '../../draw/scene.ts';
import type { Level, Pack, Property } from '../../pack/model.ts';
import { kindOf } from '../../puzzles/registry.ts';
import type { Exporter } from '../contract.ts';
import { formatJson } from '../format-json.ts';
import { exportScene, numberTiles, skinIdOf, tileSize } from '../picture.ts';
import { Atlas, type PackedAtlas } from './atlas.ts';

const ATLAS_IMAGE = 'atlas.png';

export const jsonExporter: Exporter = {
  format: 'json',
  label: 'JSON with an atlas',
  description: 'Every level’s data and rules in one file, with all the art that a game needs to draw them.',
  files({ pack, art, encodePng }) {
    let built: ReturnType<typeof build> | undefined;
    const result = (): ReturnType<typeof build> => (built ??= build(pack, art));
    return [
      { name: 'pack.json', bytes: () => formatJson(result().data) },
      { name: 'atlas.json', bytes: () => formatJson(result().atlas.description(ATLAS_IMAGE)) },
      { name: ATLAS_IMAGE, bytes: () => encodePng(result().atlas.draw(art)) },
    ];
  },
};

function build(pack: Pack, art: Art): { data: object; atlas: PackedAtlas } {
  const atlas = new Atlas();
  const levels = pack.levels.map((level) => describeLevel(level, art, atlas));
  for (const image of new Set(pack.levels.flatMap((level) => kindOf(level).playArt(level)))) {
    const bitmap = art.bitmap(image);
    if (bitmap) atlas.add({ name: image, width: bitmap.width, height: bitmap.height, parts: [{ image }] });
  }
  const skins = describeSkins(pack, art, atlas);
  return { data: { format: 'tilewright-export', version: 1, name: pack.name, skins, levels }, atlas: atlas.pack() };
}

/** The skins in use, for games that place border sprites themselves. */
function describeSkins({ levels }: Pack, art: Art, atlas: Atlas): object {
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

function describeLevel(level: Level, art: Art, atlas: Atlas): object {
  const { id, name, kind, width, height, seed, tags, notes } = level;
  return {
    ...{ id, name, kind, width, height, seed, tags, notes },
    skin: skinIdOf(level),
    properties: valuesByName(level.properties),
    ...kindOf(level).exportFields(level, art.tilesets),
    markers: level.markers.map((marker) => ({ ...marker, properties: valuesByName(marker.properties) })),
    drawing: describeScene(exportScene(level, art), atlas),
  };
}

function valuesByName(properties: readonly Property[]): object {
  return Object.fromEntries(properties.map(({ name, value }) => [name, value]));
}

function describeScene(scene: Scene, atlas: Atlas): object {
  const { bounds, cell, layers } = scene;
  return {
    ...bounds,
    cellWidth: cell.width,
    cellHeight: cell.height,
    layers: layers.map((layer) => describeLayer(layer, scene, atlas)),
  };
}

function describeLayer(layer: TileLayer, { bounds, cell }: Scene, atlas: Atlas): object {
  const { name, role, hidden = false, opacity = 1 } = layer;
  const numbers = new Map<string, number>();
  const { width, height, cells } = numberTiles(layer, bounds, (tile) => {
    const frame = atlas.add(tile, tileSize(layer, cell));
    const number = numbers.get(frame) ?? numbers.size + 1;
    numbers.set(frame, number);
    return number;
  });
  const rows = Array.from({ length: height }, (_, y) => cells.subarray(y * width, (y + 1) * width));
  return { name, role, visible: !hidden, opacity, frames: [...numbers.keys()], cells: rows };
}
