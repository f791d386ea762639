import { isInside, pointAt, type Point } from '../../grid/grid.ts';
import { msg } from '../../messages.ts';
import { maskOf } from '../board/mask.ts';
import type { Outcome, Turn } from '../rules.ts';
import { coverAt, COVERED, createCovers, FLAGGED, OPEN, withCover, type Covers } from './covers.ts';
import { deal, type DealRules } from './deal.ts';
import { createField, neighboursOf, type Field } from './field.ts';
import { createLayout, flood, type Layout } from './layout.ts';
import { isPainted, markedCells, mineCountOf, MINES, startOf, type MinesLevel } from './level.ts';

/** `flag` also takes a flag off. `chord` opens all around a number that touches as many flags. */
export interface MinesMove extends Point {
  type: 'open' | 'flag' | 'chord';
}

/** Cells are row-major indices. A flood lists them nearest first. */
export interface MinesEvent {
  type: 'opened' | 'flagged' | 'unflagged' | 'exploded';
  cells: number[];
}

export interface MinesState extends DealRules {
  field: Field;
  seed: number;
  /** Null until the first click lays random mines. */
  layout: Layout | null;
  /** The cell that is marked as safe. */
  start: number | null;
  covers: Covers;
  openCount: number;
  flagCount: number;
  exploded: number[];
  /** No board that needs no guess was found. */
  dealFailed: boolean;
}

/** In cells solved: about a frame. */
const QUICK_DEAL_WORK = 10_000;

type MinesTurn = Turn<MinesState, MinesEvent>;

export function startGame(level: MinesLevel, seed: number): MinesState {
  const field = createField(maskOf(level));
  return {
    field,
    seed,
    mineCount: mineCountOf(level),
    noGuess: level.settings.noGuess,
    layout: isPainted(level) ? createLayout(field, markedCells(level, MINES)) : null,
    start: startOf(level),
    covers: createCovers(field.mask.length),
    openCount: 0,
    flagCount: 0,
    exploded: [],
    dealFailed: false,
  };
}

export function outcomeOf(state: MinesState): Outcome | null {
  if (state.dealFailed) {
    const reason = msg(
      'No board with {mines, plural, one {# mine} other {# mines}} that logic can finish was found. Try another seed or fewer mines.',
      { mines: state.mineCount },
    );
    return { result: 'drawn', title: msg('No fair board'), reason };
  }
  if (state.exploded.length > 0) return { result: 'lost', reason: msg('You opened a mine.') };
  const isCleared = state.openCount === state.field.land.length - state.mineCount;
  return isCleared ? { result: 'won', reason: msg('Every safe cell is open.') } : null;
}

export function playMove(state: MinesState, { type, x, y }: MinesMove): MinesTurn | null {
  const { field, covers } = state;
  const cell = y * field.width + x;
  if (outcomeOf(state) || !isInside(field, x, y) || !field.mask[cell]) return null;
  switch (type) {
    case 'open':
      return coverAt(covers, cell) === COVERED ? openCells(state, [cell]) : null;
    case 'flag':
      return coverAt(covers, cell) === OPEN ? null : toggleFlag(state, cell);
    case 'chord': {
      const targets = chordTargets(state, cell);
      return targets.length > 0 ? openCells(state, targets) : null;
    }
    default:
      return null;
  }
}

/** Only a first click that has to search for a board without guesses can be slow. A short search tells whether it is. */
export function playsSlowly(state: MinesState, { type, x, y }: MinesMove): boolean {
  const { field, layout, noGuess, seed } = state;
  const cell = y * field.width + x;
  if (layout || !noGuess || type !== 'open' || !isInside(field, x, y) || !field.mask[cell]) return false;
  return !deal(field, state, cell, seed, QUICK_DEAL_WORK);
}

export function legalMoves(state: MinesState): MinesMove[] {
  const moves: MinesMove[] = [];
  if (outcomeOf(state)) return moves;
  for (const cell of state.field.land) {
    const cover = coverAt(state.covers, cell);
    if (cover === COVERED) moves.push(moveAt(state.field, 'open', cell));
    if (cover !== OPEN) moves.push(moveAt(state.field, 'flag', cell));
    else if (chordTargets(state, cell).length > 0) moves.push(moveAt(state.field, 'chord', cell));
  }
  return moves;
}

/** What the player sees on a cell. An open one gives its number. */
export function minesCellAt(
  state: MinesState,
  x: number,
  y: number,
): number | 'blank' | 'covered' | 'flagged' | 'exploded' {
  const { field, covers, layout, exploded } = state;
  const cell = y * field.width + x;
  if (!isInside(field, x, y) || !field.mask[cell]) return 'blank';
  if (exploded.includes(cell)) return 'exploded';
  if (layout && coverAt(covers, cell) === OPEN) return layout.numbers[cell];
  return coverAt(covers, cell) === FLAGGED ? 'flagged' : 'covered';
}

export function moveAt(field: Field, type: MinesMove['type'], cell: number): MinesMove {
  return { type, ...pointAt(field, cell) };
}

function chordTargets({ field, covers, layout }: MinesState, cell: number): number[] {
  if (coverAt(covers, cell) !== OPEN) return [];
  const around = [...neighboursOf(field, cell)];
  const flags = around.filter((neighbour) => coverAt(covers, neighbour) === FLAGGED);
  if (flags.length !== layout?.numbers[cell]) return [];
  return around.filter((neighbour) => coverAt(covers, neighbour) === COVERED);
}

function toggleFlag(state: MinesState, cell: number): MinesTurn {
  const plants = coverAt(state.covers, cell) === COVERED;
  const covers = withCover(state.covers, [cell], plants ? FLAGGED : COVERED);
  return {
    state: { ...state, covers, flagCount: state.flagCount + (plants ? 1 : -1) },
    events: [{ type: plants ? 'flagged' : 'unflagged', cells: [cell] }],
  };
}

function openCells(state: MinesState, targets: number[]): MinesTurn {
  const layout = state.layout ?? deal(state.field, state, targets[0], state.seed);
  if (!layout) return { state: { ...state, dealFailed: true }, events: [] };

  // A flood proves its cells safe, so it removes wrong flags.
  const reached = new Set<number>();
  const open = (cell: number): boolean => {
    if (reached.has(cell) || coverAt(state.covers, cell) === OPEN) return false;
    reached.add(cell);
    return true;
  };
  for (const cell of targets) if (!layout.mines[cell]) flood(state.field, layout, cell, open);
  const opened = [...reached];
  const exploded = targets.filter((cell) => layout.mines[cell]);
  const events: MinesEvent[] = [
    { type: 'opened', cells: opened },
    { type: 'exploded', cells: exploded },
  ];
  return {
    state: {
      ...state,
      layout,
      exploded,
      covers: withCover(state.covers, opened, OPEN),
      openCount: state.openCount + opened.length,
      flagCount: state.flagCount - opened.filter((cell) => coverAt(state.covers, cell) === FLAGGED).length,
    },
    events: events.filter(({ cells }) => cells.length > 0),
  };
}
