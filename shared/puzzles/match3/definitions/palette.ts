import { z } from 'zod';
import { definitionsOf, type PackContext } from '../../../pack/context.ts';
import type { DefinitionType } from '../../../pack/kind.ts';

/** The built-in brushes that a pack can show or hide. Its own pieces and drop tables always show. */
export const paletteParts = [
  'specials',
  'jelly',
  'crate',
  'lock',
  'stone',
  'spreader',
  'spawner',
  'ingredient',
  'exit',
  'portals',
  'fall',
  'conveyor',
] as const;
export type PalettePart = (typeof paletteParts)[number];

const usualParts = paletteParts.filter((part) => part !== 'fall' && part !== 'conveyor');

export const paletteType: DefinitionType<{ parts: PalettePart[] }> = {
  type: 'match3-palette',
  schema: z.strictObject({ parts: z.array(z.enum(paletteParts)) }),
};

/** Joined packs may have several palettes, and show the parts of all. */
export function shownParts(context: PackContext): PalettePart[] {
  const palettes = definitionsOf(context, paletteType);
  if (palettes.length === 0) return usualParts;
  return paletteParts.filter((part) => palettes.some(({ data }) => data.parts.includes(part)));
}
