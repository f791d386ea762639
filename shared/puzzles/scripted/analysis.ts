import { z } from 'zod';
import { describeError } from '../../errors.ts';
import { floodFill } from '../../grid/flood.ts';
import { isInside } from '../../grid/grid.ts';
import { forEachCell } from '../../grid/rect.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { PlacedPiece, ScriptMove } from '../../sandbox/script-types.ts';
import { ScriptError } from '../../sandbox/script.ts';
import { sumOf } from '../../sum.ts';
import type { Analysis, AnalysisOptions, Report } from '../analysis.ts';
import { cellSchema } from '../exported-fields.ts';
import { error } from '../problem.ts';
import type { Game } from '../rules.ts';
import { botRuns, botWork, budgets } from './budgets.ts';
import { hasRules } from './game.ts';
import type { BotGames } from './guest/bots.ts';
import type { AnalysisJob } from './guest/driver.ts';
import type { LevelData } from './guest/runner.ts';
import type { Reach, Solved, Survey } from './guest/solver.ts';
import { findingSchema } from './hint.ts';
import { gameOf, type ScriptedLevel, type ScriptedSettings } from './level.ts';
import { moveSchema } from './moves.ts';
import { setupOf, withGame, type Setup } from './sandboxed-game.ts';

export interface ScriptedReport extends Report {
  /** Whether it is proved that no win is shorter than the replay. */
  shortest: boolean;
  /** How many states the search looked at. */
  states: number;
  survey: Survey | null;
  /** Only for a level that cannot be won. */
  reach: Reach | null;
  /** The pieces that no solution needs. Unless it is exact, the budget ran out before all were tried. */
  spare: { spare: PlacedPiece[]; isExact: boolean } | null;
  /** Only for a game of chance. */
  bots: Omit<BotGames, 'replay'> | null;
}

interface Findings {
  solved?: Solved;
  survey?: Survey;
  reach?: Reach;
  spare?: NonNullable<ScriptedReport['spare']>;
  bots?: BotGames;
  failure?: Localizable;
}

const nothing = {
  difficulty: null,
  replay: null,
  problems: [],
  shortest: false,
  states: 0,
  survey: null,
  reach: null,
  spare: null,
  bots: null,
};

/** A connected group of one piece that is this large and reaches the edge is the level's frame. */
const FRAME_CELLS = 6;

export const scriptedAnalysis: Analysis<ScriptedSettings, ScriptedReport, AnalysisOptions, Findings> = {
  ignoredSettings: ['skin'],

  plan(level, options, context) {
    const game = gameOf(level, context);
    return game && hasRules(game) ? [options] : [];
  },

  run(level, options, context) {
    try {
      return search(level, options, context);
    } catch (failure) {
      if (failure instanceof ScriptError) return { failure: describeError(failure) };
      throw failure;
    }
  },

  report: (_level, [findings = {}], { seed }) => reportOf(findings, seed),

  fields: (report) => ({
    solution: report && !report.bots ? (report.replay?.moves ?? null) : null,
    shortest: report?.shortest ?? false,
    states: report && !report.bots ? report.states : null,
    deadEnds: report?.survey?.deadEnds ?? null,
    unneeded: report?.spare?.spare ?? null,
    winRate: report?.bots ? report.bots.wins / report.bots.runs : null,
    randomWinRate: report?.bots ? report.bots.randomWins / report.bots.runs : null,
    runs: report?.bots?.runs ?? null,
    replay: report?.bots ? report.replay : undefined,
  }),
};

export function reportOf({ solved, survey, reach, spare, bots, failure }: Findings, seed: number): ScriptedReport {
  if (failure) return { ...nothing, verdict: 'invalid', summary: failure, problems: [error('script-error', failure)] };
  if (bots) return botReport(bots);
  if (!solved)
    return { ...nothing, verdict: 'unknown', withoutGoal: true, summary: msg('This kind has no rules to analyse.') };

  const { finding, moves, states } = solved;
  if (!moves || !survey) {
    return finding === 'impossible'
      ? {
          ...nothing,
          states,
          reach: reach ?? null,
          verdict: 'unwinnable',
          summary: msg(
            '{states, plural, one {The level is lost before any move.} other {No moves win: all # positions were tried.}}',
            { states },
          ),
        }
      : {
          ...nothing,
          states,
          verdict: 'unknown',
          summary: msg('No win was found in {states, number} positions, and more are left.', { states }),
        };
  }
  const shortest = finding === 'shortest';
  return {
    ...{ ...nothing, verdict: 'winnable', shortest, states, survey, spare: spare ?? null },
    summary: shortest
      ? msg('The shortest win takes {n, plural, one {# move} other {# moves}}.', { n: moves.length })
      : msg('It can be won in {n, plural, one {# move} other {# moves}}. A shorter win may exist.', {
          n: moves.length,
        }),
    difficulty: searchDifficulty(states, survey),
    replay: { seed, moves },
  };
}

