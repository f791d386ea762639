import { z } from 'zod';
import { createGrid, gridToRows } from '../../grid/grid.ts';
import { validate } from '../../json.ts';
import { MASK } from '../board/mask.ts';
import { boardFields, maskFrom, readRules, readSize, rowsSchema, type FieldReader } from '../exported-fields.ts';
import { levelFromCells } from './cells.ts';
import { linkFormat, MAX_PICTURE, WALL_CELL, type LinkSettings } from './level.ts';

const fieldsSchema = z.object({
  ...boardFields,
  cells: rowsSchema(z.int().min(WALL_CELL).max(MAX_PICTURE)),
  rules: z.looseObject({}).default({}),
});

export const linkFieldReader: FieldReader<LinkSettings> = {
  names: ['mask', 'borders', 'cells'],
  read(fields) {
    const { mask, skin, cells, rules } = validate(fieldsSchema, fields);
    const size = readSize(linkFormat, fields, { cells, mask });
    // If tiles are given, they are complete: the deal adds none on empty land.
    const hasTiles = cells?.some((row) => row.some((cell) => cell > 0));
    const settings = readRules(linkFormat, { ...(hasTiles && { fillPictures: 0 }), ...rules }, skin);
    const rows = cells ?? gridToRows(createGrid(size.width, size.height));
    return { level: levelFromCells(rows, settings, { planes: { [MASK]: maskFrom(mask, size) } }) };
  },
};
