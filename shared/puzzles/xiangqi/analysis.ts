import { msg, type Message } from '../../messages.ts';
import type { Analysis, AnalysisOptions, Report } from '../analysis.ts';
import type { Problem } from '../contract.ts';
import { warning } from '../problem.ts';
import { checkSetup } from './check.ts';
import { formatFen, OPENING_FEN } from './fen.ts';
import { startGame } from './game.ts';
import { setupOf, USUAL_SEARCH_MOVES, type XiangqiLevel, type XiangqiSettings } from './level.ts';
import { afterMove, endsOf, isInCheck, movesOf } from './move.ts';
import { formatMove, notationOf } from './notation.ts';
import { cellOf, GENERAL, HORSE, opposite, roleOf, SIDE_NAMES, sideOf, type Setup } from './pieces.ts';
import { comparePublished, restOfPublishedLine, type PublishedReport } from './published.ts';
import { START } from './rules.ts';
import type { Budget } from './search/forced-win.ts';
import { MAX_WIN_MOVES } from './search/win.ts';
import { solve, type Solution, type SolveOptions } from './solution.ts';

export interface XiangqiReport extends Report, Solution {
  /** The position that the moves belong to. */
  fen: string;
  legalMoves: number;
  /** With a win: it is proved shortest, with all its keys. Without: every move was tried, up to the search depth. */
  exhaustive: boolean;
  /** Null for a level without a published line, or with one that does not fit its position. */
  published: PublishedReport | null;
}

/** A full search of five moves from the opening position takes about a twentieth of the full `exhaustive`. */
const BUDGETS: Record<AnalysisOptions['effort'] | 'export', Budget> = {
  quick: { exhaustive: 40_000, long: 60_000, further: 10_000, defences: 3_000 },
  full: { exhaustive: 10_000_000, long: 1_500_000, further: 100_000, defences: 40_000 },
  export: { exhaustive: 300_000, long: 1_500_000, further: 20_000, defences: 40_000 },
};

export const xiangqiAnalysis: Analysis<XiangqiSettings, XiangqiReport, SolveOptions, Solution> = {
  ignoredSettings: ['opponent', 'clockSeconds', 'pieceStyle'],
  // One job only. Different first moves often reach the same positions, so splitting them would multiply the work.
  plan: (level, options) => [planSearch(level, options)],
  run: solveLevel,
  report(level, [solution], options) {
    const setup = setupOf(level);
    const { mateIn, allKeys, cleared } = solution;
    const { depth, goal = 0 } = planSearch(level, options);
    const published = comparePublished(level, solution);
    const findings: Findings = {
      ...solution,
      fen: formatFen(setup),
      legalMoves: movesOf(setup).length,
      exhaustive: mateIn === null ? cleared >= Math.max(depth, goal) : allKeys,
      published: published?.report ?? null,
    };
    const judgement = judge(level, findings);
    const isWinnable = judgement.verdict === 'winnable';
    return {
      ...findings,
      ...judgement,
      difficulty: isWinnable ? rateDifficulty(setup, findings) : null,
      replay: isWinnable ? { seed: level.seed, moves: [START, ...findings.line] } : null,
      problems: [...(isWinnable ? findFlaws(level, findings) : []), ...(published?.problems ?? [])],
    };
  },
  fields: (report) => ({
    legalMoves: report?.legalMoves ?? null,
    mateIn: report?.mateIn ?? null,
    keys: report?.keys ?? null,
    line: report?.line ?? null,
    shortest: report?.shortest ?? null,
    allKeys: report?.allKeys ?? null,
    cleared: report?.cleared ?? null,
    exhaustive: report?.exhaustive ?? null,
    published: report?.published?.agreement ?? null,
  }),
};

function planSearch(
  { settings }: XiangqiLevel,
  { effort, depth: asked }: Pick<AnalysisOptions, 'effort' | 'depth'>,
): SolveOptions {
  const searchMoves = Math.min(asked ?? settings.searchMoves, MAX_WIN_MOVES);
  const goal = settings.goal === 'mate' ? settings.goalMoves : 0;
  const depth = Math.max(searchMoves, Math.min(goal, USUAL_SEARCH_MOVES));
  // A designer who lowers the depth wants only short wins.
  const most = searchMoves < USUAL_SEARCH_MOVES ? Math.max(depth, goal) : MAX_WIN_MOVES;
  return { depth, goal, most, budget: BUDGETS[effort] };
}

/** For exports, which need the solution more than the proof that it is the shortest. Null where no win is found. */
export function exportedSolution(level: XiangqiLevel): Solution | null {
  const setup = setupOf(level);
  if (checkSetup(setup).length > 0 || formatFen(setup) === OPENING_FEN) return null;
  const solution = solveLevel(level, { ...planSearch(level, { effort: 'full' }), budget: BUDGETS.export });
  return solution.mateIn === null ? null : solution;
}

