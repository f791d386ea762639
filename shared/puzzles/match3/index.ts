import { boardEditing } from '../board/editing.ts';
import type { Kind } from '../contract.ts';
import { scaffoldKind } from '../scaffold.ts';
import { gemPictures } from './art.ts';
import { match3Brushes } from './brushes.ts';
import { exportFields } from './export-fields.ts';
import { match3Format } from './format.ts';
import { match3Scene, playArt } from './scene.ts';
import type { Match3Settings } from './settings.ts';
import { match3Text } from './text.ts';

const { rules, analysis } = scaffoldKind('match3', 'Match-3') as unknown as Kind<Match3Settings>;

export const match3: Kind<Match3Settings> = {
  ...match3Format,
  label: 'Match-3',
  description: 'Swap gems on a board of any shape, with goals, obstacles and a move limit.',
  editing: { ...boardEditing, brushes: (level, { art }) => match3Brushes(level, art) },
  scene: match3Scene,
  check: () => [],
  rules,
  analysis,
  text: match3Text,
  exportFields,
  playArt,
  pictures: gemPictures,
};
