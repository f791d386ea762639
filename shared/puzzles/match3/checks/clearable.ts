import { msg } from '../../../messages.ts';
import type { Problem } from '../../contract.ts';
import {
  BY_BESIDE,
  BY_BLAST,
  BY_MATCH,
  EXITS,
  FALLS,
  kindOfPiece,
  MATCHES,
  SPECIAL,
  SWAPS,
  type PieceKind,
} from '../catalogue.ts';
import type { Area } from '../definitions/effects.ts';
import { isBuiltIn } from '../definitions/ids.ts';
import { effectsOf } from '../definitions/lookup.ts';
import { areaCells } from '../engine/blasts.ts';
import { paintedBoard, partsOf, slotsOf, traitsAt, type Board } from '../engine/board.ts';
import { neighboursOf, reach, spotOf } from '../engine/cells.ts';
import type { Layout } from '../engine/layout.ts';
import { LINE } from '../engine/lines.ts';
import type { Pattern } from '../engine/patterns.ts';
import { stepsFrom } from './flow.ts';
import { hasEffect } from './goals.ts';
import { cellProblems } from './problem.ts';

type Cells = ReadonlySet<number>;

const MOVES = FALLS | SWAPS | MATCHES;

/**
 * Whether each piece that a goal wants gone can be reached. The check is optimistic, so any error that it reports is
 * certain.
 */
export function checkClearable(layout: Layout): Problem[] {
  const board = paintedBoard(layout, 0);
  const goalKinds = layout.targets
    .filter(({ counts, of }) => counts === 'left' && of >= 0)
    .map(({ of }) => layout.catalogue.kinds[of]);
  const slots = [...new Set(goalKinds)].filter((kind) => !leavesByItself(kind)).flatMap((kind) => slotsOf(board, kind));
  if (slots.length === 0) return [];

  const opened = openedByMatches(board);
  const isLasting = (slot: number): boolean => kindOfPiece(layout.catalogue, board.pieces[slot]).hits === 0;
  const isCarried = (slot: number): boolean =>
    (traitsAt(board, slot) & (FALLS | SWAPS)) !== 0 || layout.belts.some((belt) => belt.includes(slot % layout.length));
  const lasting = slots.filter((slot) => isLasting(slot) && !(traitsAt(board, slot) & (SPECIAL | SWAPS | MATCHES)));
  const hard = slots.filter((slot) => !isLasting(slot) && !isCarried(slot) && !isHitByMatch(board, opened, slot));
  if (hard.length + lasting.length === 0) return [];

  // Once there is one blast, any piece may be broken, and matches may come anywhere.
  const everywhere = new Set(layout.cells);
  const ranges = blastRanges(board, opened);
  const isReached = (slot: number, range?: Cells): boolean =>
    range !== undefined &&
    (isHitByMatch(board, everywhere, slot) ||
      ((traitsAt(board, slot) & BY_BLAST) !== 0 && cellsTouched(board, slot).some((cell) => range.has(cell))));
  // A special that flies to the goals needs no luck, so there is nothing to warn of.
  const homesIn = hasEffect(layout, (effect) => effect.type === 'fly' && effect.to === 'goal');
  const bySpecials = homesIn ? [] : hard.filter((slot) => isReached(slot, ranges?.likely));
  const unlikely = hard.filter((slot) => !isReached(slot, ranges?.likely));
  const never = [
    ...lasting,
    ...(hasUncheckedEffects(layout) ? [] : unlikely.filter((slot) => !isReached(slot, ranges?.possible))),
  ];
  const cellsIn = (found: readonly number[]): number[] =>
    [...new Set(found.map((slot) => slot % layout.length))].sort((a, b) => a - b);
  const [neverCells, unlikelyCells, specialCells] = [
    never,
    unlikely.filter((slot) => !never.includes(slot)),
    bySpecials,
  ].map(cellsIn);
  return [
    ...cellProblems(
      layout,
      neverCells,
      'error',
      'never-cleared',
      msg(
        '{cells, plural, one {# goal cell} other {# goal cells}} can never be cleared: no match or special reaches there.',
        { cells: neverCells.length },
      ),
    ),
    ...cellProblems(
      layout,
      unlikelyCells,
      'warning',
      'never-cleared',
      msg(
        '{cells, plural, one {# goal cell} other {# goal cells}} may never be cleared: no match reaches there, and a special only by luck.',
        { cells: unlikelyCells.length },
      ),
    ),
    ...cellProblems(
      layout,
      specialCells,
      'warning',
      'specials-only',
      msg('No match reaches {cells, plural, one {# goal cell} other {# goal cells}}; only specials can clear there.', {
        cells: specialCells.length,
      }),
    ),
  ];
}

/** It is delivered, or turns into something else. */
function leavesByItself({ traits, data }: PieceKind): boolean {
  return (traits & EXITS) !== 0 || effectsOf(data).some(({ type }) => type === 'become');
}

/** Whether anything can change the board in a way that these checks do not follow. */
function hasUncheckedEffects(layout: Layout): boolean {
  const { inPlay, belts, isTapped } = layout;
  return (
    belts.length > 0 ||
    isTapped ||
    inPlay.some(
      ({ definition, traits }) =>
        (traits & SPECIAL && !isBuiltIn(definition.uid)) || (traits & EXITS && !(traits & FALLS)),
    ) ||
    hasEffect(
      layout,
      ({ type }, { traits }) =>
        ['become', 'spawn', 'fly'].includes(type) || (['blast', 'convert'].includes(type) && !(traits & SPECIAL)),
    )
  );
}

