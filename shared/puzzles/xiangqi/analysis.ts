import { msg, type Message } from '../../messages.ts';
import type { Analysis, Report } from '../analysis.ts';
import type { Problem } from '../contract.ts';
import { warning } from '../problem.ts';
import { formatFen } from './fen.ts';
import { setupOf, type XiangqiLevel, type XiangqiSettings } from './level.ts';
import { afterMove, endsOf, iccsOf, isInCheck, movesOf } from './move.ts';
import { formatMove } from './notation.ts';
import { cellOf, GENERAL, HORSE, opposite, roleOf, SIDE_NAMES, sideOf, type Setup } from './pieces.ts';
import { START } from './rules.ts';
import { findForcedWin, type WinSearch } from './search/forced-win.ts';

export interface XiangqiReport extends Report {
  /** The position that the moves below belong to. */
  fen: string;
  legalMoves: number;
  /** The moves in the shortest forced win, by mate or stalemate. */
  mateIn: number | null;
  /** Every first move that achieves it, in ICCS. */
  keys: string[];
  /** The win against the longest defence. */
  line: string[];
  /** It is proved that no win takes this many moves or fewer. */
  cleared: number;
  /** False if the budget ran out, so that there may be a shorter win or more keys. */
  exhaustive: boolean;
}

interface Job {
  moves: number;
  budget: number;
}

/** In positions. A full search of five moves from the opening position takes about a twentieth of the full one. */
const BUDGETS = { quick: 40_000, full: 10_000_000 } as const;

export const xiangqiAnalysis: Analysis<XiangqiSettings, XiangqiReport, Job, WinSearch> = {
  // One job: first moves transpose into one another so often that sharing them out would multiply the work.
  plan: ({ settings }, { effort }) => [
    {
      moves: Math.max(settings.searchMoves, settings.goal === 'mate' ? settings.goalMoves : 0),
      budget: BUDGETS[effort],
    },
  ],
  run: (level, { moves, budget }) => findForcedWin(setupOf(level), moves, budget),
  report(level, [search]) {
    const { win, cleared, exhaustive } = search;
    const setup = setupOf(level);
    const findings: Findings = {
      fen: formatFen(setup),
      legalMoves: movesOf(setup).length,
      mateIn: win?.moves ?? null,
      keys: win?.keys.map(iccsOf).sort() ?? [],
      line: win?.line.map(iccsOf) ?? [],
      cleared,
      exhaustive,
    };
    const judgement = judge(level, findings);
    const isWinnable = judgement.verdict === 'winnable';
    return {
      ...findings,
      ...judgement,
      difficulty: isWinnable ? rateDifficulty(setup, findings) : null,
      replay: isWinnable ? { seed: level.seed, moves: [START, ...findings.line] } : null,
      problems: isWinnable ? findFlaws(level, findings) : [],
    };
  },
  fields: (report) => ({
    legalMoves: report?.legalMoves ?? null,
    mateIn: report?.mateIn ?? null,
    keys: report?.keys ?? null,
    exhaustive: report?.exhaustive ?? null,
  }),
};

type Findings = Omit<XiangqiReport, keyof Report>;

function judge(level: XiangqiLevel, findings: Findings): Pick<Report, 'verdict' | 'summary'> {
  const { legalMoves, mateIn, keys, cleared, exhaustive } = findings;
  const { goal, goalMoves, notation } = level.settings;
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
        isShortest: String(cleared === mateIn - 1),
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
  const { goal, goalMoves, notation } = level.settings;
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

/** Long wins are hard, and so are ones that open quietly or hide among many moves. */
function rateDifficulty(setup: Setup, { mateIn, keys, legalMoves }: Findings): number {
  const isQuiet = !keys.some((key) => isInCheck(afterMove(setup, key)));
  const hidden = Math.min(1, legalMoves / keys.length / 40);
  return Math.min(1, 0.15 * ((mateIn ?? 1) - 1) + 0.2 * hidden + (isQuiet ? 0.15 : 0));
}
