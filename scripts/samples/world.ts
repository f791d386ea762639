import { houseSheet } from '../../shared/autotile/house-sheet.ts';
import { EARTH, GRASS, ROCK, WATER } from '../../shared/autotile/terrain-set.ts';
import { changeObjects } from '../../shared/map/editing/objects.ts';
import type { MapEdit } from '../../shared/map/editing/paint.ts';
import { createLayer } from '../../shared/map/settings.ts';
import { addWorldObject, connectDoor, setDoorField } from '../../shared/map/worlds/door-editing.ts';
import { placeMap } from '../../shared/map/worlds/editing.ts';
import { createWorld } from '../../shared/map/worlds/model.ts';
import { createPack, type Definition, type Level } from '../../shared/pack/model.ts';
import { PackEdit } from '../../shared/pack/pack-edit.ts';
import { derivedUid } from '../../shared/pack/uids.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { Random } from '../../shared/random.ts';
import { MapBuilder } from './map-builder.ts';
import { buildRoom } from './room-builder.ts';

// A village with a wood beside it, and two houses to enter. The key of one lies in the other.

const houses = { ...createLayer('houses', 'Houses', houseSheet), blocking: true };

const village = new MapBuilder(
  {
    id: 'world-village',
    name: 'Alder Village',
    notes:
      'The flag is in the hall, and the hall is locked. Try the cottage. The road to the east leads into the wood.',
    width: 22,
    height: 15,
    seed: 4,
  },
  GRASS,
  { layers: [houses], roadsLeave: true },
)
  .paint(EARTH, [10.5, 9, 3.2, 2.4])
  .paint(WATER, [1, 14.5, 4.2, 2.6])
  .line('roads', [5, 6], [5, 8], [21, 8])
  .line('roads', [15, 5], [15, 8])
  .line('roads', [10, 8], [10, 12])
  .putHouse('cottage', [4, 3])
  .putHouse('hall', [14, 2])
  .putHouse('barrel', [7, 5])
  .putHouse('sacks', [3, 5])
  .putHouse('fence', [13, 10], [14, 10], [15, 10], [16, 10], [12, 4], [13, 4], [17, 4], [18, 4])
  .put('obstacles', 'house', [18, 10])
  .put('obstacles', 'well', [11, 9])
  .put('obstacles', 'oak', [9, 3], [0, 6])
  .put('decor', 'crops', [13, 11], [14, 11], [15, 11], [16, 11], [13, 12], [14, 12], [15, 12], [16, 12])
  .put('decor', 'signpost', [19, 7])
  .put('decor', 'redFlowers', [14, 5], [16, 5])
  .put('decor', 'yellowFlowers', [4, 6], [6, 6])
  .put('decor', 'lilies', [1, 13])
  .put('decor', 'boat', [3, 14])
  .put('decor', 'reeds', [4, 12])
  .mark('start', 'Square', [10, 11])
  .scatter('obstacles', GRASS, 0.7, ['pine', 'pines', 'tree'], [3, 0, 9, 1.8], [21, 1, 3, 3], [21, 14.5, 4, 1.6])
  .scatter('obstacles', GRASS, 0.45, ['appleTree', 'autumnTree'], [7.5, 13.5, 1.6, 1.5])
  .scatter('decor', GRASS, 0.07, ['redFlowers', 'yellowFlowers', 'bush', 'berryBush'])
  .finish();

