import { createGrid } from '../../../grid/grid.ts';
import { createLevel } from '../../../pack/level.ts';
import { mines } from '../index.ts';
import { minesText } from '../text.ts';

export const painted = (...rows) => minesText.read(rows.map((row) => [...row.toLowerCase()])).level;

export const withRandomMines = (level, mineCount, noGuess = false) => ({
  ...level,
  settings: { ...level.settings, layout: 'random', mineCount, noGuess },
});

export const rectangle = (width, height) =>
  createLevel(mines, { width, height, planes: { mask: createGrid(width, height, 1) } });

/** The state after the moves, all of which must be legal. */
export function playOut(level, { seed = 1, moves }) {
  return moves.reduce(
    (state, move) => {
      const turn = mines.rules.play(state, move);
      if (!turn) throw new Error(`Illegal move ${JSON.stringify(move)}`);
      return turn.state;
    },
    mines.rules.start(level, seed),
  );
}
