import {
  EACH_COLOR,
  kindOfPiece,
  makePiece,
  MATCHES,
  SPECIAL,
  STOPS_GEMS,
  tinted,
  type PieceKind,
} from '../catalogue.ts';
import type { Effect, EffectOf } from '../definitions/effects.ts';
import { has } from '../definitions/traits.ts';
import { colorOf, colorSetOf, EMPTY, formOf, LARGE, shownColor, withColorSet, withForm, type Piece } from '../piece.ts';
import { commonestColor } from './blasts.ts';
import { pickRandom, freshPiece, partsOf, type Board } from './board.ts';
import { cellOf, neighboursOf } from './cells.ts';
import type { Action, Round, Turn } from './round.ts';
import { isWalled } from './sides.ts';
import { canSpreadTo, flightTargets, isPlainGem, roomFor, slotFor } from './targets.ts';

/** Runs the pending effects. An effect can trigger more, which are added to the list during the loop. */
export function actAll(round: Round): void {
  const { turn, board } = round;
  if (turn.pending.length === 0) return;
  for (const action of turn.pending) {
    turn.lastActor = action;
    let color = shownColor(action.partner ?? EMPTY) || shownColor(action.piece);
    for (const effect of action.effects) {
      if (effect.type === 'convert') color ||= commonestColor(board);
      act(round, action, effect, color);
    }
  }
  turn.pending.length = 0;
}

export function lose({ board, log }: Turn, slot: number, piece: Piece, cause: 'effect' | 'endless'): void {
  if (board.lostTo) return;
  board.lostTo = { piece, cause };
  log?.push({ type: 'lose', cell: cellOf(board.layout, slot % board.layout.length), piece, cause });
}

function act(round: Round, action: Action, effect: Effect, color: number): void {
  const { board } = round;
  switch (effect.type) {
    case 'blast':
      return round.blast(effect, middleOf(board, action), color);
    case 'fly':
      return fly(round, action, effect, color);
    case 'become':
      return become(round, action, effect.piece);
    case 'give':
      return give(round, action, effect);
    case 'spread':
      return spread(round, action);
    case 'spawn':
      return spawn(round, action, effect);
    case 'convert':
      return convert(round, action, effect, color);
    case 'heal':
      return heal(round, action);
    case 'recolor':
      return recolor(round, action);
    case 'moves':
      return addBonus(round, action, Math.max(-board.movesLeft, effect.amount), 0);
    case 'points':
      return addBonus(round, action, 0, effect.amount);
    case 'lose':
      return lose(round.turn, action.slot, action.piece, 'effect');
  }
}

function fly(round: Round, action: Action, effect: EffectOf<'fly'>, color: number): void {
  const { board, log } = round;
  const { layout } = board;
  for (let flight = 0; flight < effect.count; flight++) {
    const targets = flightTargets(round, effect.to);
    if (targets.length === 0) return;
    const target = pickRandom(board, targets);
    round.open();
    log?.push({
      type: 'fly',
      piece: action.piece,
      from: cellOf(layout, middleOf(board, action)),
      to: cellOf(layout, target),
    });
    round.blast(effect, target, color);
  }
}

/** A large piece becomes another large one, or else one piece on each of its cells. */
function become(round: Round, action: Action, id: string | null): void {
  const { board } = round;
  const { layout } = board;
  const { slot, piece } = action;
  const kind = id === null ? undefined : layout.catalogue.byId.get(id);
  const isThere = isStillThere(board, action);
  const parts = slotsOfActor(board, action);
  const staysLarge = kind && piece & LARGE && has(kind.data, 'footprint') && slotFor(board, kind, slot) === slot;
  if (staysLarge && (isThere || parts.every((part) => board.pieces[part] === EMPTY))) {
    // An empty footprint is marked first, so that the new piece is put on all of it.
    if (!isThere) for (const part of parts) board.pieces[part] = LARGE;
    return round.place(slot, freshPiece(board, kind, shownColor(piece)) | LARGE, 'create');
  }
  if (isThere) round.place(slot, EMPTY, 'change');
  if (!kind) return;
  for (const part of parts) {
    const home = roomFor(board, kind, part);
    if (home >= 0) round.place(home, freshPiece(board, kind, shownColor(piece)), 'create');
  }
}

function give(round: Round, action: Action, { piece, count }: EffectOf<'give'>): void {
  const { board, log } = round;
  const kind = board.layout.catalogue.byId.get(piece);
  if (!kind) return;
  board.gathered[kind.index] += count;
  round.hasChanged = true;
  log?.push({
    type: 'give',
    cell: cellOf(board.layout, middleOf(board, action)),
    piece: withForm(EMPTY, kind.firstForm),
    count,
  });
}

