import { tileRef } from '../../autotile/tile-ref.ts';
import { mapFormat } from '../../map/format.ts';
import { shownLayer } from '../../map/layers.ts';
import { createLayer } from '../../map/settings.ts';
import { createLevel } from '../../pack/level.ts';
import { createPack } from '../../pack/model.ts';

const figure = { name: '', x: 0, y: 0, width: 0, height: 0, rotation: 0 };
const text = (value) => ({ type: 'string', value });

/** A map that was made here, with a typed chest, a lever, a patrol and animated water. `image` is 16 pixels square. */
export function dungeonPack(image) {
  const water = {
    class: 'water',
    collision: [{ shape: 'rectangle', ...figure, x: 1, width: 6, height: 8 }],
    cost: 3,
    animation: [0, 1].map((column) => ({ column, row: 1, duration: 200 })),
  };
  const slicing = { tileWidth: 8, tileHeight: 8, margin: 0, spacing: 0 };
  const sheet = {
    type: 'sheet',
    id: 'cave',
    name: 'Cave',
    image: 'cave',
    ...slicing,
    sets: [],
    tiles: { '0,1': water },
  };
  const fields = [
    { uid: 'f1', name: 'loot', initial: { type: 'list', value: [] }, item: text('') },
    { uid: 'f2', name: 'locked', initial: { type: 'bool', value: true } },
  ];
  const chest = {
    uid: 'chest',
    type: 'object-type',
    name: 'Chest',
    data: { shape: 'rectangle', width: 8, height: 8, color: '#aa7700', fields },
  };
  const objects = [
    {
      shape: 'rectangle',
      uid: 'a',
      type: 'chest',
      ...figure,
      x: 8,
      width: 8,
      height: 8,
      properties: [{ name: 'loot', type: 'list', value: ['sword', 'key'].map(text) }],
    },
    {
      shape: 'tile',
      uid: 'b',
      ...figure,
      name: 'Door',
      x: 16,
      y: 16,
      width: 8,
      height: 8,
      tile: { tileset: 'cave', column: 1, row: 0 },
      align: 'bottomleft',
    },
    {
      shape: 'point',
      uid: 'c',
      ...figure,
      name: 'Lever',
      x: 4,
      y: 12,
      properties: [{ name: 'opens', type: 'object', value: { object: 'b' } }],
    },
    {
      shape: 'path',
      uid: 'd',
      ...figure,
      name: 'Patrol',
      x: 2,
      y: 2,
      points: [
        { x: 0, y: 0 },
        { x: 20, y: 4 },
      ],
    },
  ];
  const layers = [
    createLayer('floor', 'Floor', sheet as never),
    { type: 'objects', id: 'things', name: 'Things', ...shownLayer, blocking: true, objects },
  ];
  const cells = Uint32Array.of(tileRef(0, 0), tileRef(0, 1), 0, 0, tileRef(1, 1), tileRef(0, 0));
  const level = createLevel(mapFormat, {
    ...{ id: 'dungeon', width: 3, height: 2 },
    settings: { cell: { width: 8, height: 8 }, layers } as never,
    planes: { floor: { width: 3, height: 2, cells } },
    markers: [{ type: 'start', name: 'Hero', x: 0, y: 0, properties: [] }],
  });
  return {
    ...createPack('Game', [level]),
    images: [{ id: 'cave', path: image }],
    tilesets: [sheet],
    definitions: [chest],
  };
}
