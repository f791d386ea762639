import type { Rect } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import type { PackContext } from '../../pack/context.ts';
import { findPiece, withDerivedPieces, findDropTable } from './definitions/lookup.ts';
import type { DropTableDefinition } from './definitions/drop-table.ts';
import type { PieceDefinition, Placed } from './definitions/piece.ts';
import { has } from './definitions/traits.ts';
import { opposite, steps } from './directions.ts';
import { footprintAt } from './footprints.ts';
import { layers, type Layer } from './piece.ts';
import { builtInAt, isLand, ownPlanes, valueAt, type Floor } from './planes.ts';
import { asPieceGoal, specialsOf, type Match3Level } from './settings.ts';

/** A piece where the designer put it. A side piece lies on the right or the bottom of its area. */
export interface Placement {
  layer: Layer;
  area: Rect;
  placed: Placed;
  definition: PieceDefinition;
}

/** Why a painted piece cannot be played: the pack lacks it, it is on the wrong layer, or part of it is gone. */
export type Flaw = 'missing' | 'misplaced' | 'cut';

export function isFloor(layer: Layer): layer is Floor {
  return layer !== 'right' && layer !== 'bottom';
}

/**
 * The legend value of the pack's own piece on a layer of a cell, or 0. A side piece may be stored in either of its two
 * cells.
 */
export function ownValueAt(level: Match3Level, layer: Layer, x: number, y: number): number {
  if (isFloor(layer)) return valueAt(level, ownPlanes[layer], x, y);
  const side = layer === 'right' ? 'right' : 'down';
  const [nextX, nextY] = [x + steps[side].x, y + steps[side].y];
  const value = valueAt(level, ownPlanes[side], x, y) || valueAt(level, ownPlanes[opposite(side)], nextX, nextY);
  return value && isLand(level, x, y) && isLand(level, nextX, nextY) ? value : 0;
}

/** The pack's own piece on a layer of a cell. */
export function ownPlacementAt(
  level: Match3Level,
  context: PackContext,
  layer: Layer,
  x: number,
  y: number,
): Placement | Flaw | null {
  const value = ownValueAt(level, layer, x, y);
  if (value === 0) return null;
  const placed = level.settings.placed?.[value - 1];
  const definition = placed && findPiece(placed.piece, context);
  if (!definition) return 'missing';
  if (definition.data.place !== (isFloor(layer) ? layer : 'side')) return 'misplaced';
  const isLarge = isFloor(layer) && has(definition.data, 'footprint');
  const area = isLarge ? footprintAt(level, layer, x, y) : { x, y, width: 1, height: 1 };
  return area ? { layer, area, placed, definition } : 'cut';
}

/** What can be played on a cell, on all its layers. Unpainted land has a gem. */
export function placedAt(level: Match3Level, context: PackContext, x: number, y: number): Placement[] {
  if (!isLand(level, x, y)) return [];
  return layers.flatMap((layer) => {
    const own = ownPlacementAt(level, context, layer, x, y);
    if (own && typeof own === 'object') return own;
    const placed = builtInOn(level, layer, x, y);
    const definition = placed && findPiece(placed.piece, context);
    return definition ? { layer, area: { x, y, width: 1, height: 1 }, placed, definition } : [];
  });
}

/** Each piece once, in reading order. */
export function placementsOf(level: Match3Level, context: PackContext): Placement[] {
  const placements: Placement[] = [];
  forEachCell(boundsOf(level), (x, y) => {
    placements.push(...placedAt(level, context, x, y).filter(({ area }) => area.x === x && area.y === y));
  });
  return placements;
}

/** The uid of the drop table that a spawner on this cell uses. */
export function dropTableAt(level: Match3Level, x: number, y: number): string | undefined {
  const { dropTable, dropTables = [] } = level.settings;
  return dropTables[valueAt(level, 'drops', x, y) - 1] ?? dropTable;
}

export function dropTableIdsOf(level: Match3Level): string[] {
  const { dropTable, dropTables = [] } = level.settings;
  const painted = new Set<number>(level.planes.drops?.cells);
  return [...new Set([...(dropTable ? [dropTable] : []), ...dropTables.filter((_, index) => painted.has(index + 1))])];
}

export function dropTablesOf(level: Match3Level, context: PackContext): DropTableDefinition[] {
  return dropTableIdsOf(level).flatMap((uid) => findDropTable(uid, context) ?? []);
}

/** The ids of the pieces that can be in a game of the level, or be collected in one. */
export function piecesInPlay(
  level: Match3Level,
  context: PackContext,
  placements = placementsOf(level, context),
): Set<string> {
  const dropped = dropTablesOf(level, context).flatMap(({ data }) => data.drops);
  const ids = [...placements.map(({ placed }) => placed), ...dropped].map(({ piece }) => piece);
  return withDerivedPieces(['gem', ...ids, ...specialsOf(level.settings)], context);
}

/** Like `piecesInPlay`, plus the pieces that only the goals name. */
export function piecesNamed(level: Match3Level, inPlay: ReadonlySet<string>): string[] {
  return [...new Set([...inPlay, ...level.settings.goals.flatMap((goal) => asPieceGoal(goal)?.piece ?? [])])];
}

function builtInOn(level: Match3Level, layer: Layer, x: number, y: number): Placed | null {
  if (layer === 'cell') return builtInAt(level, x, y);
  if (layer === 'over') return valueAt(level, 'locks', x, y) ? { piece: 'lock' } : null;
  const hits = layer === 'under' ? valueAt(level, 'jelly', x, y) : 0;
  return hits > 0 ? { piece: 'jelly', hits } : null;
}
