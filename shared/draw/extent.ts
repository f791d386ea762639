import type { Point, Rect, Size } from '../grid/grid.ts';
import { boundsOf, edgesOf, grow, unionOf, wholePixels } from '../grid/rect.ts';
import { memoize } from '../memoize.ts';
import { boxAround, scalePlacement } from './placement.ts';
import { tileSize, type Scene, type Sprite, type TileLayer } from './scene.ts';

// Where a scene's pixels lie when it is drawn with cells of the size `cell`.

/** Drawn pixels for each of the scene's own. */
export function scaleOf(scene: Scene, cell: Size): Point {
  return { x: cell.width / scene.cell.width, y: cell.height / scene.cell.height };
}

/** What an exported picture or a thumbnail shows. */
export function pictureBox(scene: Scene, cell: Size): Rect {
  const { frame, geometry, bounds } = scene;
  return wholePixels(frame ? scalePlacement(frame, scaleOf(scene, cell)) : geometry.boxOf(bounds, cell));
}

/** How far a layer is moved, in whole pixels. For `view`, see DrawOptions. */
export function shiftOf(scene: Scene, { offset, parallax }: TileLayer, cell: Size, view?: Point): Point {
  const scale = scaleOf(scene, cell);
  const along = (axis: 'x' | 'y'): number => {
    const lag = view && parallax ? view[axis] * (1 - parallax[axis]) : 0;
    return Math.round(((offset?.[axis] ?? 0) + lag) * scale[axis]);
  };
  return { x: along('x'), y: along('y') };
}

/** The area that a layer's tiles may cover, measured from the top left of a cell's box. It includes that box. */
export function reachOf(scene: Scene, layer: TileLayer, cell: Size): Rect {
  const size = tileSize(layer, cell);
  const covered = layer.placement
    ? grow(wholePixels(scalePlacement(layer.placement.reach, scaleOf(scene, cell))), 1)
    : { x: 0, y: cell.height - size.height, ...size };
  return unionOf([boundsOf(cell), covered]);
}

/** The pixels that the tiles of these cells may cover, on any layer. */
export function tileBox(scene: Scene, area: Rect, cell: Size, view?: Point): Rect {
  const box = scene.geometry.boxOf(area, cell);
  const layers = scene.layers.filter(({ hidden, withoutTiles }) => !hidden && !withoutTiles);
  const covered = layers.map((layer) => {
    const [reach, shift] = [reachOf(scene, layer, cell), shiftOf(scene, layer, cell, view)];
    return {
      x: box.x + shift.x + reach.x,
      y: box.y + shift.y + reach.y,
      width: box.width + reach.width - cell.width,
      height: box.height + reach.height - cell.height,
    };
  });
  return wholePixels(unionOf([box, ...covered]));
}

/** A map may have thousands of sprites, and every stroke and chunk asks where they are. */
const boxesOf = memoize((sprites: readonly Sprite[]) => {
  const boxes = sprites.map(boxAround);
  return { edges: edgesOf(boxes), whole: unionOf(boxes) };
});

/** Those that repeat or reach into `box`, in their order. */
export function spritesIn(sprites: readonly Sprite[], { x, y, width, height }: Rect): Sprite[] {
  const { edges } = boxesOf(sprites);
  return sprites.filter((sprite, index) => {
    const at = index * 4;
    return (
      (edges[at] < x + width && edges[at + 1] < y + height && edges[at + 2] > x && edges[at + 3] > y) || sprite.repeat
    );
  });
}

/** Every pixel that anything may cover. Repeats are cut off at its edge. */
export function contentBox(scene: Scene, cell: Size, view?: Point): Rect {
  const sprites = scene.layers.flatMap((layer) => {
    if (layer.hidden || !layer.sprites?.length) return [];
    const box = scalePlacement(boxesOf(layer.sprites).whole, scaleOf(scene, cell));
    const shift = shiftOf(scene, layer, cell, view);
    return { ...box, x: box.x + shift.x, y: box.y + shift.y };
  });
  return wholePixels(unionOf([tileBox(scene, scene.bounds, cell, view), ...sprites]));
}
