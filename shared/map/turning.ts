import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Orientation } from '../grid/orientation.ts';
import type { Level } from '../pack/model.ts';
import { isIsometric } from './object-space.ts';
import type { MapLevel, MapSettings } from './settings.ts';

// Flips and rotations on grids whose rows do not run straight across the screen.

const HALF_TURN = FLIP_X | FLIP_Y;

/** On an isometric map: what a flip on the screen does to the cells. */
const ISOMETRIC_FLIPS = new Map<Orientation, Orientation>([
  [FLIP_X, FLIP_DIAGONAL],
  [FLIP_Y, FLIP_DIAGONAL | HALF_TURN],
  [HALF_TURN, HALF_TURN],
]);

/** What must be done to the cells, so that the screen shows this flip or rotation. */
export function cellOrientation(settings: MapSettings, onScreen: Orientation): Orientation {
  return isIsometric(settings) ? (ISOMETRIC_FLIPS.get(onScreen) ?? onScreen) : onScreen;
}

/** How the tiles' pictures are turned. An isometric tile cannot be rotated by 90 degrees, so it then stays as it is. */
export function tileOrientation({ settings }: Level<MapSettings>, ofCells: Orientation): Orientation {
  if (!isIsometric(settings)) return ofCells;
  return [...ISOMETRIC_FLIPS].find(([, cells]) => cells === ofCells)?.[0] ?? 0;
}

/** In a mirror image, the other rows or columns may be the shifted ones. */
export function withFlippedGrid({ settings, width, height }: MapLevel, orientation: Orientation): MapSettings {
  const { grid } = settings;
  if (!grid || !('staggerAxis' in grid)) return settings;
  const [along, across, lines] = grid.staggerAxis === 'y' ? [FLIP_X, FLIP_Y, height] : [FLIP_Y, FLIP_X, width];
  const isSwapped = ((orientation & along) !== 0) !== ((orientation & across) !== 0 && lines % 2 === 0);
  if (!isSwapped) return settings;
  return { ...settings, grid: { ...grid, staggerIndex: grid.staggerIndex === 'odd' ? 'even' : 'odd' } };
}
