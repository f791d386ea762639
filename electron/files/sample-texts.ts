interface Named {
  name: string;
}

/** The parts of a pack, in memory or as its file has them, that hold the sample's words. */
export interface SampleTexts extends Named {
  definitions: readonly Named[];
  levels: readonly (Named & {
    notes?: string;
    tags?: readonly string[];
    markers?: readonly Named[];
    settings: unknown;
  })[];
}

/** Replaces each name, tag and note of the sample pack, in place. `replace` gets the id of its message. */
export function replaceSampleTexts(pack: SampleTexts, replace: (id: string) => string): void {
  const replaced = (text: string): string => text && replace(`${text} // sample`);
  const named = [pack, ...pack.definitions, ...pack.levels];
  for (const level of pack.levels) {
    const { layers = [] } = level.settings as { layers?: { objects?: Named[] }[] };
    named.push(...(level.markers ?? []), ...layers.flatMap(({ objects = [] }) => objects));
    level.notes &&= replaced(level.notes);
    level.tags &&= level.tags.map(replaced);
  }
  for (const each of named) each.name = replaced(each.name);
}
