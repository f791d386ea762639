import { z } from 'zod';
import { InputError, within } from '../../errors.ts';
import { boundsOf, cellRect, forEachCell } from '../../grid/rect.ts';
import { validate } from '../../json.ts';
import { msg } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { legendValue } from '../../pack/legend.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { createLevel } from '../../pack/level.ts';
import { derivedUid } from '../../pack/uids.ts';
import { MASK } from '../board/mask.ts';
import type { Cell } from '../contract.ts';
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
import { colorNames, colorNameSchema } from './colors.ts';
import { defineDropTable, dropSchema, type DropTableDefinition } from './definitions/drop-table.ts';
import { allPieces, exportIdOf } from './definitions/lookup.ts';
import { MAX_FOOTPRINT, pieceSchema, pieceType, placedSchema, type PieceDefinition } from './definitions/piece.ts';
import { directions } from './directions.ts';
import { match3Editing } from './editing.ts';
import { match3Format } from './format.ts';
import { paintPlane, place } from './placing.ts';
import { arrowValue, isLand, isSpawner, MAX_PORTAL, NO_SPAWNER, SPAWNER, type PlaneName } from './planes.ts';
import type { Match3Settings } from './settings.ts';

const direction = z.enum(directions);
const side = z.int().min(1).max(MAX_FOOTPRINT);
const point = { x: z.int(), y: z.int() };
const typed = { type: z.string() };

const fieldsSchema = z.object({
  ...boardFields,
  pieces: z
    .array(
      placedSchema.omit({ piece: true }).extend({
        ...{ ...typed, ...point, width: side.optional(), height: side.optional(), locked: z.boolean().optional() },
        ...{ place: z.string().optional(), side: z.enum(['right', 'bottom']).optional() },
      }),
    )
    .default([]),
  jelly: rowsSchema(z.int().min(0).max(2)),
  fall: rowsSchema(direction),
  spawners: z.array(cellSchema).optional(),
  exits: z.array(cellSchema).default([]),
  portals: z
    .array(z.object({ number: z.int().min(1).max(MAX_PORTAL).optional(), in: cellSchema, out: cellSchema.nullable() }))
    .default([]),
  conveyors: z.array(z.object({ ...point, direction })).default([]),
  dropTables: z
    .array(
      z.object({
        name: z.string(),
        spawners: z.array(cellSchema),
        drops: z.array(dropSchema.omit({ piece: true }).extend(typed)),
      }),
    )
    .default([]),
  definitions: z.array(z.looseObject({ ...typed, name: z.string().optional() })).default([]),
  rules: z
    .looseObject({
      weights: z.partialRecord(colorNameSchema, z.number()).optional(),
      goals: z.array(z.looseObject({ piece: z.string().optional() })).optional(),
      specials: z.array(z.string()).optional(),
    })
    .default({}),
});

type Fields = z.infer<typeof fieldsSchema>;
type Edit = LevelEdit<Match3Settings>;

/** Finds a piece by its type in exports. */
type PieceFinder = (type: string) => PieceDefinition;

export const match3FieldReader: FieldReader<Match3Settings> = {
  names: ['mask', 'borders', ...Object.keys(fieldsSchema.shape)],
  read(given, known) {
    const fields = validate(fieldsSchema, given);
    const { mask, jelly, fall } = fields;
    const size = readSize(match3Format, given, { mask, jelly, fall });
    const pieces = readDefinitions(fields.definitions, known);
    const context = { ...known, definitions: [...known.definitions, ...pieces] };
    const find = finderIn(context);

    const kind = { ...match3Format, label: '', editing: match3Editing };
    const settings = readSettings(fields, find);
    const edit = new LevelEdit(
      kind,
      createLevel(kind, { ...size, settings, planes: { [MASK]: maskFrom(mask, size) } }),
    );
    forEachCell(boundsOf(size), (x, y) => {
      if (fall && fall[y][x] !== 'down' && isLand(edit.level, x, y)) edit.set('fall', x, y, arrowValue(fall[y][x]));
      if (jelly?.[y][x]) within(`jelly[${y}][${x}]`, () => paint(edit, 'jelly', [x, y], jelly[y][x]));
    });
    placePieces(edit, fields, find, context);
    const tables = paintFittings(edit, fields, find);
    return { level: edit.level, definitions: [...pieces, ...tables] };
  },
};

function each<Item>(name: string, items: readonly Item[], read: (item: Item, index: number) => void): void {
  items.forEach((item, index) => within(`${name}[${index}]`, () => read(item, index)));
}

