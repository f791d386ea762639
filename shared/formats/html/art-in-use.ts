import { forEachCell } from '../../grid/rect.ts';
import type { PackArt } from '../../pack/context.ts';
import type { PackContent } from '../../pack/model.ts';
import { pictureIn } from '../../pack/own-pictures.ts';
import { referencesIn } from '../../pack/references.ts';
import { kindOf, kinds } from '../../puzzles/registry.ts';
import { exportScene } from '../picture.ts';

/** The ids of the pictures that playing these levels can show, in a fixed order. */
export function picturesInUse(content: PackContent, art: PackArt): string[] {
  // A piece may appear only later in a game, so what is declared counts as well as what is drawn.
  const used = referencesIn(content, kinds).image;
  // A scene may look at a picture that it does not show, such as to measure it.
  const bitmap: PackArt['bitmap'] = (id) => {
    used.add(id);
    return art.bitmap(id);
  };
  for (const level of content.levels) {
    const { bounds, layers } = exportScene(level, { ...art, bitmap });
    for (const layer of layers.filter(({ hidden }) => !hidden)) {
      const keys = new Set<number>();
      forEachCell(bounds, (x, y) => keys.add(layer.keyAt(x, y)));
      keys.delete(0);
      const tiles = [...Array.from(keys, (key) => layer.tile(key)), ...(layer.sprites ?? []).map(({ tile }) => tile)];
      const frames = tiles.flatMap((tile) => tile.frames ?? []).map(({ tile }) => tile);
      for (const part of [...tiles, ...frames].flatMap(({ parts }) => parts)) if ('image' in part) used.add(part.image);
    }
    for (const id of kindOf(level).playArt?.(level, art) ?? []) used.add(pictureIn(level, id));
  }
  return [...used].sort();
}
