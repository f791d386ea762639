import { deepEqual } from 'fast-equals';
import { freeId } from '../../free-id.ts';
import type { LevelFormat } from '../kind.ts';
import type { Level } from '../model.ts';
import { hasSamePlane } from './compare.ts';
import { mapVersions, type Versions } from './model.ts';
import { idFieldOf, isObject, type JsonObject } from './values.ts';

/**
 * Their level, with a new id for each layer that both sides added under the same id. Here a layer is any list item in
 * the settings whose id names a plane.
 */
export function withAddedLayersApart(kind: LevelFormat, levels: Versions<Level>): Level {
  let { theirs } = levels;
  for (const field of Object.keys(isObject(theirs.settings) ? theirs.settings : {})) {
    const lists = mapVersions(levels, ({ settings }) => listIn(settings, field));
    const all = Object.values(lists);
    const planeNames = new Set(kind.planes(theirs.settings).map(({ name }) => name));
    if (idFieldOf(all) !== 'id' || !lists.theirs.some(({ id }) => planeNames.has(String(id)))) continue;
    const taken = new Set(all.flat().map(({ id }) => String(id)));
    for (const [index, layer] of lists.theirs.entries()) {
      const twin = lists.ours.find(({ id }) => id === layer.id);
      if (!twin || lists.base.some(({ id }) => id === layer.id)) continue;
      const id = freeId(String(layer.id), taken);
      const list = listIn(theirs.settings, field).with(index, { ...layer, id });
      const settings = { ...(theirs.settings as JsonObject), [field]: list };
      const [before, after] = [kind.planes(theirs.settings), kind.planes(settings)];
      const own = before.filter(({ name }, place) => name !== after[place].name);
      const isCopy = deepEqual(twin, layer) && own.every((spec) => hasSamePlane(levels.ours, levels.theirs, spec));
      if (isCopy) continue;
      taken.add(id);
      const names = new Map(before.map(({ name }, place) => [name, after[place].name]));
      const planes = Object.entries(theirs.planes).map(([name, plane]) => [names.get(name) ?? name, plane] as const);
      theirs = { ...theirs, settings, planes: Object.fromEntries(planes) };
    }
  }
  return theirs;
}

function listIn(settings: unknown, field: string): JsonObject[] {
  const value = isObject(settings) ? settings[field] : undefined;
  return Array.isArray(value) && value.every(isObject) ? value : [];
}
