import { localBox } from '../autotile/figure.ts';
import { findSheet } from '../autotile/sheet-tiles.ts';
import { tileRef } from '../autotile/tile-ref.ts';
import type { Tileset } from '../autotile/tileset.ts';
import type { Art, Sprite } from '../draw/scene.ts';
import { FLIP_X, FLIP_Y } from '../grid/orientation.ts';
import { memoize } from '../memoize.ts';
import type { ImageLayer, ObjectLayer } from './layers.ts';
import { scenePoint, screenOrigin } from './object-space.ts';
import type { TileObject } from './objects.ts';
import type { MapLevel, MapSettings } from './settings.ts';
import { animatedTile, fittedIn, MISSING_TILE } from './tile-look.ts';

const spritesByLayer = memoize((layer: ObjectLayer) =>
  memoize((tilesets: readonly Tileset[]) => {
    let known: { key: string; sprites: Sprite[] } | undefined;
    return (settings: MapSettings): Sprite[] => {
      const key = JSON.stringify([settings.cell, settings.grid]);
      if (known?.key === key) return known.sprites;
      const shown = layer.objects.filter((object): object is TileObject => object.shape === 'tile' && !object.hidden);
      if (!layer.keepOrder) shown.sort((a, b) => a.y - b.y);
      known = { key, sprites: shown.map((object) => objectSprite(settings, object, tilesets)) };
      return known.sprites;
    };
  }),
);

/** A layer's tile objects, from the back to the front. Other shapes are data for a game, and not part of the picture. */
export function objectSprites(settings: MapSettings, layer: ObjectLayer, tilesets: readonly Tileset[]): Sprite[] {
  return spritesByLayer(layer)(tilesets)(settings);
}

/** Without its layer's offset. */
export function objectSprite(settings: MapSettings, object: TileObject, tilesets: readonly Tileset[]): Sprite {
  const { tile: slot, rotation, opacity, flipX, flipY } = object;
  const sheet = findSheet(tilesets, slot.tileset);
  const orientation = (flipX ? FLIP_X : 0) | (flipY ? FLIP_Y : 0);
  const tile = sheet ? animatedTile(sheet, tileRef(slot.column, slot.row, orientation)) : MISSING_TILE;
  const pivot = scenePoint(settings, object);
  const local = localBox(object);
  const box = { ...local, x: pivot.x + local.x, y: pivot.y + local.y };
  return { ...(sheet ? fittedIn(box, tile, sheet) : box), tile, rotation, pivot, opacity };
}

/** None while the image is missing, as nothing then says how large it is. */
export function imageSprites(level: MapLevel, { image, repeatX, repeatY }: ImageLayer, art: Partial<Art>): Sprite[] {
  const bitmap = image === undefined ? undefined : art.bitmap?.(image);
  if (image === undefined || !bitmap) return [];
  const size = { width: bitmap.width, height: bitmap.height };
  const repeat = repeatX || repeatY ? { x: repeatX ?? false, y: repeatY ?? false } : undefined;
  return [{ ...screenOrigin(level), ...size, tile: { name: image, ...size, parts: [{ image }] }, repeat }];
}
