import { InputError, within } from '../../../errors.ts';
import type { Grid, Rect } from '../../../grid/grid.ts';
import { boundsOf, isEmpty, unionOf } from '../../../grid/rect.ts';
import { validate } from '../../../json.ts';
import { msg, type Localizable, type Message } from '../../../messages.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { layerSchema, type TiledChunk, type TiledLayer, type TiledMap } from '../model.ts';
import { OWN_PREFIX } from '../own-data.ts';
import { positionOf } from './geometry.ts';
import { readGids } from './layer-data.ts';

/** A tile layer whose data is still encoded, in chunks that are placed on the map. */
export interface ChunkedLayer extends TiledLayer {
  chunks: TiledChunk[];
}

export interface MapLayers {
  /** The cells that the map covers. An infinite map's may be negative. */
  bounds: Rect;
  tileLayers: ChunkedLayer[];
  objectLayers: TiledLayer[];
}

/** A map's layers, bottom first, with groups dissolved into their members. */
export function readLayers(map: TiledMap, notes: Localizable[]): MapLayers {
  const layers = flatten(map.layers, undefined, notes);
  const tileLayers = layers
    .filter(({ type }) => type === 'tilelayer')
    .map((layer) => ({
      ...layer,
      chunks: within(msg('layer "{name}"', { name: layer.name }), () => placedChunks(layer, map, notes)),
    }));
  const covered = unionOf(tileLayers.flatMap(({ chunks }) => chunks));
  const bounds = map.infinite && !isEmpty(covered) ? covered : unionOf([boundsOf(map), covered]);
  return { bounds, tileLayers, objectLayers: layers.filter(({ type }) => type === 'objectgroup') };
}

/** A layer's gids over the whole map. */
export function decodeLayer(layer: ChunkedLayer, bounds: Rect, { inflate }: ImportSource): Grid<Uint32Array> {
  const { width, height } = bounds;
  const cells = new Uint32Array(width * height);
  for (const chunk of layer.chunks) {
    const read = (): Uint32Array => readGids(chunk, layer.compression ?? '', inflate);
    const gids =
      layer.data === undefined ? within(msg('the chunk at {x}, {y}', { x: chunk.x, y: chunk.y }), read) : read();
    if (layer.chunks.length === 1 && gids.length === cells.length) return { width, height, cells: gids };
    for (let row = 0; row < chunk.height; row++) {
      const start = (chunk.y - bounds.y + row) * width + chunk.x - bounds.x;
      cells.set(gids.subarray(row * chunk.width, (row + 1) * chunk.width), start);
    }
  }
  return { width, height, cells };
}

function flatten(entries: readonly unknown[], group: TiledLayer | undefined, notes: Localizable[]): TiledLayer[] {
  return entries.flatMap((entry, index) => {
    const place = group
      ? msg('layer {number} of "{group}"', { number: index + 1, group: group.name })
      : msg('layer {number}', { number: index + 1 });
    const own = within(place, () => validate(layerSchema, entry));
    const layer = group ? inGroup(own, group) : own;
    if (layer.type === 'imagelayer') {
      notes.push(msg('The image layer "{name}" was left out.', { name: layer.name }));
      return [];
    }
    const leftOut = unsupportedIn(layer);
    if (leftOut.length > 0)
      notes.push(msg('Left out of the layer "{name}": {leftOut}.', { name: layer.name, leftOut }));
    if (layer.type !== 'group') return [layer];
    notes.push(msg('The group "{name}" became separate layers.', { name: layer.name }));
    return flatten(layer.layers, layer, notes);
  });
}

function inGroup(layer: TiledLayer, group: TiledLayer): TiledLayer {
  return {
    ...layer,
    name: `${group.name}/${layer.name}`,
    visible: layer.visible && group.visible,
    locked: layer.locked || group.locked,
    opacity: layer.opacity * group.opacity,
    offsetx: layer.offsetx + group.offsetx,
    offsety: layer.offsety + group.offsety,
  };
}

function unsupportedIn({ tintcolor, parallaxx, parallaxy, mode, properties }: TiledLayer): Message[] {
  return [
    tintcolor && msg('its tint'),
    (parallaxx !== 1 || parallaxy !== 1) && msg('its parallax'),
    mode !== 'normal' && msg('its blend mode'),
    properties.some(({ name }) => !name.startsWith(OWN_PREFIX)) && msg('its custom properties'),
  ].filter((what): what is Message => Boolean(what));
}

/** An offset of whole cells moves the tiles; any other cannot be kept. */
function placedChunks(layer: TiledLayer, map: TiledMap, notes: Localizable[]): TiledChunk[] {
  const chunks = chunksOf(layer, map).filter((chunk) => !isEmpty(chunk));
  const { x: across, y: down } = positionOf({ x: layer.offsetx, y: layer.offsety }, map);
  if (Number.isInteger(across) && Number.isInteger(down)) {
    return chunks.map((chunk) => ({ ...chunk, x: chunk.x + across, y: chunk.y + down }));
  }
  notes.push(
    msg('Left out of the layer "{name}": its offset of {offsetx}, {offsety} pixels.', {
      name: layer.name,
      offsetx: layer.offsetx,
      offsety: layer.offsety,
    }),
  );
  return chunks;
}

function chunksOf(layer: TiledLayer, map: TiledMap): TiledChunk[] {
  const { chunks, data, width = map.width, height = map.height } = layer;
  if (chunks) return chunks;
  const holdsNothing = (typeof data === 'string' ? data.trim() : (data ?? [])).length === 0;
  if (map.infinite && holdsNothing) return [];
  if (data === undefined) throw new InputError(msg('it has no data'));
  if (!map.infinite && (width !== map.width || height !== map.height)) {
    throw new InputError(
      msg('it is {width}×{height}, but the map is {mapWidth}×{mapHeight}', {
        width,
        height,
        mapWidth: map.width,
        mapHeight: map.height,
      }),
    );
  }
  return [{ x: 0, y: 0, width, height, data }];
}
