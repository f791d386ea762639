import { memoize } from '../../../memoize.ts';
import { BY_BLAST, EXITS, FALLS, HIDES, kindOfPiece, MATCHES, type PieceKind } from '../catalogue.ts';
import { piecesNamedBy, type EffectOf } from '../definitions/effects.ts';
import { colorOf, EMPTY, formOf, GEM, withColor } from '../piece.ts';
import { slotsOf, traitsAt, type Board } from './board.ts';
import type { Layout } from './layout.ts';
import { remaining } from './progress.ts';
import { PASSES_HITS, type Round } from './round.ts';

// Where effects can put pieces, and where they aim.

export function isPlainGem({ layout, pieces }: Board, cell: number): boolean {
  return withColor(pieces[cell], 0) === GEM && pieces[layout.over + cell] === EMPTY;
}

/**
 * The slot that a new piece would take in the cell of this slot, or -1. A side piece can be made only by another side
 * piece.
 */
export function slotFor({ layout }: Board, { data }: PieceKind, slot: number): number {
  const { length, under, over } = layout;
  if (data.place === 'side') return slot >= over + length ? slot : -1;
  if (data.place === 'collectable') return -1;
  return (slot % length) + (data.place === 'cell' ? 0 : data.place === 'under' ? under : over);
}

/** Like `slotFor`, but only if the slot is empty or holds a plain gem. */
export function roomFor(board: Board, kind: PieceKind, slot: number): number {
  const { layout, pieces } = board;
  const home = slotFor(board, kind, slot);
  const cell = slot % layout.length;
  if (home < 0 || (kind.data.place !== 'side' && !layout.fall.has(cell))) return -1;
  if (kind.data.place === 'over' && pieces[cell] === EMPTY) return -1;
  return pieces[home] === EMPTY || (home === cell && isPlainGem(board, cell)) ? home : -1;
}

/** In the cell, a piece spreads onto any bare gem, and takes its place. */
export function canSpreadTo(board: Board, kind: PieceKind, cell: number): boolean {
  const { layout, pieces } = board;
  const isGem = (traitsAt(board, cell) & (MATCHES | FALLS)) === (MATCHES | FALLS);
  if (kind.data.place !== 'cell') return (isGem || kind.data.place === 'under') && roomFor(board, kind, cell) >= 0;
  return isGem && pieces[layout.over + cell] === EMPTY && kindOfPiece(layout.catalogue, pieces[cell]) !== kind;
}

/** The best cells for a flight, of those where a blast would still hit something in this round. */
export function flightTargets(round: Round, to: EffectOf<'fly'>['to']): number[] {
  const { board } = round;
  const { layout, pieces } = board;
  const goals = to === 'goal' ? goalCells(round) : [];
  if (goals.length > 0) return goals;
  const cells = layout.cells.filter((cell) => takesBlast(round, cell));
  const isObstacle = (cell: number): boolean =>
    pieces[layout.over + cell] !== EMPTY ||
    pieces[layout.under + cell] !== EMPTY ||
    !(traitsAt(board, cell) & PASSES_HITS);
  const preferred = cells.filter((cell) => isObstacle(cell) === (to !== 'gem'));
  return preferred.length > 0 ? preferred : cells;
}

/**
 * For each goal, a 1 for each kind of piece whose hits help it: the goal's own piece, and those that give it or turn
 * into it.
 */
export const goalKinds = memoize(({ targets, catalogue }: Layout): Uint8Array[] =>
  targets.map(({ counts, of, makers }) => {
    const helps = new Uint8Array(catalogue.kinds.length);
    if (counts === 'score' || counts === 'color' || of < 0) return helps;
    const found = new Set([of, ...makers.map(({ index }) => index)].map((index) => catalogue.kinds[index]));
    for (const { index, definition } of found) {
      helps[index] = 1;
      for (const kind of catalogue.kinds) {
        const effects = [...kind.triggers.hit, ...kind.triggers.destroyed].flatMap((trigger) => trigger.effects);
        // More of a piece is no help to a goal of clearing them all.
        const helpful = effects.filter(({ type }) => counts === 'gathered' || type === 'become');
        if (helpful.flatMap(piecesNamedBy).includes(definition.uid)) found.add(kind);
      }
    }
    return helps;
  }),
);

function takesBlast(round: Round, cell: number): boolean {
  const { board } = round;
  const { layout, pieces } = board;
  if (round.isStruck(cell)) return false;
  const cover = traitsAt(board, layout.over + cell);
  if (cover & (BY_BLAST | HIDES)) return (cover & BY_BLAST) !== 0;
  return (traitsAt(board, pieces[cell] === EMPTY ? layout.under + cell : cell) & BY_BLAST) !== 0;
}

/** Pieces come before colours. For a piece that is to reach an exit, the target is the cell that it would fall to. */
function goalCells(round: Round): number[] {
  const { board } = round;
  const { layout, pieces } = board;
  const { cells, under, over } = layout;
  const { kinds, kindAt } = layout.catalogue;
  const open = layout.targets.filter((target) => remaining(board, target) > 0);
  const helpers = goalKinds(layout).filter((_, goal) => open.includes(layout.targets[goal]));
  const wanted = kinds.map(({ index }) => board.left[index] > 0 && helpers.some((helps) => helps[index]));
  const blocking = kinds
    .filter(({ traits, index }) => traits & EXITS && wanted[index])
    .flatMap((kind) => slotsOf(board, kind).map((cell) => layout.onward[cell][0]));
  const onPieces = [];
  for (const cell of cells) {
    const hasWanted =
      wanted[kindAt[formOf(pieces[cell])]] ||
      wanted[kindAt[formOf(pieces[under + cell])]] ||
      wanted[kindAt[formOf(pieces[over + cell])]];
    if ((hasWanted || (blocking.length > 0 && blocking.includes(cell))) && takesBlast(round, cell)) onPieces.push(cell);
  }
  if (onPieces.length > 0) return onPieces;
  const colors = open.filter(({ counts }) => counts === 'color').map(({ of }) => of);
  return cells.filter((cell) => colors.includes(colorOf(pieces[cell])) && takesBlast(round, cell));
}
