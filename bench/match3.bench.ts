import { ThreadPool } from '../electron/files/threads/pool.ts';
import { context } from '../scripts/samples/match3-design.ts';
import { levels } from '../scripts/samples/match3.ts';
import { emptyContext } from '../shared/pack/context.ts';
import { runAnalysis } from '../shared/puzzles/analysis-runner.ts';
import type { AnalysisOptions } from '../shared/puzzles/analysis.ts';
import { playBatch } from '../shared/puzzles/match3/analysis/playout.ts';
import { botsBySkill, type BotName } from '../shared/puzzles/match3/bots/bots.ts';
import { layOut } from '../shared/puzzles/match3/engine/layout.ts';
import { match3Rules } from '../shared/puzzles/match3/rules.ts';
import { MAX_AMOUNT } from '../shared/puzzles/match3/settings.ts';
import { sketchLevel } from '../shared/puzzles/match3/sketch.ts';
import { Random } from '../shared/random.ts';
import { ms, timeInTurn, type Benchmark, type Result } from './measure.ts';
import { againstRelease, allMechanics } from './support/match3-speed.ts';

const GAMES = 1000;
const MOVES = 25;

/** Five colours, and a score that nobody reaches, so that every game takes all its moves. */
const level = sketchLevel(
  { pieces: Array<string>(9).fill('.........') },
  { moveLimit: MOVES, goals: [{ type: 'score', amount: MAX_AMOUNT }] },
);

export const run: Benchmark = async () => [
  await againstRelease(),
  await allMechanics(),
  await greedyPlays(),
  await twoWorkers(),
  ...botStrength(),
];

async function greedyPlays(): Promise<Result> {
  const [ours, baseline] = await timeInTurn(
    5,
    () => playBatch(layOut(level, emptyContext), { bot: 'greedy', seed: 1, first: 0, games: GAMES, horizon: MOVES }),
    playAtRandomWithEvents,
  );
  return {
    work: '1,000 greedy plays of a 9×9, 25-move match-3 level',
    ours: ms(ours),
    baseline: `${ms(baseline)} for random plays through the public rules`,
    ratio: ours / baseline,
    target: 'about a second',
    met: ours <= 1200,
  };
}

function playAtRandomWithEvents(): void {
  const random = Random.seeded(1);
  for (let game = 0; game < GAMES; game++) {
    let board = match3Rules.start(level, game, emptyContext);
    for (let move = 0; move < MOVES; move++) {
      board = match3Rules.play(board, random.pick(match3Rules.moves(board)))?.state ?? board;
    }
  }
}

async function twoWorkers(): Promise<Result> {
  const options: AnalysisOptions = { seed: 1, effort: 'full', runs: GAMES };
  // Each pool waits while the other is timed. Its threads must stay, or it would be their start that is measured.
  const pools = [2, 1].map((size) => new ThreadPool(size, 120_000));
  try {
    const [two, one] = await timeInTurn(
      3,
      ...pools.map((pool) => () => runAnalysis({ level, options, context: emptyContext }, pool.executor)),
    );
    return {
      work: 'A full match-3 analysis on two workers',
      ours: ms(two),
      baseline: `${ms(one)} on one`,
      ratio: two / one,
      target: 'at least 1.7 times as fast (0.59)',
      met: one / two >= 1.7,
    };
  } finally {
    await Promise.all(pools.map((pool) => pool.close()));
  }
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function botStrength(): Result[] {
  const rates = botsBySkill.map(sampleWinRate);
  return [1, 2, 3, 4].map((rank) => ({
    work: `Match-3 ${botsBySkill[rank]} bot's win rate over the sample levels`,
    ours: percent(rates[rank]),
    baseline: `${percent(rates[rank - 1])} for ${botsBySkill[rank - 1]}`,
    ratio: rates[rank] / rates[rank - 1],
    target: 'at least 10 points higher',
    met: rates[rank] - rates[rank - 1] >= 0.1,
  }));
}

function sampleWinRate(bot: BotName): number {
  const games = 60;
  const wins = levels.flatMap(
    (sample) =>
      playBatch(layOut(sample, context), { bot, seed: 1, first: 0, games, horizon: sample.settings.moveLimit }).wins,
  );
  return wins.length / (games * levels.length);
}
