import { msg } from '../../messages.ts';
import { boardSkin } from '../board/mask.ts';
import type { PlayableKind } from '../contract.ts';
import { match3Analysis } from './analysis/analysis.ts';
import type { Match3Report } from './analysis/report.ts';
import { checkMatch3 } from './checks/check.ts';
import { match3Comparing } from './comparing.ts';
import { match3Editing } from './editing.ts';
import type { Board } from './engine/board.ts';
import type { Match3Event } from './engine/events.ts';
import { exportFields } from './export-fields.ts';
import { match3FieldReader } from './field-reader.ts';
import { match3Format } from './format.ts';
import { match3Generation } from './generation/index.ts';
import { match3Listing } from './listing.ts';
import type { Match3Move } from './move.ts';
import { match3Pictures } from './pictures.ts';
import { playArt } from './play-art.ts';
import { match3Rules } from './rules.ts';
import { match3Scene } from './scene.ts';
import { canonicalSettings, type Match3Level, type Match3Settings } from './settings.ts';
import { match3Targeting } from './targeting/index.ts';
import { match3Text } from './text.ts';

export { tune as tuneMatch3 } from './analysis/tune.ts';
export type { Board as Match3State, Match3Event, Match3Level, Match3Move, Match3Report, Match3Settings };

export const match3: PlayableKind<Match3Settings, Board, Match3Move, Match3Event, Match3Report> = {
  ...match3Format,
  label: msg('Match-3'),
  description: msg('Swap gems on a board of any shape, with goals, obstacles and a move limit.'),
  editing: match3Editing,
  scene: match3Scene,
  check: checkMatch3,
  canonicalSettings,
  rules: match3Rules,
  analysis: match3Analysis,
  listing: match3Listing,
  targeting: match3Targeting,
  generation: match3Generation,
  text: match3Text,
  comparing: match3Comparing,
  skinOf: boardSkin,
  fieldReader: match3FieldReader,
  exportFields,
  playArt,
  pictures: match3Pictures,
};
