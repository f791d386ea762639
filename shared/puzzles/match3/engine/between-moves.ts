import type { PieceKind } from '../catalogue.ts';
import type { Trigger } from '../definitions/effects.ts';
import { countdownOf, LARGE, withCountdown } from '../piece.ts';
import { pickRandom, put, slotsOf } from './board.ts';
import { cellOf, spotOf } from './cells.ts';
import type { Turn } from './round.ts';

/** Moves each belt one step, with what is in and over its cells. A large piece stops its belt. Says whether any ran. */
export function convey({ board, log }: Turn): boolean {
  const { layout, pieces } = board;
  const belts = layout.belts.filter((belt) =>
    belt.every((cell) => !((pieces[cell] | pieces[layout.over + cell]) & LARGE)),
  );
  if (belts.length === 0) return false;
  for (const belt of belts) {
    for (const layer of [0, layout.over]) {
      let carried = pieces[layer + belt[belt.length - 1]];
      for (const cell of belt) {
        const next = pieces[layer + cell];
        pieces[layer + cell] = carried;
        carried = next;
      }
    }
  }
  log?.push({
    type: 'convey',
    steps: belts.flatMap((belt) =>
      belt.map((cell, place) => ({ from: cellOf(layout, cell), to: cellOf(layout, belt[(place + 1) % belt.length]) })),
    ),
  });
  return true;
}

/** Counts down, and queues the triggers that the move has made due. */
export function queueTimed(turn: Turn): void {
  const { board, hitKinds } = turn;
  for (const kind of board.layout.catalogue.timed) {
    if (board.left[kind.index] === 0) continue;
    const { moves, unhit, countdown } = kind.triggers;
    if (countdown.length > 0) countDown(turn, kind);
    for (const trigger of moves) queueIfDue(turn, kind, trigger);
    if (!hitKinds.includes(kind)) for (const trigger of unhit) queueIfDue(turn, kind, trigger);
  }
}

function countDown({ board, log, pending }: Turn, kind: PieceKind): void {
  const ends = kind.triggers.countdown.some(({ effects }) => effects.some(({ type }) => type === 'lose'));
  for (const slot of slotsOf(board, kind)) {
    const moves = countdownOf(board.pieces[slot]) - 1;
    // One that ends the game stays at 0, for the player to see.
    const piece = withCountdown(board.pieces[slot], moves > 0 || ends ? moves : kind.data.countdown);
    put(board, slot, piece);
    log?.push({ type: 'change', ...spotOf(board.layout, slot), piece });
    if (moves === 0) for (const { effects } of kind.triggers.countdown) pending.push({ slot, piece, effects });
  }
}

function queueIfDue({ board, pending }: Turn, kind: PieceKind, { every, who, effects }: Trigger): void {
  if (board.movesMade % every !== 0) return;
  const slots = slotsOf(board, kind);
  if (who === 'each') {
    for (const slot of slots) pending.push({ slot, piece: board.pieces[slot], effects });
    return;
  }
  // A spread effect picks its own piece, from those that have room to spread.
  const slot = effects.every(({ type }) => type === 'spread') ? slots[0] : pickRandom(board, slots);
  pending.push({ slot, piece: board.pieces[slot], effects, among: slots });
}
