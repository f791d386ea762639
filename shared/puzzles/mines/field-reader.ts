import { z } from 'zod';
import { within } from '../../errors.ts';
import { gridFromRows, rowsOf } from '../../grid/grid.ts';
import { validate } from '../../json.ts';
import { createLevel } from '../../pack/level.ts';
import { MASK } from '../board/mask.ts';
import {
  boardFields,
  cellSchema,
  maskFrom,
  readRules,
  readSize,
  requireCell,
  rowsSchema,
  type FieldReader,
} from '../exported-fields.ts';
import { MINES, minesFormat, START, type MinesSettings } from './level.ts';
import { MINE_VALUE } from './values.ts';

const fieldsSchema = z.object({
  ...boardFields,
  values: rowsSchema(z.int().nullable()),
  rules: z.looseObject({ start: cellSchema.nullish() }).default({}),
});

export const minesFieldReader: FieldReader<MinesSettings> = {
  names: ['mask', 'borders', 'values'],
  read(fields) {
    const {
      mask,
      skin,
      values,
      rules: { start, ...rules },
    } = validate(fieldsSchema, fields);
    const size = readSize(minesFormat, fields, { values, mask });
    if (start) within('rules.start', () => requireCell(size, ...start));
    const planes = {
      [MASK]: maskFrom(mask, size),
      [MINES]: gridFromRows(rowsOf(size, (x, y) => Number(values?.[y][x] === MINE_VALUE))),
      [START]: gridFromRows(rowsOf(size, (x, y) => Number(x === start?.[0] && y === start[1]))),
    };
    // Painted mines are counted, so their number is no setting.
    const isPainted = rules.layout !== 'random' && values !== undefined;
    const settings = readRules(minesFormat, isPainted ? { ...rules, mineCount: undefined } : rules, skin);
    return { level: createLevel(minesFormat, { ...size, settings, planes }) };
  },
};
