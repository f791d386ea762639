import { scaleSize, tileSize, type Scene, type Sprite, type Tile, type TileLayer } from '../../draw/scene.ts';
import type { Size } from '../../grid/grid.ts';
import { numberTiles } from '../picture.ts';
import type { Atlas } from './atlas.ts';

/** Levels and layers are described as they are written, so that only one layer's cells are in memory. */
export function* lazyMap<Item>(items: readonly Item[], describe: (item: Item) => object): Iterable<object> {
  for (const item of items) yield describe(item);
}

/** Fields that are undefined are not written, so a simple level has few. */
export function describeScene(scene: Scene, atlas: Atlas): object {
  const { bounds, cell, layers, background, frame } = scene;
  return {
    ...bounds,
    cellWidth: cell.width,
    cellHeight: cell.height,
    background,
    frame,
    layers: lazyMap(layers, (layer) => describeLayer(layer, scene, atlas)),
  };
}

function describeLayer(layer: TileLayer, scene: Scene, atlas: Atlas): object {
  const { name, role, hidden = false, opacity = 1, offset, parallax, tint, overUnit } = layer;
  return {
    ...{ name, role, visible: !hidden, opacity, offset, parallax, tint, overUnit },
    ...(layer.withoutTiles ? { frames: [], cells: [] } : describeCells(layer, scene, atlas)),
    sprites: layer.sprites?.map((sprite) => describeSprite(sprite, atlas)),
  };
}

function describeCells(layer: TileLayer, { bounds, cell }: Scene, atlas: Atlas): object {
  const numbers = new Map<string, number>();
  const looks: { frame: string; animation?: object[]; shift?: object; source?: Tile['source'] }[] = [];
  const { width, height, cells } = numberTiles(layer, bounds, (tile, key) => {
    const placed = layer.placement?.of(key);
    const size = placed ? scaleSize(placed, 1) : tileSize(layer, cell);
    const x = Math.round(placed?.x ?? 0);
    const y = placed ? Math.round(placed.y) + size.height - cell.height : 0;
    const rotation = placed?.rotation ?? 0;
    const name = `${rotation} ${tile.name}`;
    const shift = x || y || rotation ? { x, y, rotation } : undefined;
    const number = numbers.get(name) ?? looks.push({ ...addFrames(tile, size, atlas), shift, source: tile.source });
    numbers.set(name, number);
    return number;
  });
  const column = (field: 'animation' | 'shift' | 'source'): unknown[] | undefined =>
    looks.some((look) => look[field]) ? looks.map((look) => look[field] ?? null) : undefined;
  return {
    frames: looks.map(({ frame }) => frame),
    shifts: column('shift'),
    animations: column('animation'),
    tiles: column('source'),
    cells: Array.from({ length: height }, (_, y) => cells.subarray(y * width, (y + 1) * width)),
  };
}

function describeSprite(sprite: Sprite, atlas: Atlas): object {
  const { tile, x, y, width, height, rotation = 0, opacity = 1, repeat } = sprite;
  const pivot = sprite.pivot ?? { x: x + width / 2, y: y + height / 2 };
  return { ...addFrames(tile, tile, atlas), x, y, width, height, rotation, pivot, opacity, repeat };
}

/** The frame of an animated tile is its first. */
function addFrames(tile: Tile, size: Size, atlas: Atlas): { frame: string; animation?: object[] } {
  const animation = tile.frames?.map((each) => ({ frame: atlas.add(each.tile, size), duration: each.milliseconds }));
  return { frame: animation?.at(0)?.frame ?? atlas.add(tile, size), animation };
}
