import type { MapLayer } from '../../map/layers.ts';
import { mapPlanes } from '../../map/planes.ts';
import type { MapLevel } from '../../map/settings.ts';

/**
 * Their map, in which each renamed layer has the id that it has in ours. A layer that is read gets its id from its name,
 * so it would otherwise count as one layer removed and another added.
 */
export function withLayerIdsOf(ours: MapLevel, theirs: MapLevel): MapLevel {
  const ids = renamedLayers(ours.settings.layers, theirs.settings.layers);
  if (ids.size === 0) return theirs;
  const own = (id: string): string => ids.get(id) ?? id;
  const layers = theirs.settings.layers.map((layer) => ({
    ...layer,
    id: own(layer.id),
    ...(layer.group && { group: own(layer.group) }),
    ...(layer.type === 'rules' && layer.source && { source: own(layer.source) }),
    ...(layer.type === 'rules' && layer.avoids && { avoids: own(layer.avoids) }),
  }));
  const settings = { ...theirs.settings, layers };
  const [before, after] = [theirs.settings, settings].map(mapPlanes);
  const names = new Map(before.map(({ name }, place) => [name, after[place].name]));
  const planes = Object.entries(theirs.planes).map(([name, plane]) => [names.get(name) ?? name, plane] as const);
  return { ...theirs, settings, planes: Object.fromEntries(planes) };
}

/** Our id by theirs. A layer is known by its number in Tiled or, without one, by its place. */
function renamedLayers(ours: readonly MapLayer[], theirs: readonly MapLayer[]): Map<string, string> {
  const onlyIn = (layers: readonly MapLayer[], others: readonly MapLayer[]): MapLayer[] =>
    layers.filter(({ id }) => !others.some((other) => other.id === id));
  const gone = new Set(onlyIn(ours, theirs));
  const ids = new Map<string, string>();
  for (const layer of onlyIn(theirs, ours)) {
    const old = [...gone].find(
      (each) =>
        each.type === layer.type &&
        each.tiledId === layer.tiledId &&
        (each.tiledId !== undefined || ours.indexOf(each) === theirs.indexOf(layer)),
    );
    if (old && gone.delete(old)) ids.set(layer.id, old.id);
  }
  return ids;
}
