import type { Alignment } from '../../autotile/figure.ts';
import type { Sheet } from '../../autotile/sheet.ts';
import { middleOf } from '../../grid/geometry.ts';
import type { Point } from '../../grid/grid.ts';
import { isIsometric, pointOfPosition } from '../../map/object-space.ts';
import type { MapSettings } from '../../map/settings.ts';

/** The point of a tile's picture that Tiled puts on its object's position. */
export function alignmentIn(settings: MapSettings, sheet: Sheet): Alignment {
  return sheet.objectAlignment ?? (isIsometric(settings) ? 'bottom' : 'bottomleft');
}

/** Where the level's top left lies among the objects of an infinite map. */
export function originPoint(settings: MapSettings): Point {
  const { x, y } = settings.origin ?? { x: 0, y: 0 };
  const [here, there] = [
    { x: 0, y: 0 },
    { x: -x, y: -y },
  ].map((cell) => pointOfPosition(settings, middleOf(cell)));
  return { x: here.x - there.x, y: here.y - there.y };
}

/** Rounds away floating-point error. */
export function shifted({ x, y }: Point, across: number, down: number): Point {
  const sum = (value: number, shift: number): number => (shift ? Number((value + shift).toFixed(9)) : value);
  return { x: sum(x, across), y: sum(y, down) };
}
