import { middleOf } from '../grid/geometry.ts';
import { isInside } from '../grid/grid.ts';
import { memoize } from '../memoize.ts';
import { contextOf, type PackContext } from '../pack/context.ts';
import type { Marker } from '../pack/model.ts';
import { objectLayers } from './layer-tree.ts';
import { shownLayer, type ObjectLayer } from './layers.ts';
import { typeOf } from './markers.ts';
import { cellOfObject, pointOfPosition } from './object-space.ts';
import { classOf, isMarkerType, propertiesOf } from './object-types.ts';
import type { MapObject } from './objects.ts';
import type { MapLevel, MapSettings } from './settings.ts';

// Markers are stored in `level.markers`, where programs read them. The editor sees them as one more object layer.

/** No stored layer can have this id. */
export const MARKER_LAYER = '#markers';

const markerLayers = memoize((markers: readonly Marker[]) =>
  memoize((settings: MapSettings): ObjectLayer => ({
    type: 'objects',
    id: MARKER_LAYER,
    name: 'Markers',
    ...shownLayer,
    keepOrder: true,
    objects: markers.map((marker) => ({
      shape: 'point',
      uid: marker.uid,
      type: typeOf(marker),
      ...(marker.type !== typeOf(marker) && { class: marker.type }),
      name: marker.name,
      ...pointOfPosition(settings, middleOf(marker)),
      ...{ width: 0, height: 0, rotation: 0 },
      properties: marker.properties,
    })),
  })),
);

/** The markers, as points of the built-in types in the middles of their cells. */
export function markerLayerOf({ markers, settings }: MapLevel): ObjectLayer {
  return markerLayers(markers)(settings);
}

/** Every object layer in drawing order, and last that of the markers. */
export function objectLayersOf(level: MapLevel): ObjectLayer[] {
  return [...objectLayers(level.settings), markerLayerOf(level)];
}

const objectsByUid = memoize((objects: readonly MapObject[]) => new Map(objects.map((object) => [object.uid, object])));

export function findObject(level: MapLevel, uid: string): { layer: ObjectLayer; object: MapObject } | undefined {
  for (const layer of objectLayersOf(level)) {
    const object = objectsByUid(layer.objects).get(uid);
    if (object) return { layer, object };
  }
  return undefined;
}

type MarkersOf = (level: MapLevel, context: PackContext) => readonly Marker[];

/** The level's markers, and then as markers those objects whose type is wanted. */
function objectMarkers(isWanted: (type: string) => boolean): MarkersOf {
  const known = memoize((settings: MapSettings) =>
    memoize((context: PackContext) => {
      const markers: Marker[] = [];
      for (const layer of objectLayers(settings)) {
        for (const object of layer.objects) {
          const name = classOf(object, context) || 'custom';
          const lowered = name.toLowerCase();
          const type = isMarkerType(lowered) ? lowered : name;
          if (!isWanted(type)) continue;
          const { x, y } = cellOfObject(settings, layer, object);
          markers.push({ uid: object.uid, type, name: object.name, x, y, properties: propertiesOf(object, context) });
        }
      }
      return markers;
    }),
  );
  return (level, context) => {
    const others = known(level.settings)(contextOf(context));
    if (others.length === 0) return level.markers;
    const stored = new Set(level.markers.map(({ uid }) => uid));
    return [...level.markers, ...others.filter(({ uid, x, y }) => isInside(level, x, y) && !stored.has(uid))];
  };
}

/**
 * The level's markers, and then each of its objects as a marker on the cell under its middle. So an object of the class
 * `start`, `goal` or `resource` counts as that marker in play, in analysis and in exports.
 */
export const allMarkers: MarkersOf = objectMarkers(() => true);

/** The level's markers, and the objects that are starts, goals or resources. */
export const markersWithRoles: MarkersOf = objectMarkers((type) => typeOf({ type }) !== 'custom');
