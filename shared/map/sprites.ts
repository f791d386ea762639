import { builtInSheets } from '../autotile/built-in-sheets.ts';
import { localBox } from '../autotile/figure.ts';
import { findSheet } from '../autotile/sheet-tiles.ts';
import type { Sheet } from '../autotile/sheet.ts';
import { tileRef, type TileRef } from '../autotile/tile-ref.ts';
import type { Tileset } from '../autotile/tileset.ts';
import { spriteTile, type Art, type Sprite, type Tile } from '../draw/scene.ts';
import { FLIP_X, FLIP_Y } from '../grid/orientation.ts';
import { boundsOfPoints, grow } from '../grid/rect.ts';
import { memoize } from '../memoize.ts';
import { contextOf, type PackContext } from '../pack/context.ts';
import type { ImageLayer, ObjectLayer } from './layers.ts';
import { ObjectFrame } from './object-frame.ts';
import { scenePoint, screenOrigin } from './object-space.ts';
import { isWorldType, objectTypeOf, type ObjectTypeData } from './object-types.ts';
import type { MapObject, TileObject } from './objects.ts';
import type { MapLevel, MapSettings } from './settings.ts';
import { animatedTile, fittedIn, MISSING_TILE } from './tile-look.ts';

const spritesByLayer = memoize((layer: ObjectLayer) =>
  memoize((context: PackContext) => {
    let known: { key: string; sprites: Sprite[] } | undefined;
    return (settings: MapSettings): Sprite[] => {
      const key = JSON.stringify([settings.cell, settings.grid]);
      if (known?.key === key) return known.sprites;
      // Like markers, doors and keys are data for a game, and change in play.
      const shown = layer.objects.filter(
        ({ shape, type, hidden }) => !hidden && (shape === 'tile' || (type && !isWorldType(type))),
      );
      const footOf = ({ shape, y, height }: MapObject): number => (shape === 'tile' ? y : y + height);
      if (!layer.keepOrder) shown.sort((a, b) => footOf(a) - footOf(b));
      const sprites = shown.flatMap((object) =>
        object.shape === 'tile'
          ? objectSprite(settings, object, context.tilesets)
          : (typeSprite(new ObjectFrame(settings, layer, object, { x: 0, y: 0 }), context) ?? []),
      );
      known = { key, sprites };
      return sprites;
    };
  }),
);

/** A layer's tile objects and the pictures of types, from the back to the front. Shapes are data for a game. */
export function objectSprites(settings: MapSettings, layer: ObjectLayer, context: PackContext): Sprite[] {
  return spritesByLayer(layer)(contextOf(context))(settings);
}

export function pictureOf({ picture }: ObjectTypeData, { tilesets }: PackContext): Tile | undefined {
  if (!picture || 'image' in picture) return picture && spriteTile(picture.image);
  const sheet = findSheet(tilesets, picture.tileset);
  return sheet ? animatedTile(sheet, tileRef(picture.column, picture.row)) : MISSING_TILE;
}

/** The picture of an object's type: upright, and as large as fits in its box, or in a cell where it has no box. */
export function typeSprite(frame: ObjectFrame, context: PackContext): Sprite | undefined {
  const { object, settings, pivot } = frame;
  const type = objectTypeOf(object, context);
  const tile = type && object.shape !== 'text' ? pictureOf(type.data, context) : undefined;
  if (!tile) return undefined;
  const hasBox = !('points' in object) && object.width > 0 && object.height > 0;
  const side = Math.min(settings.cell.width, settings.cell.height);
  const box = hasBox ? boundsOfPoints(frame.corners()) : grow({ ...pivot, width: 0, height: 0 }, side / 2);
  const fit = Math.min(box.width / tile.width, box.height / tile.height);
  const [width, height] = [tile.width * fit, tile.height * fit];
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  return { x, y, width, height, tile, opacity: object.opacity, smooth: true };
}

/** Without its layer's offset. */
export function objectSprite(settings: MapSettings, object: TileObject, tilesets: readonly Tileset[]): Sprite {
  const { tile: slot, rotation, opacity, flipX, flipY } = object;
  const sheet = findSheet(tilesets, slot.tileset);
  const orientation = (flipX ? FLIP_X : 0) | (flipY ? FLIP_Y : 0);
  const tile = sheet ? objectTile(sheet, tileRef(slot.column, slot.row, orientation)) : MISSING_TILE;
  const smooth = builtInSheets.some(({ image }) => image === sheet?.image);
  const pivot = scenePoint(settings, object);
  const local = localBox(object);
  const box = { x: pivot.x + local.x, y: pivot.y + local.y, width: local.width, height: local.height };
  const { x, y, width, height } = sheet ? fittedIn(box, tile, sheet) : box;
  return { x, y, width, height, tile, rotation, pivot, opacity, smooth };
}

const tilesOfSheet = memoize<Sheet, Map<TileRef, Tile>>(() => new Map());

/** Thousands of objects share a few tiles. */
function objectTile(sheet: Sheet, ref: TileRef): Tile {
  const known = tilesOfSheet(sheet);
  const tile = known.get(ref) ?? animatedTile(sheet, ref);
  known.set(ref, tile);
  return tile;
}

/** None while the image is missing, as nothing then says how large it is. */
export function imageSprites(level: MapLevel, { image, repeatX, repeatY }: ImageLayer, art: Partial<Art>): Sprite[] {
  const bitmap = image === undefined ? undefined : art.bitmap?.(image);
  if (image === undefined || !bitmap) return [];
  const size = { width: bitmap.width, height: bitmap.height };
  const repeat = repeatX || repeatY ? { x: repeatX ?? false, y: repeatY ?? false } : undefined;
  return [{ ...screenOrigin(level), ...size, tile: { name: image, ...size, parts: [{ image }] }, repeat }];
}
