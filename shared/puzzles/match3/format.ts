import type { LevelFormat } from '../../pack/kind.ts';
import { boardReferences } from '../board/mask.ts';
import { planes } from './planes.ts';
import { defaultSettings, MAX_SIDE, settingsSchema, type Match3Settings } from './settings.ts';

export const match3Format: LevelFormat<Match3Settings> = {
  name: 'match3',
  size: { initial: { width: 9, height: 9 }, min: { width: 1, height: 1 }, max: { width: MAX_SIDE, height: MAX_SIDE } },
  settingsSchema,
  defaultSettings,
  references: boardReferences,
  planes: () => planes,
};
