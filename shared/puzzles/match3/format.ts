import type { LevelFormat } from '../../pack/kind.ts';
import { dropTableType } from './definitions/drop-table.ts';
import { paletteType } from './definitions/palette.ts';
import { pieceType } from './definitions/piece.ts';
import { planes } from './planes.ts';
import { defaultSettings, MAX_SIDE, settingsReferences, settingsSchema, type Match3Settings } from './settings.ts';

export const match3Format: LevelFormat<Match3Settings> = {
  name: 'match3',
  size: { initial: { width: 9, height: 9 }, min: { width: 1, height: 1 }, max: { width: MAX_SIDE, height: MAX_SIDE } },
  settingsSchema,
  defaultSettings,
  references: settingsReferences,
  definitionTypes: [pieceType, dropTableType, paletteType],
  planes: () => planes,
};
