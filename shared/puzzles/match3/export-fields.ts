import { rowsOf } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import type { PackContext } from '../../pack/context.ts';
import { boardExportFields } from '../board/mask.ts';
import type { Cell } from '../contract.ts';
import { builtInCatalogue, builtInPiece, pieceFields } from './catalogue.ts';
import { isBuiltIn } from './definitions/ids.ts';
import { exportIdOf, findPiece } from './definitions/lookup.ts';
import { pieceType, type PieceDefinition, type Placed } from './definitions/piece.ts';
import { has, isSolid, neededColors, placedValues } from './definitions/traits.ts';
import { directions } from './directions.ts';
import {
  dropTableAt,
  dropTablesOf,
  isFloor,
  piecesInPlay,
  piecesNamed,
  placementsOf,
  type Placement,
} from './placed.ts';
import { fallAt, isPainted, isSpawner, valueAt } from './planes.ts';
import { scoringOf, spawningColors, specialsOf, type Match3Level } from './settings.ts';

/** Unused fields are left out, except those that released exports always had. */
export function exportFields(level: Match3Level, context: PackContext): Record<string, unknown> {
  const cells: Cell[] = [];
  forEachCell(boundsOf(level), (x, y) => cells.push([x, y]));
  const placements = placementsOf(level, context);
  const solid = new Set<string>();
  for (const { area, definition } of placements) {
    if (isSolid(definition.data)) forEachCell(area, (x, y) => solid.add(`${x},${y}`));
  }
  const spawners = cells.filter((cell) => isSpawner(level, ...cell) && !solid.has(cell.join()));
  const portalsOut = new Map(cells.map((cell) => [valueAt(level, 'portalsOut', ...cell), cell]));
  const own = piecesNamed(level, piecesInPlay(level, context, placements)).filter((id) => !isBuiltIn(id));
  const tables = dropTablesOf(level, context);
  return {
    ...boardExportFields(level),
    pieces: placements.flatMap((placement) => pieceEntry(level, placement) ?? []),
    jelly: rowsOf(level, (x, y) => valueAt(level, 'jelly', x, y)),
    spawners,
    exits: cells.filter((cell) => valueAt(level, 'exits', ...cell)),
    portals: cells.flatMap((cell) => {
      const number = valueAt(level, 'portalsIn', ...cell);
      return number ? [{ number, in: cell, out: portalsOut.get(number) ?? null }] : [];
    }),
    ...(isPainted(level, 'fall') && { fall: rowsOf(level, (x, y) => fallAt(level, x, y)) }),
    ...(isPainted(level, 'conveyors') && {
      conveyors: cells.flatMap(([x, y]) => {
        const value = valueAt(level, 'conveyors', x, y);
        return value ? [{ x, y, direction: directions[value - 1] }] : [];
      }),
    }),
    ...(tables.length > 0 && {
      dropTables: tables.map(({ uid, name, data }) => ({
        name,
        spawners: spawners.filter((cell) => dropTableAt(level, ...cell) === uid),
        drops: data.drops.map(({ weight, least, most, total, ...placed }) => {
          const definition = findPiece(placed.piece, context);
          return {
            ...(definition ? valuesOf(placed, definition) : { type: placed.piece }),
            weight,
            least,
            most,
            total,
          };
        }),
      })),
    }),
    ...(own.length > 0 && { definitions: own.flatMap((id) => describeDefinition(id, context) ?? []) }),
    rules: rulesOf(level, context),
  };
}

function rulesOf({ settings }: Match3Level, context: PackContext): object {
  const { solidBlanks, weights, moveLimit, goals, stars, play, specials, scoring } = settings;
  return {
    solidBlanks,
    weights: Object.fromEntries(spawningColors(settings).map((name) => [name, weights[name]])),
    moveLimit,
    goals: goals.map((goal) => (goal.type === 'piece' ? { ...goal, piece: typeOf(goal.piece, context) } : goal)),
    stars,
    ...(play && { play }),
    ...(specials && { specials: specialsOf(settings).map((id) => typeOf(id, context)) }),
    ...(scoring && { scoring: scoringOf(settings) }),
  };
}

/**
 * Skips jelly, which has its own rows, locks, which are a field of their gem, and plain gems, which are the default.
 */
function pieceEntry(level: Match3Level, { layer, area, placed, definition }: Placement): object | null {
  const { x, y, width, height } = area;
  const locked = layer === 'cell' && valueAt(level, 'locks', x, y) > 0;
  if (isBuiltIn(placed.piece) && (layer !== 'cell' || (placed.piece === 'gem' && !placed.color && !locked)))
    return null;
  return {
    x,
    y,
    ...valuesOf(placed, definition),
    ...(locked && { locked }),
    ...(layer !== 'cell' && (isFloor(layer) ? { place: layer } : { place: 'side', side: layer })),
    ...(width * height > 1 && { width, height }),
  };
}

/** With the definition's values where the piece has none of its own. */
function valuesOf(placed: Placed, definition: PieceDefinition): object {
  if (isBuiltIn(placed.piece)) return pieceFields(builtInCatalogue, builtInPiece(placed));
  const { data } = definition;
  const values = placedValues(data)
    .filter((name) => name !== 'colors')
    .map((name) => [name, placed[name] ?? data[name]] as const);
  const colors = neededColors(data, placed);
  return {
    type: exportIdOf(definition),
    ...Object.fromEntries(values.filter(([, value]) => value !== null)),
    ...(colors.length > 0 && { colors }),
  };
}

/** Other pieces are named by their type, and a field that does not apply is off. */
function describeDefinition(id: string, context: PackContext): object | null {
  const definition = findPiece(id, context);
  if (!definition) return null;
  const data = pieceType.references?.(definition.data, (target, name) =>
    target === 'definition' ? typeOf(name, context) : name,
  );
  const { properties, ...fields } = data ?? definition.data;
  const traits = (['falls', 'swaps', 'matches', 'holds', 'stopsGems', 'stopsBlasts'] as const).map(
    (trait) => [trait, has(definition.data, trait)] as const,
  );
  return {
    type: exportIdOf(definition),
    name: definition.name,
    properties: Object.fromEntries(properties.map(({ name, value }) => [name, value])),
    ...Object.fromEntries(Object.entries(fields).filter(([name]) => name !== 'exportId')),
    ...Object.fromEntries(traits),
    ...(!has(definition.data, 'footprint') && { width: 1, height: 1 }),
    ...(!has(definition.data, 'special') && { special: null }),
  };
}

function typeOf(id: string, context: PackContext): string {
  const definition = findPiece(id, context);
  return definition ? exportIdOf(definition) : id;
}
