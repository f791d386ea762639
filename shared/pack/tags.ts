import type { Level } from './model.ts';

/** The tags that all of the levels have, and those that only some of them have. */
export function sortTags(levels: readonly Pick<Level, 'tags'>[]): { common: string[]; partial: string[] } {
  const all = [...new Set(levels.flatMap(({ tags }) => tags))];
  const common = all.filter((tag) => levels.every(({ tags }) => tags.includes(tag)));
  return { common, partial: all.filter((tag) => !common.includes(tag)) };
}

export function parseTags(text: string): string[] {
  const tags = text.split(/[,，、]/).map((tag) => tag.trim().replace(/^#/, ''));
  return [...new Set(tags.filter(Boolean))];
}

/** A level's tags after the `common` ones were edited. Its other tags, which were not shown, are kept. */
export function retag(own: readonly string[], common: readonly string[], typed: readonly string[]): string[] {
  const kept = own.filter((tag) => !common.includes(tag) || typed.includes(tag));
  return own.length === common.length ? [...typed] : [...new Set([...kept, ...typed])];
}
