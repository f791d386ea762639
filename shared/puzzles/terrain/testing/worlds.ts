import { addWorldObject, setDoorField } from '../../../map/worlds/door-editing.ts';
import { placeMap } from '../../../map/worlds/editing.ts';
import { createWorld } from '../../../map/worlds/model.ts';
import { createPack } from '../../../pack/model.ts';
import { PackEdit } from '../../../pack/pack-edit.ts';
import { Random } from '../../../random.ts';
import { kinds } from '../../registry.ts';
import { maze } from './maps.ts';

/**
 * A pack of mazes, by their ids. A digit is a door and a small letter is a key, each with that name. `to` and `locks`
 * give doors their destinations and keys, and `at` puts maps in the world, in cells.
 */
export function worldOf(maps, { to = {}, locks = {}, at = {} } = {}) {
  const levels = Object.entries(maps).map(([id, rows]) => ({ ...maze(...(rows as string[])), id, uid: id, name: id }));
  const pack = { ...createPack('Game', levels), definitions: [createWorld('land', 'Land')] };
  const edit = new PackEdit(pack, kinds, Random.seeded(1));
  const addresses = {};
  for (const [id, rows] of Object.entries(maps)) {
    (rows as string[]).forEach((row, y) =>
      [...row].forEach((name, x) => {
        if (!/[0-9a-z]/.test(name)) return;
        edit.level(id, (map) => addWorldObject(map, /\d/.test(name) ? 'door' : 'key', { x, y }, { uid: name, name }));
        addresses[name] = { level: id, object: name };
      }),
    );
    const [x, y, depth] = at[id] ?? [];
    if (at[id]) placeMap(edit, id, { world: 'land', x: x * 32, y: y * 32, depth });
  }
  for (const [field, links] of Object.entries({ to, key: locks })) {
    for (const [door, target] of Object.entries(links))
      setDoorField(edit, addresses[door], field as never, addresses[target as string]);
  }
  return edit.pack;
}

/** The key is in the cottage, and the goal is behind the hall's locked door. A wood lies east of the village. */
export const village = (changes = {}) =>
  worldOf(
    { village: ['#1#2#', '.S...'], wood: ['###', '..R'], cottage: ['a..', '#3#'], hall: ['.G.', '#4#'] },
    {
      to: { 1: '3', 3: '1', 2: '4', 4: '2' },
      locks: { 2: 'a' },
      at: { village: [0, 0], wood: [5, 0], cottage: [0, -4], hall: [5, -4] },
      ...changes,
    },
  );
