import { spriteTile, type Art, type Tile } from '../../../shared/draw/scene.ts';
import { drawTile } from '../../../shared/draw/tile.ts';
import type { Size } from '../../../shared/grid/grid.ts';
import { canvasOf } from '../../art/canvas.ts';
import { useArt } from '../../art/store.ts';
import { useStageView } from './context.ts';

/** A picture's id, or a tile that stacks several. */
export type SpriteArt = string | Tile;

const CACHED_IMAGES = 1024;
const ONE_CELL = { width: 1, height: 1 };
const caches = new WeakMap<Art, Map<string, OffscreenCanvas>>();

function spriteImage(art: Art, sprite: SpriteArt, size: Size): OffscreenCanvas {
  const cache = caches.get(art) ?? new Map<string, OffscreenCanvas>();
  const key = `${size.width} ${size.height} ${typeof sprite === 'string' ? sprite : sprite.name}`;
  const cached = cache.get(key);
  if (cached) return cached;
  const image = canvasOf(drawTile(tileOf(sprite), art, size));
  if (cache.size >= CACHED_IMAGES) cache.clear();
  caches.set(art, cache.set(key, image));
  return image;
}

export function tileOf(sprite: SpriteArt): Tile {
  return typeof sprite === 'string' ? spriteTile(sprite) : sprite;
}

/**
 * Gives pictures at the size that the given number of cells has on this stage, so that they are sharp and cheap to
 * draw.
 */
export function useSpriteImages(): (sprite: SpriteArt, cells?: Size) => OffscreenCanvas {
  const art = useArt();
  const side = Math.round(useStageView().zoom * devicePixelRatio);
  return (sprite, cells = ONE_CELL) =>
    spriteImage(art, sprite, { width: side * cells.width, height: side * cells.height });
}