/** Where one of several is to act, each way that any of them can spread is equally likely. */
function spread(round: Round, action: Action): void {
  const { board } = round;
  const { layout } = board;
  const kind = kindOfPiece(layout.catalogue, action.piece);
  const ways = [];
  for (const slot of action.among?.flatMap((each) => partsOf(board, each)) ?? slotsOfActor(board, action)) {
    const from = slot % layout.length;
    for (const to of neighboursOf(layout, from)) {
      if (canSpreadTo(board, kind, to) && !isWalled(board, from, to, STOPS_GEMS)) ways.push({ slot, from, to });
    }
  }
  if (ways.length === 0) return;
  const { slot, from, to } = pickRandom(board, ways);
  const color = shownColor(action.among ? board.pieces[slot] : action.piece);
  round.place(slotFor(board, kind, to), freshPiece(board, kind, color), 'create', from);
}

function spawn(round: Round, action: Action, { piece, count, where }: EffectOf<'spawn'>): void {
  const { board } = round;
  const { layout } = board;
  const kind = layout.catalogue.byId.get(piece);
  if (!kind) return;
  const beside = slotsOfActor(board, action).flatMap((slot) => neighboursOf(layout, slot % layout.length));
  const cells = where === 'anywhere' ? layout.cells : [...new Set(beside)];
  const open = cells.filter((cell) => isPlainGem(board, cell) && roomFor(board, kind, cell) >= 0);
  for (let made = 0; made < count && open.length > 0; made++) {
    const [cell] = open.splice(open.indexOf(pickRandom(board, open)), 1);
    const color = kind.data.color ? 0 : colorOf(board.pieces[cell]);
    round.place(slotFor(board, kind, cell), freshPiece(board, kind, color), 'create', middleOf(board, action));
  }
}

/** A special without a colour goes off at once, as no blast of that colour could find it. */
function convert(round: Round, { partner, piece }: Action, { pieces: ids }: EffectOf<'convert'>, color: number): void {
  const { board } = round;
  const { catalogue, cells } = board.layout;
  const listed = ids.flatMap((id) => catalogue.byId.get(id) ?? []);
  const kinds: PieceKind[] = listed.length > 0 ? listed : [kindOfPiece(catalogue, partner ?? piece)];
  for (const [index, cell] of cells.filter((each) => colorOf(board.pieces[each]) === color).entries()) {
    const kind = kinds[index % kinds.length];
    const home = isPlainGem(board, cell) ? roomFor(board, kind, cell) : -1;
    if (home < 0) continue;
    round.place(home, freshPiece(board, kind, color), 'create');
    if (kind.traits & SPECIAL && !(kind.traits & MATCHES) && !round.isStruck(cell)) {
      round.open();
      round.useUp(cell, true);
    }
  }
}

/** One that needs several colours needs them all again: those that were painted on its cell, or else its definition's. */
function heal(round: Round, action: Action): void {
  const { board } = round;
  const { catalogue, painted } = board.layout;
  const { slot } = action;
  if (!isStillThere(board, action)) return;
  const piece = board.pieces[slot];
  const kind = kindOfPiece(catalogue, piece);
  const needsEach = (kind.traits & EACH_COLOR) !== 0;
  const whole = needsEach && kindOfPiece(catalogue, painted[slot]) === kind ? painted[slot] : makePiece(kind);
  if (formOf(piece) >= formOf(whole)) return;
  const healed = needsEach
    ? withColorSet(withForm(piece, formOf(whole)), colorSetOf(whole))
    : withForm(piece, formOf(piece) + 1);
  round.place(slot, healed, 'change');
}

function recolor(round: Round, action: Action): void {
  const { board } = round;
  const { catalogue, colors } = board.layout;
  const piece = board.pieces[action.slot];
  const next = tinted(
    kindOfPiece(catalogue, piece),
    piece,
    colors[(colors.indexOf(shownColor(piece)) + 1) % colors.length],
  );
  if (isStillThere(board, action) && next !== piece) round.place(action.slot, next, 'change');
}

function addBonus(round: Round, action: Action, moves: number, points: number): void {
  const { board, log } = round;
  board.movesLeft += moves;
  board.score += points;
  round.hasChanged = true;
  log?.push({ type: 'bonus', cell: cellOf(board.layout, middleOf(board, action)), moves, points });
}

function isStillThere({ layout, pieces }: Board, { slot, piece }: Action): boolean {
  return kindOfPiece(layout.catalogue, pieces[slot]) === kindOfPiece(layout.catalogue, piece);
}

function slotsOfActor({ layout }: Board, { slot, piece }: Action): number[] {
  return (piece & LARGE && layout.footprints.get(slot)) || [slot];
}

/** The cell that an effect starts on: the middle of a large piece, or the cell up and left of it. */
function middleOf(board: Board, action: Action): number {
  const { length, stride } = board.layout;
  const first = action.slot % length;
  if (!(action.piece & LARGE)) return first;
  const span = Math.max(...slotsOfActor(board, action)) - action.slot;
  return first + (Math.floor(span / stride) >> 1) * stride + ((span % stride) >> 1);
}
