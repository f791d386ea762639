import { parseColor } from '../../draw/bitmap.ts';
import type { CornerSet } from '../sheet.ts';

/* eslint-disable lingui/no-unlocalized-strings -- names that are stored in the pack */
function likeliestName(color: string): string {
  const pixel = parseColor(color);
  const [red, green, blue] = [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
  const brightest = Math.max(red, green, blue);
  const saturation = (brightest - Math.min(red, green, blue)) / Math.max(1, brightest);
  if (saturation < 0.22) return brightest > 215 ? 'Snow' : 'Stone';
  if (brightest === green) return 'Grass';
  if (brightest === blue) return green > red ? 'Water' : 'Terrain';
  if (brightest < 190) return 'Dirt';
  return saturation > 0.75 ? 'Lava' : 'Sand';
}

const IMPASSABLE = ['Water', 'Lava'];
/* eslint-enable lingui/no-unlocalized-strings */

/** A first guess at the terrain of this `#rrggbb` colour, under a name that none of `others` has. */
export function terrainOfColor(color: string, others: readonly { name: string }[]): CornerSet['terrains'][number] {
  const stem = likeliestName(color);
  let name = stem;
  for (let number = 2; others.some((other) => other.name === name); number++) name = `${stem} ${number}`;
  return { name, color, ...(IMPASSABLE.includes(stem) && { cost: null }) };
}
