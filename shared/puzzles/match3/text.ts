import { deepEqual } from 'fast-equals';
import { gridFromRows, gridToRows } from '../../grid/grid.ts';
import { createLevel } from '../../pack/level.ts';
import { optionalPlane } from '../../pack/plane.ts';
import { MASK, maskOf } from '../board/mask.ts';
import { maskSymbols } from '../board/text.ts';
import type { GridText } from '../contract.ts';
import { match3Format } from './format.ts';
import type { PlaneName } from './planes.ts';
import { defaultSettings, type Match3Settings } from './settings.ts';

const planeLabels: Record<PlaneName, string> = {
  pieces: 'pieces',
  specials: 'specials',
  locks: 'locks',
  jelly: 'jelly',
  spawners: 'spawners',
  exits: 'exits',
  portalsIn: 'portals',
  portalsOut: 'portals',
};

/** The text form is the mask alone. */
export const match3Text: GridText<Match3Settings> = {
  ...maskSymbols,
  read(rows) {
    const mask = gridFromRows(rows.map((row) => row.map((word) => (word === '.' || Number(word) === 0 ? 0 : 1))));
    return {
      level: createLevel(match3Format, { width: mask.width, height: mask.height, planes: { [MASK]: mask } }),
      notes: [],
    };
  },
  write: (level) => gridToRows(maskOf(level)).map((row) => row.map(String)),
  omits(level) {
    const painted = Object.entries(planeLabels).filter(([name]) => optionalPlane(level, name)?.cells.some(Boolean));
    const hasOwnRules = !deepEqual({ ...level.settings, skin: defaultSettings.skin }, defaultSettings);
    return [...new Set(painted.map(([, label]) => label)), ...(hasOwnRules ? ['goals and rules'] : [])];
  },
};