/** The full analysis, without the search for unneeded pieces, which has no part in the difficulty. */
export function rateLevel(level: ScriptedLevel, context: PackContext): ScriptedReport {
  return reportOf(
    search(level, { seed: level.seed, effort: 'full' }, context, () => []),
    level.seed,
  );
}

function search(
  level: ScriptedLevel,
  { seed, effort, runs }: AnalysisOptions,
  context: PackContext,
  candidatesIn = piecesInsideFrame,
): Findings {
  const setup = setupOf(level, context);
  const budget = budgets[effort];
  const job: AnalysisJob = {
    ...{ seed, budget, runs: runs ?? botRuns[effort] },
    botWork: runs === undefined ? botWork[effort] : null,
    candidates: candidatesIn(setup.level),
  };
  const findings = withGame(setup, (game) => game.run('analyse', job, findingsSchema(setup)));
  const moves = findings.solved?.moves;
  const win = moves ? { seed, moves } : findings.bots?.replay;
  if (win) certify(setup, win);
  return findings;
}

export function findingsSchema({ input }: Partial<Pick<Setup, 'input'>>): z.ZodType<Findings> {
  const [count, moves] = [z.int().min(0), z.array(moveSchema(input))];
  const piece = z.object({ piece: z.string(), x: count, y: count });
  const cells = z.array(
    z
      .tuple([z.number(), z.number()])
      .transform((cell) => cell.map(Math.round))
      .pipe(cellSchema),
  );
  return z
    .object({
      solved: z.object({ finding: findingSchema, moves: moves.nullable(), states: count }),
      survey: z.object({
        deadEnds: z.object({ states: count, of: count, isExact: z.boolean() }).nullable(),
        steps: z.array(z.object({ choices: count, traps: count })),
        trapCells: cells,
      }),
      reach: z.object({ reached: cells, fatal: cells }),
      spare: z.object({ spare: z.array(piece), isExact: z.boolean() }),
      bots: z.object({
        ...{ runs: count.min(1), wins: count, randomWins: count, winningMoves: count },
        replay: z.object({ seed: count, moves }).nullable(),
      }),
    })
    .partial();
}

/** Plays the win again in a new sandbox, as a player would. It fails if the script keeps something outside its state. */
function certify(setup: Setup, { seed, moves }: Game<ScriptMove>): void {
  const schema = z.object({ json: z.string(), dice: z.number(), outcome: z.string().nullable() }).nullable();
  const end = withGame(setup, (game) =>
    moves.reduce(
      (state, move, index) =>
        state && !state.outcome ? game.call('play', { ...state, move }, schema, moves.slice(0, index)) : null,
      game.call('start', seed, schema),
    ),
  );
  if (end?.outcome === 'won') return;
  const problem = msg('a win did not win when it was played again; keep all that changes in the state');
  throw new ScriptError(problem, [setup.script.file]);
}

/** The indices of the pieces that are worth removing, to test whether a solution needs them. */
export function piecesInsideFrame(level: LevelData): number[] {
  const indices = new Map(level.pieces.map(({ piece, x, y }, index) => [`${x} ${y} ${piece}`, index]));
  const seen = new Set<number>();
  return level.pieces.flatMap((start, first) => {
    if (seen.has(first)) return [];
    const indexAt = (x: number, y: number): number | undefined => indices.get(`${x} ${y} ${start.piece}`);
    const group: number[] = [];
    let reachesEdge = false;
    for (const span of floodFill(level, start, (x, y) => Number(indexAt(x, y) !== undefined))) {
      forEachCell(span, (x, y) => {
        group.push(indexAt(x, y) ?? first);
        reachesEdge ||= !isInside(level, x - 1, y - 1) || !isInside(level, x + 1, y + 1);
      });
    }
    for (const index of group) seen.add(index);
    return reachesEdge && group.length >= FRAME_CELLS ? [] : group;
  });
}

/** Mostly how many states the search needed, on a scale of powers of ten. Long wins and traps add to it. */
function searchDifficulty(states: number, { steps }: Survey): number {
  const share = (value: number, most: number): number => Math.min(1, Math.log(Math.max(1, value)) / Math.log(most));
  const trapShare =
    sumOf(steps, ({ traps }) => traps) /
    Math.max(
      1,
      sumOf(steps, ({ choices }) => choices),
    );
  return 0.7 * share(states / 4, 100_000) + 0.2 * share(steps.length, 200) + 0.1 * Math.min(1, 2 * trapShare);
}

/** About how many states the search needs on a level of this difficulty, with a usual length and traps. */
export function statesFor(difficulty: number): number {
  return 4 * 100_000 ** Math.max(0, (difficulty - 0.14) / 0.7);
}

function botReport({ replay, ...bots }: BotGames): ScriptedReport {
  const { runs, wins, randomWins } = bots;
  return {
    ...{ ...nothing, bots, replay },
    verdict: replay ? 'winnable' : 'unknown',
    summary: msg(
      'A bot that looks ahead wins {share, number, percent} of {runs, plural, one {# game} other {# games}}.',
      {
        share: wins / runs,
        runs,
      },
    ),
    difficulty: 1 - (0.7 * wins + 0.3 * randomWins) / runs,
  };
}
