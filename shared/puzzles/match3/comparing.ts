import type { Comparing } from '../comparing.ts';
import { ownPlanes, paintedPieces } from './planes.ts';
import type { Match3Settings } from './settings.ts';

const ownPlaneNames: readonly string[] = Object.values(ownPlanes);

/** Strengths and the numbers of portals do not count. */
export const match3Comparing: Comparing<Match3Settings> = {
  nameOf({ settings }, plane, value) {
    if (plane === 'jelly' || plane === 'portalsIn' || plane === 'portalsOut') return plane;
    if (plane.endsWith('Joins')) return null;
    if (plane !== 'pieces' && !ownPlaneNames.includes(plane)) return undefined;
    const placed = plane === 'pieces' ? paintedPieces.at(value) : settings.placed?.[value - 1];
    return placed ? `${placed.piece} ${placed.color ?? ''}` : null;
  },
};
