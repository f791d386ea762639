import type { Level, Pack } from './model.ts';

/** The pack without what only its designers may see. Every export starts from this. */
export function withoutPrivateParts({ name, images, tilesets, definitions, levels }: Pack): Pack {
  return { name, images, tilesets, definitions, levels: levels.map(publicPartOf) };
}

function publicPartOf(level: Level): Level {
  const { privateNotes, players, ...rest } = level;
  return privateNotes === undefined && players === undefined ? level : rest;
}
