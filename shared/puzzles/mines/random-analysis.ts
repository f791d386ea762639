import { msg, type Message } from '../../messages.ts';
import { hash } from '../../random.ts';
import { sumOf } from '../../sum.ts';
import type { Report } from '../analysis.ts';
import { maskOf } from '../board/mask.ts';
import type { Problem } from '../contract.ts';
import { warning } from '../problem.ts';
import type { Game } from '../rules.ts';
import { deal } from './deal.ts';
import { createField, mostCentral } from './field.ts';
import { bbbvOf } from './layout.ts';
import type { MinesLevel } from './level.ts';
import { Budget } from './solver/budget.ts';
import { effortOf, walkBoard, winningMoves, type Walk } from './walk.ts';

export interface Batch {
  seed: number;
  firstRun: number;
  runs: number;
  /** The solver's budget for each board. */
  steps: number;
}

interface Sample {
  ending: Walk['ending'];
  guesses: number;
  bbbv: number;
  effort: number;
}

export interface Sampled {
  samples: Sample[];
  failedDeals: number;
  /** The bot's first win; or else a lost board, finished with knowledge of the mines. */
  replay: Game | null;
}

export interface RandomReport extends Report {
  layout: 'random';
  runs: number;
  /** True if the level lays only such boards, false if one that needs a guess was seen, else null. */
  noGuess: boolean | null;
  /** The median. */
  bbbv: number | null;
  /** Of the boards that were dealt and played to the end; null if there were none. */
  noGuessShare: number | null;
  winRate: number | null;
  /** How many boards made the bot guess 0, 1, 2… times. */
  byGuesses: { guesses: number; won: number; lost: number }[];
  failedDeals: number;
  /** Boards on which the solver's budget ran out. */
  undecided: number;
}

/** A failed deal has spent its whole budget, so a batch stops after this many. */
const MOST_FAILED_DEALS = 2;

/** The bot opens the middle cell, plays by exact logic, and guesses the safest cell when it must. */
export function sampleBoards(level: MinesLevel, { seed, firstRun, runs, steps }: Batch): Sampled {
  const field = createField(maskOf(level));
  const start = mostCentral(field, field.land);
  const samples: Sample[] = [];
  let shown: { seed: number; walk: Walk } | undefined;
  let failedDeals = 0;
  for (let run = firstRun; run < firstRun + runs && failedDeals < MOST_FAILED_DEALS; run++) {
    const gameSeed = hash(seed, run);
    const layout = deal(field, level.settings, start, gameSeed);
    if (!layout) {
      failedDeals++;
      continue;
    }
    const walk = walkBoard(field, layout, start, 'honest', new Budget(steps));
    const bbbv = bbbvOf(field, layout);
    samples.push({ ending: walk.ending, guesses: walk.guesses.length, bbbv, effort: effortOf(walk, bbbv) });
    if (shown?.walk.ending !== 'cleared') shown = { seed: gameSeed, walk };
  }
  const replay = shown ? { seed: shown.seed, moves: winningMoves(shown.walk) } : null;
  return { samples, failedDeals, replay };
}

export function reportRandom(level: MinesLevel, parts: Sampled[]): RandomReport {
  const samples = parts.flatMap((part) => part.samples);
  const failedDeals = sumOf(parts, (part) => part.failedDeals);
  const runs = samples.length + failedDeals;
  const played = samples.filter(({ ending }) => ending !== 'undecided');
  const meanOf = (value: (sample: Sample) => number | boolean): number | null =>
    played.length > 0 ? sumOf(played, (sample) => Number(value(sample))) / played.length : null;
  const winRate = meanOf(isWon);
  const noGuessShare = meanOf(({ guesses }) => guesses === 0);
  const ease = meanOf((sample) => (isWon(sample) ? 1 - sample.effort : 0));
  const replay = (parts.find((part) => part.samples.some(isWon)) ?? parts.find((part) => part.replay))?.replay ?? null;
  const needsGuess = samples.some(({ guesses }) => guesses > 0);
  return {
    layout: 'random',
    verdict: replay ? 'winnable' : 'unknown',
    summary: summarise(samples.length, played.length, noGuessShare, winRate),
    difficulty: ease === null ? null : 1 - ease,
    replay,
    problems: failedDeals > 0 ? [failedDealsProblem(failedDeals, runs)] : [],
    runs,
    noGuess: needsGuess ? false : (level.settings.noGuess && samples.length > 0) || null,
    bbbv: samples.map(({ bbbv }) => bbbv).sort((a, b) => a - b)[samples.length >> 1] ?? null,
    noGuessShare,
    winRate,
    byGuesses: countByGuesses(played),
    failedDeals,
    undecided: samples.length - played.length,
  };
}

function isWon({ ending }: Sample): boolean {
  return ending === 'cleared';
}

function countByGuesses(samples: Sample[]): RandomReport['byGuesses'] {
  const rows: RandomReport['byGuesses'] = [];
  for (const sample of samples) {
    while (rows.length <= sample.guesses) rows.push({ guesses: rows.length, won: 0, lost: 0 });
    rows[sample.guesses][isWon(sample) ? 'won' : 'lost']++;
  }
  return rows;
}

function summarise(dealt: number, played: number, noGuessShare: number | null, winRate: number | null): Message {
  if (dealt === 0) return msg('No board that logic can finish was found within the budget.');
  if (noGuessShare === null || winRate === null)
    return msg('It can be won, but the boards are too tangled for the bot to finish.');
  if (noGuessShare === 1)
    return msg('Logic alone cleared {played, plural, =1 {the one board} other {every one of # boards}}.', { played });
  return msg(
    'Of {played, plural, one {# board} other {# boards}}, {noGuessShare, number, percent} needed no guess, and the bot won {winRate, number, percent}.',
    { played, noGuessShare, winRate },
  );
}

function failedDealsProblem(failed: number, runs: number): Problem {
  const message = msg(
    '{failed} of {runs, plural, one {# deal} other {# deals}} found no board without guessing. Use fewer mines.',
    { failed, runs },
  );
  return warning('deal-fails', message);
}
