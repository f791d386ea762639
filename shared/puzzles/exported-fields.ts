import { z } from 'zod';
import { InputError, within } from '../errors.ts';
import { gridFromRows, isInside, createGrid, type Grid, type Size } from '../grid/grid.ts';
import { validate } from '../json.ts';
import { msg } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { LevelFormat } from '../pack/kind.ts';
import { requireLevelSize } from '../pack/level.ts';
import type { Definition, Level } from '../pack/model.ts';

// For reading a level back from its fields in the JSON export. Every error names its field.

/** A level as the JSON export or a format script gives it. */
export type ExportedFields = Readonly<Record<string, unknown>>;

export interface FieldReader<Settings = unknown> {
  /** The fields that it reads, apart from the common and the derived ones. */
  names: readonly string[];
  /** What is missing takes the kind's default. The caller adds the id, the name and so on. */
  read(fields: ExportedFields, context: PackContext): { level: Level<Settings>; definitions?: readonly Definition[] };
}

export const cellSchema = z.tuple([z.int(), z.int()]);

export function rowsSchema<Cell>(cell: z.ZodType<Cell>): z.ZodOptional<z.ZodArray<z.ZodArray<z.ZodType<Cell>>>> {
  return z.array(z.array(cell)).optional();
}

export const boardFields = { mask: rowsSchema(z.literal([0, 1])), skin: z.string().optional() };

const sizeSchema = z.object({ width: z.int().optional(), height: z.int().optional() });

/** The size in the fields, or else that of the first grid. All the grids must have this size. */
export function readSize(
  kind: Pick<LevelFormat, 'name' | 'size'>,
  fields: ExportedFields,
  grids: Record<string, readonly (readonly unknown[])[] | null | undefined> = {},
): Size {
  const first = Object.values(grids).find(Boolean);
  const {
    width = first?.at(0)?.length ?? kind.size.initial.width,
    height = first?.length ?? kind.size.initial.height,
  } = validate(sizeSchema, fields);
  const size = { width, height };
  within('width/height', () => requireLevelSize(kind, size));
  for (const [name, rows] of Object.entries(grids)) if (rows) within(name, () => requireRows(rows, size));
  return size;
}

export function requireRows(rows: readonly (readonly unknown[])[], { width, height }: Size): void {
  if (rows.length !== height) {
    throw new InputError(
      msg('it has {rows, plural, one {# row} other {# rows}}, not {height}', { rows: rows.length, height }),
    );
  }
  const y = rows.findIndex(({ length }) => length !== width);
  if (y < 0) return;
  const problem = msg('it has {cells, plural, one {# cell} other {# cells}}, not {width}', {
    cells: rows[y].length,
    width,
  });
  throw new InputError(problem, [msg('row {y}', { y })]);
}

export function requireCell(size: Size, x: number, y: number): void {
  if (!isInside(size, x, y)) throw new InputError(msg('{x}, {y} is outside the level', { x, y }));
}

/** All land if there is no mask. */
export function maskFrom(rows: number[][] | undefined, { width, height }: Size): Grid {
  return rows ? gridFromRows(rows) : createGrid(width, height, 1);
}

/** A kind's settings: its defaults, with `rules` over them. */
export function readRules<Settings>(kind: LevelFormat<Settings>, rules: object, skin?: string): Settings {
  const given = Object.entries({ ...rules, skin }).filter(([, value]) => value !== undefined);
  return within('rules', () =>
    validate(kind.settingsSchema, { ...kind.defaultSettings, ...Object.fromEntries(given) }),
  );
}