const wood = new MapBuilder({ id: 'world-wood', name: 'Alder Wood', width: 12, height: 15, seed: 9 }, GRASS, {
  roadsLeave: true,
})
  .paint(ROCK, [12, 0, 3.6, 2.6])
  .paint(WATER, [8, 12.5, 2.2, 1.4])
  .paint(EARTH, [7, 5, 2.2, 1.6])
  .line('roads', [0, 8], [4, 8], [4, 6], [5, 6])
  .put('obstacles', 'tent', [6, 3])
  .put('obstacles', 'campfire', [7, 5])
  .put('obstacles', 'oak', [1, 10])
  .put('decor', 'lilies', [8, 12])
  .put('decor', 'stump', [5, 9], [8, 7])
  .mark('resource', 'Woodcutter’s chest', [9, 5], { name: 'gold', type: 'int', value: 40 })
  .scatter('obstacles', GRASS, 0.7, ['pine', 'pines', 'pine'], [2, 1, 5, 3.6], [12, 9, 2.4, 4], [1, 14.5, 4, 2])
  .scatter('decor', GRASS, 0.16, ['mushrooms', 'bush', 'berryBush', 'yellowFlowers'])
  .finish();

const cottage = buildRoom({
  id: 'world-cottage',
  name: 'Keeper’s Cottage',
  width: 11,
  height: 9,
  floor: ['planks', 'wornPlanks'],
  wall: ['plaster', 'window', 'plaster', 'plaster', 'hearth', 'plaster', 'window', 'plaster', 'plaster'],
  rugs: { rug: [[4, 3]] },
  furniture: {
    bed: [[9, 2]],
    bookcase: [
      [1, 1],
      [3, 1],
    ],
    table: [[1, 5]],
    stool: [
      [1, 6],
      [3, 5],
    ],
    potPlant: [
      [2, 2],
      [7, 7],
    ],
    barrel: [
      [9, 6],
      [8, 7],
    ],
    crate: [[9, 7]],
  },
});

const hall = buildRoom({
  id: 'world-hall',
  name: 'Village Hall',
  width: 11,
  height: 10,
  floor: ['flagstones', 'flagstones', 'flagstones', 'wornFlagstones'],
  wall: ['masonry', 'torch', 'masonry', 'banner', 'masonry', 'banner', 'masonry', 'torch', 'masonry'],
  rugs: { runnerEnd: [[5, 2]], runner: [3, 4, 5, 6, 7, 8].map((y) => [5, y]) },
  furniture: {
    brazier: [
      [3, 2],
      [7, 2],
    ],
    pillar: [
      [3, 4],
      [7, 4],
      [3, 7],
      [7, 7],
    ],
    bookcase: [
      [1, 1],
      [9, 1],
    ],
    crate: [[1, 8]],
    barrel: [
      [1, 7],
      [9, 8],
    ],
    sacks: [[9, 7]],
  },
});
hall.update({ markers: [{ type: 'goal', name: 'Village flag', x: 5, y: 3, properties: [] }] });

const world = createWorld(derivedUid('Alder Vale'), 'Alder Vale');
const edit = new PackEdit(
  { ...createPack('', [village, wood, cottage.level, hall.level]), definitions: [world] },
  kinds,
  Random.seeded(1),
);

for (const [{ id }, x, y] of [
  [village, 0, 0],
  [wood, 22, 0],
  [cottage.level, 1, -10],
  [hall.level, 14, -11],
] as const) {
  placeMap(edit, id, { world: world.uid, x: x * 32, y: y * 32 });
}

/** The houses and rooms have doors in their own art, so the doors' pictures are hidden. */
function add({ id, uid: level }: Level, type: 'door' | 'key', name: string, x: number, y: number) {
  const uid = derivedUid(id, name);
  edit.level(id, (map: MapEdit) => {
    addWorldObject(map, type, { x, y }, { uid, name });
    changeObjects(map, (object) => (object.type === 'door' ? { ...object, hidden: true } : object));
  });
  return { level, object: uid };
}

const hallDoor = add(village, 'door', 'Hall door', 15, 4);
connectDoor(edit, add(village, 'door', 'Cottage door', 5, 5), add(cottage.level, 'door', 'Way out', 5, 8));
connectDoor(edit, hallDoor, add(hall.level, 'door', 'Way out', 5, 9));
setDoorField(edit, hallDoor, 'key', add(cottage.level, 'key', 'Hall key', 8, 2));

export const levels: readonly Level[] = edit.pack.levels;
export const definitions: readonly Definition[] = edit.pack.definitions;
