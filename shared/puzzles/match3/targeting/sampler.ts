import { clamp } from '../../../clamp.ts';
import { msg } from '../../../messages.ts';
import { sumOf } from '../../../sum.ts';
import type { Sampler } from '../../targeting.ts';
import { playBatch, type Tally } from '../analysis/playout.ts';
import { botResult, type BotResult } from '../analysis/report.ts';
import { starsOf } from '../analysis/tune.ts';
import { USUAL_WORK, workOfMove } from '../analysis/work.ts';
import { layOut } from '../engine/layout.ts';
import { MAX_MOVES, scoringOf, type Match3Settings } from '../settings.ts';
import { MOVES_KNOB } from './moves.ts';

/** For a level of usual size. One that is more work to play gets fewer. */
const FULL_GAMES = 1000;
const LEAST_FULL_GAMES = 50;
/** A game that needs more than this many times the move limit counts as needing exactly that. */
const LONGEST_COUNTED = 2;

/**
 * Plays only the greedy bot, which decides the difficulty. Its games continue past the move limit, so they give the win
 * rate for every limit.
 */
export const greedySampler: Sampler<Match3Settings, Tally> = {
  sweeps: MOVES_KNOB,

  play(level, { seed, share, most, needsFeatures }, context) {
    const layout = layOut(level, context);
    const limit = Math.max(most, level.settings.moveLimit);
    const affordable = (FULL_GAMES * USUAL_WORK) / (workOfMove(layout) * level.settings.moveLimit);
    const games = Math.ceil(share * clamp(affordable, LEAST_FULL_GAMES, FULL_GAMES));
    const horizon = needsFeatures ? Math.min(MAX_MOVES, LONGEST_COUNTED * limit) : limit;
    return playBatch(layout, { bot: 'greedy', seed, first: 0, games, horizon });
  },

  read({ settings: { moveLimit } }, tallies) {
    const { winRate, runs, byMoveLimit } = botResult(tallies, moveLimit);
    return { difficulty: 1 - winRate, games: runs, features: featuresOf(byMoveLimit, moveLimit) };
  },

  replayOf: ({ replay }) => replay,

  finish(level, tallies) {
    const { settings } = level;
    const wins = tallies.flatMap((tally) => tally.wins);
    const stars = starsOf(wins, settings.moveLimit, scoringOf(settings).spareMove) ?? settings.stars;
    return { ...level, settings: { ...settings, stars } };
  },
  finishNote: msg('Tuning also sets the scores for stars, from the bot’s wins.'),
};

/** How the move limit compares with the moves that the bot needs: in its best 5% of games, and in all of them. */
export function featuresOf(byMoveLimit: BotResult['byMoveLimit'], moveLimit: number): Record<string, number> {
  const counted = byMoveLimit.slice(0, LONGEST_COUNTED * moveLimit - 1);
  const meanMovesOfBest = (share: number): number =>
    1 + sumOf(counted, ({ winRate }) => 1 - Math.min(1, winRate / share));
  return { bestGames: Math.log(moveLimit / meanMovesOfBest(0.05)), allGames: Math.log(moveLimit / meanMovesOfBest(1)) };
}
