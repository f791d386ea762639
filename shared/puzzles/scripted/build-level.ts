import { z } from 'zod';
import { InputError, within } from '../../errors.ts';
import type { Size } from '../../grid/grid.ts';
import { boundsOf, cellRect, forEachCell } from '../../grid/rect.ts';
import { validate } from '../../json.ts';
import { msg } from '../../messages.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { createLevel, type LevelOptions } from '../../pack/level.ts';
import { requireCell, requireRows } from '../exported-fields.ts';
import { clearCells, placePiece, scriptedEditing } from './editing.ts';
import { findPiece, schemaOf, valueSchema, type GameDefinition, type Outline } from './game.ts';
import { BLANKS, piecesAt, scriptedFormat, startingLevel, type ScriptedLevel, type ScriptedSettings } from './level.ts';
import { requirePiece } from './read-game.ts';

export const contentSchema = z.object({
  pieces: z.array(z.object({ piece: z.string(), x: z.int(), y: z.int() })).default([]),
  settings: z.record(z.string(), valueSchema).optional(),
  mask: z.array(z.array(z.literal([0, 1]))).optional(),
});

/** What a text, a file or a generator says that a level holds. */
export type LevelContent = z.infer<typeof contentSchema>;

export function buildLevel(
  game: GameDefinition,
  content: LevelContent,
  options: Size & Omit<LevelOptions<ScriptedSettings>, 'planes'>,
): ScriptedLevel {
  const kind = { ...scriptedFormat, label: game.name, editing: scriptedEditing };
  const edit = new LevelEdit(kind, createLevel(kind, { settings: startingLevel(game).settings, ...options }));
  writeContent(edit, game.data.outline, content);
  // The uid is derived from the cells.
  return createLevel(kind, { ...edit.level, uid: options.uid });
}

/** Replaces all the cells. Throws an InputError that names the field. */
export function writeContent(edit: LevelEdit<ScriptedSettings>, outline: Outline, content: LevelContent): void {
  const { pieces, settings = {}, mask } = content;
  const area = boundsOf(edit.level);
  clearCells(edit, area);
  if (mask) within('mask', () => requireRows(mask, area));
  forEachCell(area, (x, y) => edit.set(BLANKS, x, y, Number(outline.board === true && mask?.[y][x] === 0)));

  pieces.forEach((placed, index) =>
    within(`pieces[${index}]`, () => {
      const { x, y } = placed;
      const piece = requirePiece(outline, placed.piece);
      requireCell(area, x, y);
      if (edit.get(BLANKS, x, y)) throw new InputError(msg('{x}, {y} is a blank cell', { x, y }));
      if (piecesAt(edit.level, x, y).some((other) => findPiece(outline, other)?.layer === piece.layer)) {
        throw new InputError(msg('a cell holds at most one piece of each layer'));
      }
      placePiece(edit, outline, piece, cellRect(placed));
    }),
  );

  const shape = Object.fromEntries(outline.settings.map((setting) => [setting.name, schemaOf(setting).optional()]));
  within('rules', () => validate(z.strictObject(shape), settings));
  // A value that equals the default is not stored, so it follows later changes to the script.
  const values = Object.entries({ ...edit.level.settings.values, ...settings }).filter(
    ([name, value]) => value !== outline.settings.find((setting) => setting.name === name)?.default,
  );
  edit.update({ settings: { ...edit.level.settings, values: Object.fromEntries(values) } });
}
