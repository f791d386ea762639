import { forEachCell } from '../../grid/rect.ts';
import type { PackArt } from '../../pack/context.ts';
import type { Level, PackContent } from '../../pack/model.ts';
import { pictureIn } from '../../pack/own-pictures.ts';
import { referencesIn } from '../../pack/references.ts';
import { kindOf, kinds } from '../../puzzles/registry.ts';
import { exportScene } from '../picture.ts';

/** Collects the pictures that playing some levels can show. */
export class PicturesInUse {
  private readonly used: Set<string>;
  /** One object for all levels, because skin tiles are cached for each Art object. */
  private readonly watchedArt: PackArt;

  constructor(
    content: PackContent,
    private readonly art: PackArt,
  ) {
    // A piece may appear only later in a game, so what is declared counts as well as what is drawn.
    this.used = referencesIn(content, kinds).image;
    // A scene may look at a picture that it does not show, such as to measure it.
    const bitmap: PackArt['bitmap'] = (id) => {
      this.used.add(id);
      return art.bitmap(id);
    };
    this.watchedArt = { ...art, bitmap };
  }

  /** In a fixed order. */
  get ids(): string[] {
    return [...this.used].sort();
  }

  add(level: Level): void {
    const { used } = this;
    const { bounds, layers } = exportScene(level, this.watchedArt);
    for (const layer of layers.filter(({ hidden }) => !hidden)) {
      const keys = new Set<number>();
      forEachCell(bounds, (x, y) => keys.add(layer.keyAt(x, y)));
      keys.delete(0);
      const tiles = [...Array.from(keys, (key) => layer.tile(key)), ...(layer.sprites ?? []).map(({ tile }) => tile)];
      const frames = tiles.flatMap((tile) => tile.frames ?? []).map(({ tile }) => tile);
      for (const part of [...tiles, ...frames].flatMap(({ parts }) => parts)) if ('image' in part) used.add(part.image);
    }
    for (const id of kindOf(level).playArt?.(level, this.art) ?? []) used.add(pictureIn(level, id));
  }
}
