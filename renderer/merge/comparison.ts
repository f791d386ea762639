import type { Bitmap } from '../../shared/draw/scene.ts';
import type { Localizable } from '../../shared/messages.ts';
import type { ArtItem } from '../../shared/pack/merge/art-lists.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { ArtStore } from '../art/store.ts';

/** One version of something, with the art that draws it. */
export type Version =
  | { type: 'level'; level: Level; art: ArtStore }
  | { type: 'art'; item: ArtItem; bitmap?: Bitmap }
  | { type: 'text'; text: string }
  | { type: 'absent'; text: Localizable };

export interface Option<Choice> {
  value: Choice;
  label: Localizable;
  /** Which of the two versions the pack has afterwards. */
  keeps: [boolean, boolean];
}

/** Two versions, and what the designer can do with them. */
export interface Comparison<Choice> {
  key: string;
  title: Localizable;
  /** What it is, such as a level with its id. */
  subject: Localizable;
  reason: Localizable;
  captions: [Localizable, Localizable];
  versions: [Version, Version];
  options: readonly Option<Choice>[];
  /** Chosen at first. Absent where the likely choice would discard work, so that the designer has to make it. */
  suggested?: Choice;
}
