import type { Level } from '../../shared/pack/model.ts';
import { groupOf } from '../../shared/pack/variants.ts';

/** Stands above a run of levels of one group, or of none. */
export interface Heading {
  key: string;
  group: string | undefined;
  levels: Level[];
}

interface LevelItem {
  key: string;
  group: string | undefined;
  level: Level;
  /** Among the listed levels. */
  index: number;
}

/** The rows of the level list. A pack without groups has no headings. */
export function listItems(all: readonly Level[], listed: readonly Level[]): (Heading | LevelItem)[] {
  const items: (Heading | LevelItem)[] = [];
  let heading: Heading | undefined;
  listed.forEach((level, index) => {
    const group = groupOf(all, level);
    if (group !== heading?.group) items.push((heading = { key: `group ${level.uid}`, group, levels: [] }));
    heading?.levels.push(level);
    items.push({ key: level.uid, group, level, index });
  });
  return items;
}
