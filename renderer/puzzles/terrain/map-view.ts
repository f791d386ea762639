import { storeHook } from '../../session/context.ts';
import { perSession } from '../../session/session.ts';

interface MapView {
  /** Shows where a unit cannot go. */
  blocked: boolean;
  /** The ids of the groups whose members the layers panel leaves out. */
  folded: readonly string[];
}

export const mapViewOf = perSession((session) => session.createStore<MapView>({ blocked: false, folded: [] }));

export const useMapView = storeHook(mapViewOf);
