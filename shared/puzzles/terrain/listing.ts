import { spriteTile } from '../../draw/scene.ts';
import { allMarkers } from '../../map/level-objects.ts';
import { markerImage, markerLabels, markerTypes } from '../../map/markers.ts';
import { isWorldType, worldTypeImage, worldTypeLabels } from '../../map/object-types.ts';
import type { MapSettings } from '../../map/settings.ts';
import type { Listing, PieceInLevel } from '../listing.ts';
import type { TerrainReport } from './analysis.ts';

/** A map's pieces are the types of its objects and markers. */
export const terrainListing: Listing<MapSettings, TerrainReport> = {
  pieces: (level, context) => [...new Set(allMarkers(level, context).map(({ type }) => type))].map(pieceOfType),
};

function pieceOfType(id: string): PieceInLevel {
  if (isWorldType(id)) return { id, label: worldTypeLabels[id], tile: spriteTile(worldTypeImage(id)) };
  const type = markerTypes.find((known) => known === id);
  return type ? { id, label: markerLabels[type], tile: spriteTile(markerImage(type)) } : { id, label: id };
}
