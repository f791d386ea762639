import { deepEqual } from 'fast-equals';
import { gridToRows } from '../../grid/grid.ts';
import { msg, type Message } from '../../messages.ts';
import { createLevel } from '../../pack/level.ts';
import { MASK, maskOf } from '../board/mask.ts';
import { maskSymbols, planeOfWords } from '../board/text.ts';
import type { GridText } from '../contract.ts';
import { match3Format } from './format.ts';
import { isPainted, ownPlanes, type PlaneName } from './planes.ts';
import { defaultSettings, type Match3Settings } from './settings.ts';

const planeLabels: [Message, PlaneName[]][] = [
  [msg('pieces'), ['pieces', ...Object.values(ownPlanes)]],
  [msg('specials'), ['specials']],
  [msg('locks'), ['locks']],
  [msg('jelly'), ['jelly']],
  [msg('spawners'), ['spawners']],
  [msg('drop tables'), ['drops']],
  [msg('exits'), ['exits']],
  [msg('portals'), ['portalsIn', 'portalsOut']],
  [msg('directions of fall'), ['fall']],
  [msg('conveyors'), ['conveyors']],
];

/** The text form is the mask alone. */
export const match3Text: GridText<Match3Settings> = {
  ...maskSymbols,
  read(rows) {
    const mask = planeOfWords(rows, (word) => word === '1');
    return {
      level: createLevel(match3Format, { width: mask.width, height: mask.height, planes: { [MASK]: mask } }),
      notes: [],
    };
  },
  write: (level) => gridToRows(maskOf(level)).map((row) => row.map(String)),
  omits(level) {
    const painted = planeLabels.filter(([, names]) => names.some((name) => isPainted(level, name)));
    const others: (keyof Match3Settings)[] = ['skin', 'placed', 'dropTables'];
    const isUsual = (name: keyof Match3Settings): boolean =>
      others.includes(name) || deepEqual(level.settings[name], defaultSettings[name]);
    const hasOwnRules = !(Object.keys(level.settings) as (keyof Match3Settings)[]).every(isUsual);
    return [...painted.map(([label]) => label), ...(hasOwnRules ? [msg('goals and rules')] : [])];
  },
};