function finderIn(context: PackContext): PieceFinder {
  const byType = new Map(allPieces(context).map((piece) => [exportIdOf(piece), piece]));
  return (type) => {
    const piece = byType.get(type);
    if (piece) return piece;
    throw new InputError(msg('"{type}" is not a type of piece; use {types}', { type, types: [...byType.keys()] }));
  };
}

/** The pieces that the level defines and the context does not have. */
function readDefinitions(definitions: Fields['definitions'], context: PackContext): PieceDefinition[] {
  const uids = new Map(allPieces(context).map((piece) => [exportIdOf(piece), piece.uid]));
  const uidOf = (type: string): string => uids.get(type) ?? derivedUid(pieceType.type, type);
  return definitions.flatMap(({ type, name = type, ...traits }, index) => {
    if (uids.has(type)) return [];
    const read = within(`definitions[${index}]`, () =>
      validate(pieceSchema, { ...traits, properties: [], exportId: type }),
    );
    const data = pieceType.references?.(read, (target, id) => (target === 'definition' ? uidOf(id) : id)) ?? read;
    return { uid: uidOf(type), type: pieceType.type, name, data };
  });
}

function readSettings({ rules, skin }: Fields, find: PieceFinder): Match3Settings {
  const { weights, goals, specials } = rules;
  const uidOf = (field: string, type: string): string => within(`rules.${field}`, () => find(type).uid);
  const named = {
    weights: weights && Object.fromEntries(colorNames.map((color) => [color, weights[color] ?? 0])),
    goals: goals?.map((goal, index) =>
      goal.piece === undefined ? goal : { ...goal, piece: uidOf(`goals[${index}]`, goal.piece) },
    ),
    specials: specials?.map((type, index) => uidOf(`specials[${index}]`, type)),
  };
  return readRules(match3Format, { ...rules, ...named }, skin);
}

function requireLand({ level }: Edit, x: number, y: number): void {
  requireCell(level, x, y);
  if (!isLand(level, x, y)) throw new InputError(msg('{x}, {y} is a blank cell', { x, y }));
}

function paint(edit: Edit, plane: PlaneName, [x, y]: Cell, value: number): void {
  requireLand(edit, x, y);
  paintPlane(edit, plane, cellRect({ x, y }), value);
}

function placePieces(edit: Edit, { pieces }: Fields, find: PieceFinder, context: PackContext): void {
  each(
    'pieces',
    pieces,
    ({ type, x, y, width = 1, height = 1, side: edge, locked, hits, color, colors, countdown }) => {
      const area = { x, y, width, height };
      forEachCell(area, (column, row) => requireLand(edit, column, row));
      place(
        edit,
        context,
        { piece: find(type).uid, hits, color, colors, countdown },
        area,
        edge === 'bottom' ? 'down' : 'right',
      );
      if (locked) edit.fill('locks', area, 1);
    },
  );
}

function paintFittings(edit: Edit, fields: Fields, find: PieceFinder): DropTableDefinition[] {
  const { exits, portals, conveyors, dropTables, spawners } = fields;
  each('exits', exits, (cell) => paint(edit, 'exits', cell, 1));
  each('conveyors', conveyors, ({ x, y, direction: way }) => paint(edit, 'conveyors', [x, y], arrowValue(way)));
  each('portals', portals, (portal, index) => {
    const number = portal.number ?? (index % MAX_PORTAL) + 1;
    paint(edit, 'portalsIn', portal.in, number);
    if (portal.out) paint(edit, 'portalsOut', portal.out, number);
  });

  const tables: DropTableDefinition[] = [];
  each('dropTables', dropTables, ({ name, drops, spawners: cells }) => {
    const entries = drops.map(({ type, ...drop }) => ({ ...drop, piece: find(type).uid }));
    const table = defineDropTable(derivedUid(name, JSON.stringify(entries)), name, entries);
    tables.push(table);
    each('spawners', cells, (cell) => paint(edit, 'drops', cell, legendValue(edit, 'dropTables', table.uid)));
  });

  // Most spawners follow from the board's shape. Only the others are painted.
  if (!spawners) return tables;
  each('spawners', spawners, (cell) => isSpawner(edit.level, ...cell) || paint(edit, 'spawners', cell, SPAWNER));
  const listed = new Set(spawners.map(String));
  forEachCell(boundsOf(edit.level), (x, y) => {
    if (isSpawner(edit.level, x, y) && !listed.has(`${x},${y}`)) edit.set('spawners', x, y, NO_SPAWNER);
  });
  return tables;
}