/** The cells of a piece, or the two that a side piece stands between. */
function cellsTouched(board: Board, slot: number): number[] {
  const { length, stride } = board.layout;
  const { layer } = spotOf(board.layout, slot);
  const cells = partsOf(board, slot).map((part) => part % length);
  return layer === 'right' || layer === 'bottom' ? [cells[0], cells[0] + (layer === 'right' ? 1 : stride)] : cells;
}

function isHitByMatch(board: Board, open: Cells, slot: number): boolean {
  const { layout } = board;
  const traits = traitsAt(board, slot);
  const cells = cellsTouched(board, slot);
  const isSide = slot >= layout.over + layout.length;
  const on = traits & (isSide ? BY_MATCH | BY_BESIDE : BY_MATCH) ? cells : [];
  const beside = traits & BY_BESIDE && !isSide ? cells.flatMap((cell) => neighboursOf(layout, cell)) : [];
  return [...on, ...beside].some((cell) => canMatch(layout, open, cell));
}

/** Whether the cell could be part of a match, if all the open cells had the right gems. */
function canMatch(layout: Layout, open: Cells, cell: number): boolean {
  if (!open.has(cell)) return false;
  if (layout.isTapped) return neighboursOf(layout, cell).some((beside) => open.has(beside));
  const run = (step: number): number => (open.has(cell + step) ? 1 + Number(open.has(cell + 2 * step)) : 0);
  return (
    [1, layout.stride].some((step) => run(-step) + 1 + run(step) >= LINE) ||
    layout.shapes.some((shape) => fitsIn(open, cell, shape))
  );
}

function fitsIn(open: Cells, cell: number, { from }: Pattern): boolean {
  return from.some((offsets) => offsets.every((offset) => open.has(cell + offset)));
}

/** The cells that can come to hold a gem by matches alone, as each broken piece makes room for more of them. */
function openedByMatches(board: Board): Set<number> {
  const { layout } = board;
  const open = new Set(layout.cells.filter((cell) => traitsAt(board, cell) & MOVES));
  let closed = layout.cells.filter(
    (cell) => !open.has(cell) && kindOfPiece(layout.catalogue, board.pieces[cell]).hits > 0,
  );
  for (let before = Infinity; closed.length < before; closed = closed.filter((cell) => !open.has(cell))) {
    before = closed.length;
    for (const cell of closed) if (isHitByMatch(board, open, cell)) open.add(cell);
  }
  return open;
}

/**
 * The cells that blasts can hit, or null if there can be no blast. `likely` follows specials from where they start or
 * are made, through falls and swaps. A shuffle can move a special to any cell, so `possible` includes every cell where
 * one could go off: next to another piece, or in another special's blast.
 */
function blastRanges(board: Board, opened: Cells): { likely: Cells; possible: Cells } | null {
  const { layout } = board;
  const blasts = ({ data }: PieceKind): boolean =>
    effectsOf(data).some(({ type }) => type === 'blast' || type === 'fly');
  const sourcesOf = (kinds: readonly PieceKind[], open: Cells): number[] => {
    const patterns = layout.patterns.filter(({ kind }) => kinds.includes(kind));
    const isGrouped = layout.groups.some(({ kind, size }) => kinds.includes(kind) && size <= open.size);
    const isDropped = layout.drops.some(({ kind }) => kinds.includes(kind));
    const painted = kinds.flatMap((kind) => slotsOf(board, kind).map((slot) => slot % layout.length));
    const made = [...open].filter((cell) => isGrouped || patterns.some((pattern) => fitsIn(open, cell, pattern)));
    return [...painted, ...made, ...(isDropped ? layout.cells.filter((cell) => layout.spawners[cell]) : [])];
  };
  const blasters = layout.inPlay.filter(blasts);
  if (sourcesOf(blasters, opened).length === 0) return null;

  const everywhere = new Set(layout.cells);
  const isFar = ({ data }: PieceKind): boolean =>
    effectsOf(data).some(
      (effect) => effect.type === 'fly' || (effect.type === 'blast' && ['color', 'board'].includes(effect.shape)),
    );
  if (sourcesOf(blasters.filter(isFar), everywhere).length > 0) return { likely: everywhere, possible: everywhere };
  const near = blasters
    .filter((kind) => !isFar(kind))
    .flatMap(({ data }) => effectsOf(data).filter((effect) => effect.type === 'blast'));
  const areas: Area[] = [...new Map(near.map((area) => [JSON.stringify(area), area])).values()];
  const blasted = (cell: number): number[] => areas.flatMap((area) => areaCells(layout, area, cell));
  const homes = reach(sourcesOf(blasters, everywhere), (cell) => stepsFrom(layout, cell));
  const likely = new Set([...homes].flatMap(blasted));
  const pairable = layout.cells.filter((cell) => neighboursOf(layout, cell).some((beside) => everywhere.has(beside)));
  const possible = reach(pairable, (cell) => (everywhere.has(cell) ? blasted(cell) : []));
  return { likely, possible };
}
