import type { Comparing } from '../comparing.ts';
import { joinPlanes, ownPlanes, paintedPieces } from './planes.ts';
import type { Match3Settings } from './settings.ts';

const ownPlaneNames: readonly string[] = Object.values(ownPlanes);
const joinPlaneNames: readonly string[] = Object.values(joinPlanes);

/** Strengths and the numbers of portals do not count. */
export const match3Comparing: Comparing<Match3Settings> = {
  nameOf({ settings }, plane, value) {
    if (plane === 'jelly' || plane === 'portalsIn' || plane === 'portalsOut') return plane;
    if (joinPlaneNames.includes(plane)) return null;
    if (plane !== 'pieces' && !ownPlaneNames.includes(plane)) return undefined;
    const placed = plane === 'pieces' ? paintedPieces.at(value) : settings.placed?.[value - 1];
    return placed ? `${placed.piece} ${placed.color ?? ''}` : null;
  },
};
