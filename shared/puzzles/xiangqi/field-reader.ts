import { z } from 'zod';
import { within } from '../../errors.ts';
import { validate } from '../../json.ts';
import { readRules, readSize, type FieldReader } from '../exported-fields.ts';
import { levelFromFen, xiangqiFormat, type XiangqiSettings } from './level.ts';

const OPENING = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w';

const fieldsSchema = z.object({
  fen: z.string().default(OPENING),
  rules: z.looseObject({}).default({}),
  publishedLine: z.array(z.string()).default([]),
});

export const xiangqiFieldReader: FieldReader<XiangqiSettings> = {
  names: ['fen', 'publishedLine', 'solution'],
  read(fields) {
    const { fen, rules, publishedLine } = validate(fieldsSchema, fields);
    readSize(xiangqiFormat, fields);
    const level = within('fen', () => levelFromFen(fen));
    const given = {
      sideToMove: level.settings.sideToMove,
      ...rules,
      goalMoves: rules.goalMoves ?? undefined,
      ...(publishedLine.length > 0 && { publishedLine: publishedLine.join(' ') }),
    };
    return { level: { ...level, settings: readRules(xiangqiFormat, given) } };
  },
};
