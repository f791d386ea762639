import { match3Rules as rules } from '../rules.ts';
import { boardOf, contextWith, withoutSpawners } from './boards.ts';

/** Makes the line of three in a sketch that starts with `RR.` over `..R`. */
export const up = { from: [2, 1], to: [2, 0] };
export const tap = (x, y) => ({ from: [x, y], to: [x, y] });

export const block = { stopsGems: true, hitBy: { beside: true, blast: true } };
export const gemLike = { falls: true, swaps: true, matches: true, hitBy: { match: true, blast: true } };
export const on = (when, ...effects) => ({ triggers: [{ when, effects }] });

/** One turn on a board without spawners, with these pieces defined. It is the last move, so no shuffle follows. */
export function turnOf(pieces, sketch, move = up, settings = {}) {
  return rules.play(boardOf(withoutSpawners(sketch), { moveLimit: 1, ...settings }, contextWith(pieces)), move);
}

export const eventsOf = ({ events }, wanted) => events.filter(({ type }) => type === wanted);
export const cellsHit = (turn, layer = 'cell') =>
  eventsOf(turn, 'hit')
    .filter((event) => event.layer === layer)
    .map(({ cell }) => cell.join())
    .sort();
