import { isInside, type Rect } from '../../../grid/grid.ts';
import type { ObjectLayer } from '../../../map/layers.ts';
import { markerTypes } from '../../../map/markers.ts';
import { cellOfObject } from '../../../map/object-space.ts';
import type { MapSettings } from '../../../map/settings.ts';
import type { Marker } from '../../../pack/model.ts';

/** Each object as a marker on the cell under its middle. `area` is where the level lies on the map. */
export function markersIn(settings: MapSettings, layer: ObjectLayer, area: Rect): Marker[] {
  const markers = layer.objects.map((object): Marker => {
    const { uid, name, class: className = 'custom', properties = [] } = object;
    const type = markerTypes.find((known) => known === className.toLowerCase()) ?? className;
    const { x, y } = cellOfObject(settings, layer, object);
    return { uid, type, name, x: x - area.x, y: y - area.y, properties };
  });
  return markers.filter(({ x, y }) => isInside(area, x, y));
}
