import type { Point } from '../../../../shared/grid/grid.ts';
import type { Cell } from '../../../../shared/puzzles/contract.ts';
import type { EventOf } from '../../../../shared/puzzles/match3/engine/events.ts';
import { distance } from './blasts.ts';
import { durations, isSameCell, type Step } from './film.ts';

type Link = EventOf<'convey'>['steps'][number];

/** One run of the conveyors. At the end of an open belt, a piece slides out, and in again at the belt's start. */
export function beltSteps(links: readonly Link[], start: number): (Step & { from: Cell; to: Cell })[] {
  const timing = { start, end: start + durations.belt };
  return links.map((link, index) => {
    const first = links.findIndex(({ from }) => isSameCell(from, link.to));
    const isRing = distance(link.from, link.to) === 1 && index - first > 1;
    if (first > index || isRing) return { ...link, ...timing, motion: 'glide' };
    return { ...link, ...timing, motion: 'through', leaves: wayOf(links[index - 1]), enters: wayOf(links[first]) };
  });
}

function wayOf({ from, to }: Link): Point {
  return { x: to[0] - from[0], y: to[1] - from[1] };
}