function solveLevel(level: XiangqiLevel, options: SolveOptions): Solution {
  const state = startGame(level, level.seed);
  // No win is known from the opening, and every new level starts there.
  const most = formatFen(state.setup) === OPENING_FEN ? Math.max(options.depth, options.goal ?? 0) : options.most;
  return solve(state, { ...options, most, suggestion: restOfPublishedLine(state) });
}

type Findings = Omit<XiangqiReport, keyof Report>;

function judge(level: XiangqiLevel, findings: Findings): Pick<Report, 'verdict' | 'summary'> {
  const { legalMoves, mateIn, keys, cleared, shortest, exhaustive } = findings;
  const { goal, goalMoves } = level.settings;
  const notation = notationOf(level.settings);
  const setup = setupOf(level);
  const side = SIDE_NAMES[setup.side];
  const allowed = goal === 'mate' ? goalMoves : Infinity;
  const unwinnable = (summary: Message) => ({ verdict: 'unwinnable' as const, summary });

  if (legalMoves === 0) {
    return unwinnable(
      isInCheck(setup)
        ? msg('{side} is checkmated before the first move.', { side })
        : msg('{side} is stalemated before the first move.', { side }),
    );
  }
  if (mateIn !== null && mateIn <= allowed) {
    const summary = msg(
      '{side} forces a win in {isShortest, select, true {} other {at most }}{mateIn, plural, one {# move} other {# moves}}, starting with {keys, plural, =1 {{key}} other {any of # key moves}}.',
      {
        side,
        isShortest: String(shortest),
        mateIn,
        keys: keys.length,
        key: formatMove(setup, keys[0], notation),
      },
    );
    return { verdict: 'winnable', summary };
  }
  if (cleared >= allowed) {
    const proof = msg(
      'Every line was searched, and {side} cannot force mate in {allowed, plural, one {# move} other {# moves}}.',
      { side, allowed },
    );
    return unwinnable(mateIn === null ? proof : msg('{proof} There is one in {mateIn}.', { proof, mateIn }));
  }
  if (cannotHarm(setup))
    return unwinnable(msg('{side} has no piece that can cross the river to trap the lone general.', { side }));
  if (mateIn !== null) {
    const summary = msg(
      '{side} forces a win in at most {mateIn} moves, but no mate in {allowed} was found or ruled out.',
      { side, mateIn, allowed },
    );
    return { verdict: 'unknown', summary };
  }
  const summary = exhaustive
    ? msg('{side} has no forced win within {cleared, plural, one {# move} other {# moves}}.', { side, cleared })
    : msg(
        '{side} has no forced win within {cleared, plural, one {# move} other {# moves}}; the search stopped there.',
        { side, cleared },
      );
  return { verdict: 'unknown', summary };
}

/** A lone general can always step along his file, and only pieces that cross the river can stop him. */
function cannotHarm({ pieces, side }: Setup): boolean {
  return pieces.every(
    (piece) => piece === 0 || (sideOf(piece) === opposite(side) ? roleOf(piece) === GENERAL : roleOf(piece) < HORSE),
  );
}

function findFlaws(level: XiangqiLevel, { mateIn, keys }: Findings): Problem[] {
  const { goal, goalMoves } = level.settings;
  const notation = notationOf(level.settings);
  const cells = [...new Set(keys.flatMap(endsOf))].map(cellOf);
  const problems: Problem[] = [];
  if (mateIn !== null && keys.length > 1) {
    const names = keys.map((key) => formatMove(setupOf(level), key, notation));
    const message = msg('{keys} first moves win in {mateIn}: {names}. A puzzle should have one.', {
      keys: keys.length,
      mateIn,
      names,
    });
    problems.push(warning('second-key', message, cells));
  }
  if (goal === 'mate' && mateIn !== null && mateIn < goalMoves) {
    const message = msg('The goal is mate in {goalMoves}, but there is a win in {mateIn}.', { goalMoves, mateIn });
    problems.push(warning('shorter-win', message, cells));
  }
  return problems;
}

function rateDifficulty(setup: Setup, { mateIn, keys, legalMoves }: Findings): number {
  const isQuiet = !keys.some((key) => isInCheck(afterMove(setup, key)));
  return mateDifficulty(mateIn ?? 1, isQuiet, legalMoves / keys.length);
}

/** Long wins are hard, and so are ones that start without a check, or whose key is one of many legal moves. */
export function mateDifficulty(moves: number, isQuiet: boolean, movesPerKey: number): number {
  const hidden = Math.min(1, movesPerKey / 40);
  return Math.min(1, difficultyOfLength(moves) + 0.2 * hidden + (isQuiet ? 0.15 : 0));
}

/** Each move past the fifth adds less than the one before, so that long mates still differ. */
export function difficultyOfLength(moves: number): number {
  return moves <= 5 ? 0.15 * (moves - 1) : 0.85 - 1.25 / moves;
}
