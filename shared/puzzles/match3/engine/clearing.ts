import { pairingOf, SPECIAL, type Pairing, type PieceKind } from '../catalogue.ts';
import { EMPTY } from '../piece.ts';
import { freshPiece, traitsAt } from './board.ts';
import { actAll } from './effects.ts';
import { findMatches, groupFrom, rewardFor, type Match } from './matches.ts';
import { canFire, partnerOfTap, type Move } from './moves.ts';
import type { Round } from './round.ts';

/** The move's own round. For a swap, the two pieces have changed places. */
export function clearMove(round: Round, move: Move): void {
  const { board } = round;
  const { to } = move;
  const isTap = move.from === to;
  if (isTap && !canFire(board, to)) return clearMatches(round, [groupFrom(board, to)], move);
  const from = isTap ? (partnerOfTap(board, to) ?? to) : move.from;
  const pairing = from === to ? null : pairingOf(board.layout.catalogue, board.pieces[to], board.pieces[from]);
  if (!pairing && !isTap) return clearMatches(round, findMatches(board), move);
  round.open();
  if (pairing) clearPairing(round, { from, to }, pairing);
  else round.useUp(to, true);
  actAll(round);
}

/** Specials are made last, so that blasts in the same round do not hit them. */
export function clearMatches(round: Round, matches: readonly Match[], move: Move | null): void {
  const { board } = round;
  const rewards: { match: Match; kind: PieceKind }[] = [];
  round.open();
  for (const match of matches) {
    const kind = rewardFor(board, match);
    if (kind) rewards.push({ match, kind });
    round.match(match.cells, match.color);
  }
  actAll(round);
  for (const { match, kind } of rewards) {
    const { cells, centre, color } = match;
    const preferred = move ? [move.to, move.from, centre] : [centre];
    const home = [...preferred, ...cells].find((cell) => board.pieces[cell] === EMPTY && cells.includes(cell));
    if (home === undefined) continue;
    board.score += board.layout.scoring.special;
    round.place(home, freshPiece(board, kind, color), 'create');
  }
}

function clearPairing(round: Round, { from, to }: Move, { pair, isFirsts }: Pairing): void {
  const { board, turn } = round;
  const [own, other] = isFirsts ? [to, from] : [from, to];
  const [piece, partner] = [board.pieces[own], board.pieces[other]];
  if (!pair?.keepsPartner) {
    round.useUp(from, !pair);
    round.useUp(to, !pair);
    if (pair) turn.pending.push({ slot: to, piece, partner, effects: pair.effects });
    return;
  }
  round.useUp(own, false);
  turn.pending.push({ slot: own, piece, partner, effects: pair.effects });
  actAll(round);
  if (traitsAt(board, other) & SPECIAL && !round.isStruck(other)) round.useUp(other, true);
}
