import type { PackContext } from '../pack/context.ts';
import type { Level, Marker } from '../pack/model.ts';

/** What a kind adds to its planes' own description, for telling how alike two of its levels are. */
export interface Comparing<Settings = unknown> {
  /** Each position on the board has its own meaning, so a shifted or rotated layout counts as different. */
  fixedBoard?: boolean;
  /**
   * What a plane's value counts as when levels are compared. Values with the same name are alike, such as crates of any
   * strength. Null means that the value has no effect on this level. Undefined keeps the value as it is.
   */
  nameOf?(level: Level<Settings>, plane: string, value: number): string | null | undefined;
  /** What stands on the level besides its planes. By default, its markers. */
  points?(level: Level<Settings>, context: PackContext): readonly Pick<Marker, 'type' | 'x' | 'y'>[];
}
