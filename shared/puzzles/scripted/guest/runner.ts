import type { GameScript, ScriptLevel, ScriptMove, ShownPiece } from '../../../sandbox/script-types.ts';

// The functions of this folder run inside QuickJS. Each is copied there as text, so it imports nothing but types.

export type LevelData = Omit<ScriptLevel, 'tables'>;

type Rules = Required<Pick<GameScript, 'start' | 'moves' | 'play' | 'outcome' | 'view'>>;

/** A script that has rules. */
export type PlayableScript = GameScript & Rules;

/** What the script is being asked, for the message if it fails. */
export interface Trail {
  /** The moves that were made since the position that the sandbox was given. */
  moves: () => ScriptMove[];
  /** The move that is being tried. */
  trying?: ScriptMove;
}

/** One game on one level. */
export interface Runner {
  /** `draws` counts the numbers that the script has taken. */
  dice: { state: number; draws: number };
  hasEstimate: boolean;
  /** A state from its JSON, which the script cannot change. */
  read(json: string): unknown;
  start(seed: number): unknown;
  moves(state: unknown): ScriptMove[];
  /** Null for an illegal move. */
  play(state: unknown, move: ScriptMove): unknown;
  outcome(state: unknown): 'won' | 'lost' | null;
  estimate(state: unknown): number;
  view(state: unknown): ShownPiece[];
  counters(state: unknown): unknown;
}

export interface Dice {
  state: number;
  draws: number;
  seed(seed: number): void;
  random: () => number;
}

/** Mulberry32, whose whole state is one number. Recorded games depend on it, so it must not change. */
export function createDice(): Dice {
  const dice: Dice = {
    state: 0,
    draws: 0,
    seed(seed) {
      dice.state = Math.imul(seed ^ 0x2545f491, 0x9e3779b1);
    },
    random() {
      dice.draws++;
      let mixed = (dice.state = (dice.state + 0x6d2b79f5) | 0);
      mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
      mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
      return ((mixed ^ (mixed >>> 14)) >>> 0) / 4294967296;
    },
  };
  return dice;
}

export function deepFreeze<Value>(value: Value): Value {
  const members: unknown[] = Array.isArray(value)
    ? value
    : typeof value === 'object' && value
      ? Object.values(value)
      : [];
  for (let index = members.length; index-- > 0;) if (typeof members[index] === 'object') deepFreeze(members[index]);
  return Object.freeze(value);
}

export function createRunner(game: PlayableScript, data: LevelData, dice: Dice, freeze: typeof deepFreeze): Runner {
  const bare = freeze({ ...data, tables: undefined });
  const level = Object.freeze({ ...bare, tables: game.prepare?.(bare) });
  const { random } = dice;
  const { parse } = JSON;

  return {
    dice,
    hasEstimate: game.estimate !== undefined,
    read: (json) => freeze<unknown>(parse(json)),
    start(seed) {
      dice.seed(seed);
      const state = game.start(level, random);
      if (state === undefined || state === null) throw new Error('start must return a state');
      return state;
    },
    moves(state) {
      const moves = game.moves(state, level);
      if (!Array.isArray(moves)) throw new Error('moves must return a list');
      return moves;
    },
    play(state, move) {
      const next = game.play(state, move, level, random);
      if (next === undefined) throw new Error('play returned nothing; return the next state, or null');
      return next;
    },
    outcome(state) {
      const outcome: unknown = game.outcome(state, level);
      if (outcome === 'won' || outcome === 'lost') return outcome;
      if (outcome) throw new Error(`outcome must return 'won', 'lost' or null, not ${JSON.stringify(outcome)}`);
      return null;
    },
    estimate(state) {
      const estimate = game.estimate ? game.estimate(state, level) : 0;
      if (typeof estimate !== 'number' || Number.isNaN(estimate)) throw new Error('estimate must return a number');
      return estimate;
    },
    view: (state) => game.view(state, level),
    counters: (state) => game.counters?.(state, level) ?? {},
  };
}
