import type { PackContext } from '../pack/context.ts';
import type { Level, Marker } from '../pack/model.ts';

/** What a kind adds to its planes' own description, for telling how alike two of its levels are. */
export interface Comparing<Settings = unknown> {
  /** Every place of the board has its own meaning, so a layout that is shifted or on its side is another one. */
  fixedBoard?: boolean;
  /**
   * What a value of a plane counts as. Values with one name are alike, such as crates of any strength. Null is for a
   * value that has no effect on this level, and undefined leaves the value as it is.
   */
  nameOf?(level: Level<Settings>, plane: string, value: number): string | null | undefined;
  /** What stands on the level besides its planes. By default, its markers. */
  points?(level: Level<Settings>, context: PackContext): readonly Pick<Marker, 'type' | 'x' | 'y'>[];
}
