import type { PackContext } from '../../../pack/context.ts';
import { COLORED, FALLS, makePiece, tinted, type Catalogue, type PieceKind } from '../catalogue.ts';
import type { Drop } from '../definitions/drop-table.ts';
import { GEM, shownColor, type Piece } from '../piece.ts';
import { dropTableAt, dropTablesOf } from '../placed.ts';
import { isSpawner } from '../planes.ts';
import type { Match3Level } from '../settings.ts';
import { pickRandom, nextSeed, type Board } from './board.ts';
import { cellOf } from './cells.ts';
import type { Ground } from './flow.ts';

export interface CompiledDrop extends Pick<Drop, 'weight' | 'least' | 'most' | 'total'> {
  /** Its place in the layout's drops. */
  index: number;
  kind: PieceKind;
  piece: Piece;
}

export interface Spawners {
  /** For each cell: 0 for no spawner, or one more than its place in `tables`. */
  spawners: Uint16Array;
  /** The first is empty, for spawners without a table. */
  tables: CompiledDrop[][];
  drops: CompiledDrop[];
}

/** Only a piece that falls can drop, and only the tables that a spawner uses count. */
export function compileSpawners(
  level: Match3Level,
  context: PackContext,
  ground: Ground,
  catalogue: Catalogue,
): Spawners {
  const spawners = new Uint16Array(ground.length);
  const cells = ground.cells.filter((cell) => isSpawner(level, ...cellOf(ground, cell)));
  const uids = cells.map((cell) => dropTableAt(level, ...cellOf(ground, cell)));
  const used = dropTablesOf(level, context).filter(({ uid }) => uids.includes(uid));
  cells.forEach((cell, index) => (spawners[cell] = used.findIndex(({ uid }) => uid === uids[index]) + 2));
  let count = 0;
  const compileDrop = (drop: Drop): CompiledDrop[] => {
    const kind = catalogue.byId.get(drop.piece);
    const { weight, least, most, total } = drop;
    return kind && kind.traits & FALLS
      ? [{ index: count++, kind, piece: makePiece(kind, drop), weight, least, most, total }]
      : [];
  };
  const tables = [[], ...used.map(({ data }) => data.drops.flatMap(compileDrop))];
  return { spawners, tables, drops: tables.flat() };
}

/** What the spawner on a cell drops next. `leaving` are the kinds delivered in this fall, which still count as there. */
export function nextDrop(board: Board, cell: number, leaving: readonly PieceKind[]): Piece {
  const { tables, spawners, colorBag } = board.layout;
  const table = tables[spawners[cell] - 1];
  const drop = table.length > 0 ? chooseDrop(board, table, leaving) : undefined;
  if (!drop) return GEM | pickRandom(board, colorBag);
  board.dropped[drop.index]++;
  const { kind, piece } = drop;
  return kind.traits & COLORED && !shownColor(piece) ? tinted(kind, piece, pickRandom(board, colorBag)) : piece;
}

function chooseDrop(
  board: Board,
  table: readonly CompiledDrop[],
  leaving: readonly PieceKind[],
): CompiledDrop | undefined {
  let chosen;
  let weights = 0;
  for (const drop of table) {
    let present = board.left[drop.kind.index];
    for (const kind of leaving) if (kind === drop.kind) present++;
    if (present >= (drop.most ?? Infinity) || board.dropped[drop.index] >= (drop.total ?? Infinity)) continue;
    if (present < drop.least) return drop;
    if (drop.weight === 0) continue;
    // Weighted choice in one pass: each drop replaces the current choice with probability weight / total so far.
    weights += drop.weight;
    if (!chosen || (nextSeed(board) >>> 2) % weights < drop.weight) chosen = drop;
  }
  return chosen;
}
