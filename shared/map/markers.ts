import { nameLabel } from '../default-names.ts';
import { spriteTile, type TileLayer } from '../draw/scene.ts';
import type { Point } from '../grid/grid.ts';
import { contains } from '../grid/rect.ts';
import { memoize } from '../memoize.ts';
import { english, msg, type Localizable, type Message } from '../messages.ts';
import type { Marker, NewMarker } from '../pack/model.ts';

export const markerTypes = ['start', 'goal', 'resource', 'custom'] as const;

export type MarkerType = (typeof markerTypes)[number];

export const markerLabels: Readonly<Record<MarkerType, Message>> = {
  start: msg('Start // the marker'),
  goal: msg('Goal // the marker'),
  resource: msg('Resource'),
  custom: msg('Custom'),
};

/** A marker of any other type, such as an imported object's class, is a custom one. */
export function typeOf({ type }: Pick<Marker, 'type'>): MarkerType {
  return markerTypes.find((known) => known === type) ?? 'custom';
}

export const UNIT_IMAGE = 'markers/unit';

export function markerImage(type: MarkerType): string {
  return `markers/${type}`;
}

export function nameOf(marker: Marker): Localizable {
  return (
    nameLabel(marker.name) ||
    msg('{type} at {x}, {y}', { type: markerLabels[typeOf(marker)], x: marker.x, y: marker.y })
  );
}

const ROW = 1 << 16;

const keysByCell = memoize(
  (markers: readonly Marker[]) =>
    new Map(markers.map((marker) => [marker.y * ROW + marker.x, markerTypes.indexOf(typeOf(marker)) + 1])),
);

/** Markers are data for a game, so pictures of the map leave them out. */
export function markerLayer(markers: readonly Marker[]): TileLayer {
  const keys = keysByCell(markers);
  return {
    name: 'Markers',
    role: 'guide',
    hidden: markers.length === 0,
    isEmptyIn: (cells) => !markers.some(({ x, y }) => contains(cells, x, y)),
    keyAt: (x, y) => keys.get(y * ROW + x) ?? 0,
    tile: (key) => spriteTile(markerImage(markerTypes[key - 1])),
  };
}

export function markersOf(markers: readonly Marker[], type: MarkerType): Marker[] {
  return markers.filter((marker) => typeOf(marker) === type);
}

/** Named with the first number that `others` leave free, as in "Goal 2". */
export function newMarker(type: MarkerType, { x, y }: Point, others: readonly NewMarker[]): NewMarker {
  const taken = new Set(others.map(({ name }) => name));
  const label = english(markerLabels[type]);
  let number = 1;
  while (taken.has(`${label} ${number}`)) number++;
  return { type, name: `${label} ${number}`, x, y, properties: [] };
}
