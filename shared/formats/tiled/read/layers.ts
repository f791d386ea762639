import { InputError, within } from '../../../errors.ts';
import type { Grid, Rect } from '../../../grid/grid.ts';
import { boundsOf, forEachCell, contains, intersect, isEmpty, unionOf } from '../../../grid/rect.ts';
import { validate } from '../../../json.ts';
import { requireCellCount } from '../../../limits.ts';
import { msg } from '../../../messages.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { sumOf } from '../../../sum.ts';
import { layerSchema, type TiledChunk, type TiledLayer, type TiledMap } from '../model.ts';
import { readGids } from './layer-data.ts';

/** Tiled measures an infinite map in blocks of this many cells a side, whatever the size of its chunks. */
const BLOCK = 16;

/** A layer of the file, with the group that it is in. */
export interface ListedLayer {
  layer: TiledLayer;
  group: ListedLayer | undefined;
}

/** Gids that lie on the map at x, y. */
export interface Patch extends Rect, Grid<Uint32Array> {}

/** Every layer in the order of the file, where a group comes before its members. */
export function listLayers(entries: readonly unknown[], group?: ListedLayer): ListedLayer[] {
  return entries.flatMap((entry, index) => {
    const place = group
      ? msg('layer {number} of "{group}"', { number: index + 1, group: group.layer.name })
      : msg('layer {number}', { number: index + 1 });
    const listed = { layer: within(place, () => validate(layerSchema, entry)), group };
    return [listed, ...listLayers(listed.layer.layers, listed)];
  });
}

export function inLayer<Value>({ name }: TiledLayer, read: () => Value): Value {
  return within(msg('layer "{name}"', { name }), read);
}

/** The gids of a map's tile layers. */
export class MapCells {
  /** The cells that the map covers. An infinite map's may be negative. */
  readonly bounds: Rect;
  private readonly chunks = new Map<TiledLayer, TiledChunk[]>();
  private readonly decoded = new Map<TiledLayer, Patch[]>();

  constructor(
    map: TiledMap,
    layers: readonly ListedLayer[],
    private readonly source: ImportSource,
  ) {
    for (const { layer } of layers) {
      if (layer.type === 'tilelayer')
        this.chunks.set(
          layer,
          inLayer(layer, () => chunksOf(layer, map)),
        );
    }
    this.bounds = boundsOf(map);
    if (!map.infinite) return;
    this.requireRoom();
    for (const layer of this.chunks.keys())
      this.decoded.set(
        layer,
        inLayer(layer, () => this.patchesOf(layer)),
      );
    const used = unionOf([...this.decoded.values()].flat().map(usedBlocks));
    this.bounds = isEmpty(used) ? unionOf([this.bounds, boundsOf({ width: 1, height: 1 })]) : used;
  }

  /** Call it before any layer is read. */
  requireRoom(): void {
    requireCellCount(sumOf([...this.chunks.values()].flat(), ({ width, height }) => width * height));
  }

  patchesOf(layer: TiledLayer): Patch[] {
    return (
      this.decoded.get(layer) ??
      (this.chunks.get(layer) ?? []).map((chunk) => {
        const { x, y, width, height } = chunk;
        const read = (): Uint32Array => readGids(chunk, layer.compression ?? '', this.source.inflate);
        const cells = layer.chunks ? within(msg('the chunk at {x}, {y}', { x, y }), read) : read();
        return { x: x + Math.trunc(layer.x), y: y + Math.trunc(layer.y), width, height, cells };
      })
    );
  }

  /** A layer's gids over the whole map. */
  gridOf(patches: readonly Patch[]): Grid<Uint32Array> {
    const { bounds } = this;
    const { width, height } = bounds;
    if (patches.length === 1 && coversExactly(patches[0], bounds)) return { width, height, cells: patches[0].cells };
    const cells = new Uint32Array(width * height);
    for (const patch of patches) {
      const inside = intersect(patch, bounds);
      for (let y = inside.y; !isEmpty(inside) && y < inside.y + inside.height; y++) {
        const start = (y - patch.y) * patch.width + inside.x - patch.x;
        cells.set(patch.cells.subarray(start, start + inside.width), (y - bounds.y) * width + inside.x - bounds.x);
      }
    }
    return { width, height, cells };
  }

  /** The x, y and gid of each tile that lies outside the map. */
  tilesOutside(patch: Patch): [number, number, number][] {
    const tiles: [number, number, number][] = [];
    forEachCell(patch, (x, y) => {
      const gid = patch.cells[(y - patch.y) * patch.width + x - patch.x];
      if (gid && !contains(this.bounds, x, y)) tiles.push([x, y, gid]);
    });
    return tiles;
  }
}

export function coversExactly(area: Rect, { x, y, width, height }: Rect): boolean {
  return area.x === x && area.y === y && area.width === width && area.height === height;
}

function chunksOf(layer: TiledLayer, map: TiledMap): TiledChunk[] {
  const { chunks, data, startx = 0, starty = 0, width = map.width, height = map.height } = layer;
  if (chunks) return chunks.filter((chunk) => !isEmpty(chunk));
  const holdsNothing = (typeof data === 'string' ? data.trim() : (data ?? [])).length === 0;
  if (holdsNothing && (map.infinite || width * height === 0)) return [];
  if (data === undefined) throw new InputError(msg('it has no data'));
  return [{ x: startx, y: starty, width, height, data }];
}

function usedBlocks(patch: Patch): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  patch.cells.forEach((gid, at) => {
    if (!gid) return;
    const x = Math.floor((patch.x + (at % patch.width)) / BLOCK) * BLOCK;
    const y = Math.floor((patch.y + Math.floor(at / patch.width)) / BLOCK) * BLOCK;
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  });
  if (left > right) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right + BLOCK - left, height: bottom + BLOCK - top };
}
