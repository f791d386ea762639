import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { outcomeOf } from '../../shared/puzzles/session.ts';
import type { GameStatus } from './game-controller.ts';

/** Short enough to read out and to type into a level. */
const SEEDS = 1_000_000;

export function seedOtherThan(seed: number): number {
  return (seed + 1 + Math.floor(Math.random() * (SEEDS - 1))) % SEEDS;
}

/**
 * The seed of the game after a finished one. A finished game reveals its hidden pieces, so a kind that has any gets a
 * new seed.
 */
export function seedAfter(level: Level, seed: number): number {
  return kindOf(level).concealsPieces ? seedOtherThan(seed) : seed;
}

/** An unfinished game and a replay start again as they were, unless every attempt gets a new seed. */
export function restartSeed({ session, options }: GameStatus): number {
  if (options.newSeeds) return seedOtherThan(session.seed);
  return outcomeOf(session) && !session.recording ? seedAfter(session.level, session.seed) : session.seed;
}
