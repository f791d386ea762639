import type { Cell } from '../../../../shared/puzzles/contract.ts';
import type { Board } from '../../../../shared/puzzles/match3/engine/board.ts';
import { cellOf } from '../../../../shared/puzzles/match3/engine/cells.ts';
import { remainingOfGoals } from '../../../../shared/puzzles/match3/engine/progress.ts';
import { BLANK, EMPTY } from '../../../../shared/puzzles/match3/piece.ts';

/** Milliseconds. */
export const durations = { swap: 150, pop: 230, grow: 260, shuffle: 420, landing: 130 } as const;

export const layers = ['jelly', 'piece', 'lock'] as const;
export type Layer = (typeof layers)[number];

export interface Step {
  /** `through` sinks out of `from` and drops into `to`, as at a portal. A spawner has no `from`, an exit no `to`. */
  motion: 'swap' | 'fall' | 'through';
  from: Cell | null;
  to: Cell | null;
  start: number;
  end: number;
}

/** One thing on the board, from when it appears to when it goes. */
export interface Actor {
  layer: Layer;
  /** The piece, or the layers of jelly. */
  value: number;
  cell: Cell;
  steps: Step[];
  born?: { time: number; how: 'grow' | 'appear' };
  dies?: { time: number; how: 'pop' | 'vanish' };
}

export type Effect = { start: number; cell: Cell } & (
  | { type: 'burst'; color: string }
  | { type: 'beam'; across: boolean; thickness: number }
  | { type: 'shockwave'; radius: number }
  | { type: 'bolt'; target: Cell }
  | { type: 'points'; amount: number }
  | { type: 'words'; text: string }
);

export interface Standing {
  time: number;
  score: number;
  remaining: number[];
}

/** Everything that a turn shows, laid out in time, so that any moment can be drawn without those before it. */
export interface Film {
  duration: number;
  /** When the last piece has landed, though effects may still be fading. */
  restsAt: number;
  actors: Actor[];
  effects: Effect[];
  standings: Standing[];
}

/** A board at rest. */
export function stillFilm(board: Board): Film {
  const values = { jelly: board.jelly, piece: board.pieces, lock: board.locks };
  const actors = layers.flatMap((layer) =>
    [...values[layer].entries()]
      .filter(([, value]) => value !== EMPTY && value !== BLANK)
      .map(([index, value]): Actor => ({ layer, value, cell: cellOf(board.layout, index), steps: [] })),
  );
  return {
    duration: 0,
    restsAt: 0,
    actors,
    effects: [],
    standings: [{ time: 0, score: board.score, remaining: remainingOfGoals(board) }],
  };
}

/** A swap that is not allowed: the two pieces change places and come back. */
export function bounceFilm(board: Board, from: Cell, to: Cell): Film {
  const film = stillFilm(board);
  for (const [home, away] of [
    [from, to],
    [to, from],
  ]) {
    const actor = film.actors.find(({ layer, cell }) => layer === 'piece' && isSameCell(cell, home));
    actor?.steps.push(
      { motion: 'swap', from: home, to: away, start: 0, end: durations.swap },
      { motion: 'swap', from: away, to: home, start: durations.swap, end: 2 * durations.swap },
    );
  }
  return { ...film, duration: 2 * durations.swap };
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}
