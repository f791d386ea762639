import { InputError } from '../../../errors.ts';
import { checkSetup } from '../check.ts';
import { setupOf, type XiangqiLevel, type XiangqiSettings } from '../level.ts';
import { afterMove } from '../move.ts';
import { formatLine, notationOf } from '../notation.ts';
import { playablePublishedLine, publishedLineOf } from '../published.ts';
import { readMove } from '../read-move.ts';
import { movesIn } from './pgn-read.ts';

/** In the level's notation. Moves that no longer fit the position stay in ICCS. */
export function formatPublishedLine(level: XiangqiLevel): string {
  const written = formatLine(setupOf(level), playablePublishedLine(level), notationOf(level.settings));
  return [...written, ...publishedLineOf(level.settings).slice(written.length)].join(' ');
}

/** The level's settings with the line that was typed. Empty text removes it. */
export function readPublishedLine(level: XiangqiLevel, text: string): XiangqiSettings {
  const settings = { ...level.settings };
  delete settings.publishedLine;
  const moves = movesIn(text);
  if (moves.length === 0) return settings;
  let setup = setupOf(level);
  const error = checkSetup(setup).at(0);
  if (error) throw new InputError(error.message);
  const line = moves.map((written) => {
    const move = readMove(setup, written);
    setup = afterMove(setup, move);
    return move;
  });
  return { ...settings, publishedLine: line.join(' ') };
}
