import { msg, type Message } from '../../messages.ts';
import type { Problem } from '../contract.ts';
import { warning } from '../problem.ts';
import { checkSetup } from './check.ts';
import type { XiangqiState } from './game.ts';
import { setupOf, type XiangqiLevel, type XiangqiSettings } from './level.ts';
import { afterMove, endsOf, movesOf } from './move.ts';
import { formatMove, notationOf } from './notation.ts';
import { cellOf, type Setup } from './pieces.ts';
import type { Solution } from './solution.ts';

export type Agreement = 'agrees' | 'longer' | 'not-forced' | 'other-key' | 'undecided';

/** How a published line compares with what the solver found. */
export interface PublishedReport {
  line: string[];
  agreement: Agreement;
}

export function publishedLineOf({ publishedLine }: XiangqiSettings): string[] {
  return publishedLine?.split(' ') ?? [];
}

/** The moves up to the first illegal one. The setup must pass the checks. */
function legalPart(setup: Setup, line: readonly string[]): string[] {
  let current = setup;
  const illegal = line.findIndex((move) => {
    if (!movesOf(current).includes(move)) return true;
    current = afterMove(current, move);
    return false;
  });
  return line.slice(0, illegal < 0 ? undefined : illegal);
}

/** As much of the line as can be played from the level's position. */
export function playablePublishedLine(level: XiangqiLevel): string[] {
  const setup = setupOf(level);
  return checkSetup(setup).length === 0 ? legalPart(setup, publishedLineOf(level.settings)) : [];
}

/** What the published line plays next, for as long as the game has followed it. */
export function restOfPublishedLine({ settings, setup, plies }: XiangqiState): string[] {
  const line = publishedLineOf(settings);
  return plies.every(({ move }, index) => move === line[index]) ? legalPart(setup, line.slice(plies.length)) : [];
}

/** For a level whose setup passes the checks. */
export function checkPublishedLine(level: XiangqiLevel): Problem[] {
  const line = publishedLineOf(level.settings);
  const { length } = legalPart(setupOf(level), line);
  if (length === line.length) return [];
  const message = msg(
    'The published line does not fit this position: its move {move} is not legal. Change or remove the line.',
    {
      move: line[length],
    },
  );
  return [warning('published-illegal', message, endsOf(line[length]).map(cellOf))];
}

export function comparePublished(
  level: XiangqiLevel,
  solution: Solution,
): { report: PublishedReport; problems: Problem[] } | null {
  const setup = setupOf(level);
  const line = publishedLineOf(level.settings);
  if (line.length === 0 || legalPart(setup, line).length < line.length) return null;
  const endsInWin = line.length % 2 === 1 && movesOf(line.reduce(afterMove, setup)).length === 0;
  const moves = endsInWin ? (line.length + 1) / 2 : null;
  const agreement = agreementOf(line[0], moves, solution);

  const written = (move = line[0]): string => formatMove(setup, move, notationOf(level.settings));
  const values = {
    moves: moves ?? 0,
    mateIn: solution.mateIn ?? 0,
    first: written(),
    key: written(solution.line.at(0)),
  };
  const messages: Partial<Record<Agreement, Message>> = {
    longer: msg('The published line wins in {moves} moves, but {key} wins in {mateIn}.', values),
    'not-forced': msg(
      'The published line wins in {moves} only against a weak defence: no such win can be forced.',
      values,
    ),
    'other-key': msg(
      'The published line starts with {first}, which does not force a win in {mateIn}. {key} does.',
      values,
    ),
  };
  const message = messages[agreement];
  const problems = message ? [warning(`published-${agreement}`, message, endsOf(line[0]).map(cellOf))] : [];
  return { report: { line, agreement }, problems };
}

/** `moves` is null for a line that stops before the win, as many books' do. */
function agreementOf(first: string, moves: number | null, { mateIn, keys, allKeys, cleared }: Solution): Agreement {
  if (moves !== null && moves <= cleared) return 'not-forced';
  if (mateIn === null) return 'undecided';
  if (moves !== null && mateIn < moves) return 'longer';
  if (keys.includes(first)) return moves === null || moves === mateIn ? 'agrees' : 'undecided';
  return allKeys ? 'other-key' : 'undecided';
}
