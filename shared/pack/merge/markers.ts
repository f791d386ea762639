import type { Level, Marker } from '../model.ts';
import { identifyMarkers } from '../uids.ts';
import { mapVersions, type Versions } from './model.ts';
import { pairUp, rowsByKey } from './rows.ts';
import type { ValueMerger } from './values.ts';

/**
 * Gives the level's markers the uids that they have in `known`. A marker from a file without uids gets a new one
 * whenever it moves or is renamed, so it is also looked for by its name and by its place.
 */
export function withMarkerUidsOf(known: Level, level: Level): Level {
  const partners = pairUp(known.markers, level.markers, [
    { key: ({ uid }) => uid },
    { key: ({ type, name, x, y }) => JSON.stringify([type, name, x, y]) },
    { key: ({ type, name }) => JSON.stringify([type, name]) },
    { key: ({ x, y }) => `${x},${y}` },
  ]);
  const markers = level.markers.map((marker) => ({ ...marker, uid: partners.get(marker)?.uid ?? marker.uid }));
  return { ...level, markers: identifyMarkers(markers) };
}

export function mergeMarkers(lists: Versions<readonly Marker[]>, merger: ValueMerger): Marker[] {
  return rowsByKey(lists, ({ uid }) => uid).flatMap(({ base, ours, theirs }) => {
    const path = ['markers', (ours ?? theirs)?.name ?? ''];
    if (!base || !ours || !theirs) return merger.merge({ base, ours, theirs }, path) ?? [];
    const field = <Value>(read: (marker: Marker) => Value): Versions<Value> =>
      mapVersions({ base, ours, theirs }, read);
    const text = (name: 'type' | 'name'): string =>
      merger.merge(
        field((marker) => marker[name]),
        path,
      );
    // Merged as one value, because our column with their row would be a cell that neither side chose.
    const place = field(({ x, y }) => `${x},${y}`);
    const [x, y] = merger.merge(place, path).split(',').map(Number);
    const lists = field((marker) => marker.properties);
    const properties = merger.mergeByKey(lists, ({ name }) => name, path);
    return { uid: base.uid, type: text('type'), name: text('name'), x, y, properties };
  });
}
