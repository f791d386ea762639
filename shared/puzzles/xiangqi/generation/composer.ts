import type { Random } from '../../../random.ts';
import { climb, type Costed } from '../../climb.ts';
import { clampTo } from '../../pacing.ts';
import type { Range } from '../../recipe.ts';
import { mateDifficulty } from '../analysis.ts';
import {
  ADVISOR,
  BLACK,
  ELEPHANT,
  GENERAL,
  HORSE,
  pieceOf,
  POINTS,
  RED,
  roleOf,
  SOLDIER,
  type Role,
} from '../pieces.ts';
import { legalMoves } from '../search/moves.ts';
import { isQuietMove, MateFinder } from './mates.ts';
import {
  attackersOf,
  calmBoard,
  hasCrossed,
  oddities,
  place,
  pointsOfSide,
  without,
  type Position,
  type Post,
} from './position.ts';

/** The problem to compose. */
export interface Theme {
  moves: number;
  isQuiet: boolean;
  target: number;
  attackers: readonly Role[];
  attackerCount: Range;
  defenders: readonly Role[];
  /** Pieces that it must show. */
  featured: readonly number[];
  bystanders: boolean;
  isLocked: (point: number) => boolean;
}

interface Draft extends Costed {
  position: Position;
  /** It has the theme's length, key and pieces, as far as the cheap search can tell. */
  fitsTheme: boolean;
}

/** How many positions the searches may visit. */
const BUDGET = 1_500_000;
const PROOF_BUDGET = 700_000;
/** How many changes are tried on one starting position, for each move of the mate. */
const STEPS_PER_MOVE = 150;
const NEAR_ENOUGH = 0.025;
/** The penalty for each thing that a real game would seldom show. */
const ODDITY = 0.03;
const FEWEST_MOVES = 10;
/** How many changes take a variation away from its model. */
const MODEL_CHANGES = { least: 6, most: 20 };
const NO_MATE = 20;
/** From this length Black threatens mate. That refutes Red's slow moves at once, so the key can be proved. */
const THREAT_FROM = 4;

/** Composes a mate with a single key, in which every attacker is needed, by changing one piece at a time. */
export class Composer {
  private readonly finder = new MateFinder(BUDGET);

  constructor(
    private readonly theme: Theme,
    private readonly random: Random,
  ) {}

  /** With a model, it starts from changes to that. Null if the budget runs out. */
  compose(model?: Position): Position | null {
    for (let starts = 0; starts < 200 && !this.finder.isSpent; starts++) {
      const start = model ? this.stir(model) : this.opening();
      const { position, fitsTheme } = climb(
        this.assess(start),
        (draft) => this.assess(this.change(draft.position)),
        ({ cost }, steps) =>
          cost > this.goodEnough && steps < STEPS_PER_MOVE * (1 + this.theme.moves) && !this.finder.isSpent,
      );
      const finished = this.theme.bystanders || !fitsTheme ? position : this.strip(position);
      if (fitsTheme && this.isProved(finished)) return finished;
    }
    return null;
  }

  private get needsThreat(): boolean {
    return this.theme.moves >= THREAT_FROM && !this.theme.isQuiet;
  }

  /** Long mates are rare, so one unnatural feature is allowed. */
  private get goodEnough(): number {
    return NEAR_ENOUGH + (this.theme.moves > 5 || this.theme.isQuiet ? ODDITY : 0);
  }

  private put(position: Position, piece: number, post: Post): boolean {
    return place(position, piece, post, this.random, this.theme.isLocked);
  }

  private opening(): Position {
    const { theme, random } = this;
    const position = new Uint8Array(POINTS);
    const putSome = (piece: number, [least, most]: Range, post: Post = 'home'): void => {
      for (let count = least + random.below(most - least + 1); count > 0; count--) this.put(position, piece, post);
    };
    for (const side of [RED, BLACK] as const) putSome(pieceOf(side, GENERAL), [1, 1]);
    for (const piece of theme.featured)
      this.put(position, piece, piece === pieceOf(RED, roleOf(piece)) ? 'attack' : 'home');
    for (const role of theme.defenders) {
      if (role < HORSE) putSome(pieceOf(BLACK, role), [Number(theme.bystanders), 2]);
    }
    if (theme.bystanders) {
      // Each of Red's moves makes the key harder to find.
      const most = theme.target < 0.08 ? 1 : 2;
      // Black can threaten mate only if Red's general lacks an advisor.
      putSome(pieceOf(RED, ADVISOR), this.needsThreat ? [0, 1] : [most - 1, most]);
      for (const role of [ELEPHANT, SOLDIER] as const) putSome(pieceOf(RED, role), [most - 1, most]);
      if (theme.defenders.includes(SOLDIER)) putSome(pieceOf(BLACK, SOLDIER), [1, 3]);
    }
    const threatened = theme.bystanders || this.needsThreat ? this.withCounterattack(position) : position;
    const count = Math.min(theme.attackerCount[1], Math.max(theme.attackerCount[0], 2 + (theme.moves >> 1)));
    for (let left = count - attackersOf(threatened).length; left > 0; left--)
      this.put(threatened, pieceOf(RED, random.pick(theme.attackers)), 'attack');
    return threatened;
  }

  /** Puts Black's pieces in Red's half. If Red's mate is long, they threaten a mate too. */
  private withCounterattack(position: Position): Position {
    const { theme, random, needsThreat } = this;
    const roles = theme.defenders.filter((role) => role >= HORSE);
    for (let tries = 0; tries < 300 && roles.length > 0; tries++) {
      const attacked = position.slice();
      for (let count = needsThreat ? 2 : 1 + random.below(theme.moves > 1 ? 2 : 1); count > 0; count--)
        this.put(attacked, pieceOf(BLACK, random.pick(roles)), 'attack');
      const board = calmBoard(attacked, BLACK);
      if (board && (!needsThreat || this.finder.exact(board, 1, 200))) return attacked;
    }
    return position;
  }

  private stir(model: Position): Position {
    let position = model;
    const wanted = MODEL_CHANGES.least + this.random.below(MODEL_CHANGES.most - MODEL_CHANGES.least);
    for (let changes = 0, tries = 0; changes < wanted && tries < 100; tries++) {
      const changed = this.change(position);
      if (calmBoard(changed)) [position, changes] = [changed, changes + 1];
    }
    return position;
  }

  /** Moves, adds, removes or replaces an attacker, or a piece that defends Black's half. */
  private change(start: Position): Position {
    const { theme, random } = this;
    const isAttack = random.below(5) < 3;
    const [side, post, roles] = isAttack
      ? ([RED, 'attack', theme.attackers] as const)
      : ([BLACK, 'home', theme.defenders] as const);
    const present = isAttack
      ? attackersOf(start)
      : pointsOfSide(start, BLACK).filter((point) => !hasCrossed(start[point], point));
    const movable = present.filter((point) => !theme.isLocked(point));
    const [least, most] = isAttack ? theme.attackerCount : [theme.bystanders ? 4 : 1, 11];
    const anyPiece = (): number => pieceOf(side, roles.length > 0 ? random.pick(roles) : GENERAL);

    const roll = random.below(10);
    const position = start.slice();
    if (movable.length === 0 || (roll < 2 && present.length < most))
      return this.put(position, anyPiece(), post) ? position : start;
    const point = random.pick(movable);
    const isGeneral = roleOf(start[point]) === GENERAL;
    position[point] = 0;
    if (roll === 2 && present.length > least && !isGeneral) return position;
    return this.put(position, roll === 3 && !isGeneral ? anyPiece() : start[point], post) ? position : start;
  }

  private assess(position: Position): Draft {
    const { theme, finder } = this;
    const board = calmBoard(position);
    if (!board) return { position, fitsTheme: false, cost: 2 * NO_MATE };
    const mate = finder.forcing(board, theme.moves, theme.isQuiet);
    if (!mate) return { position, fitsTheme: false, cost: NO_MATE };
    const isWrongKey = mate.keys.length > 1 || isQuietMove(board, mate.keys[0]) !== theme.isQuiet;
    const flaws = 2 * (theme.moves - mate.moves) + Number(isWrongKey);
    if (flaws > 0) return { position, fitsTheme: false, cost: 1 + flaws };

    const attackers = attackersOf(position);
    const isIdle = (point: number): boolean => {
      const rest = calmBoard(without(position, point));
      return rest !== null && !theme.isLocked(point) && finder.forcing(rest, theme.moves, theme.isQuiet) !== null;
    };
    const isShown = (piece: number): boolean =>
      (piece === pieceOf(RED, roleOf(piece)) ? attackers : pointsOfSide(position, BLACK)).some(
        (point) => position[point] === piece,
      );
    const faults =
      attackers.filter(isIdle).length +
      theme.featured.filter((piece) => !isShown(piece)).length +
      Math.max(0, theme.attackerCount[0] - attackers.length);
    if (faults > 0) return { position, fitsTheme: false, cost: 1 + faults / 10 };
    const difficultyWith = (moves: number): number => mateDifficulty(theme.moves, theme.isQuiet, moves);
    const goal = clampTo([difficultyWith(FEWEST_MOVES), difficultyWith(Infinity)], theme.target);
    const miss = Math.abs(difficultyWith(legalMoves(board).length) - goal);
    // Being on target matters more than looking natural.
    const offTarget = miss + 3 * Math.max(0, miss - NEAR_ENOUGH);
    const oddness = theme.bystanders ? ODDITY * oddities(position) : 0;
    return { position, fitsTheme: true, cost: Math.min(1, offTarget + oddness) };
  }

  /** Takes away each defender without which the problem is as good. A threat against a long mate stays. */
  private strip(start: Position): Position {
    const { theme } = this;
    let best = this.assess(start);
    for (const point of pointsOfSide(start, BLACK)) {
      const isThreat = this.needsThreat && hasCrossed(start[point], point);
      if (roleOf(start[point]) === GENERAL || theme.isLocked(point) || isThreat) continue;
      const stripped = this.assess(without(best.position, point));
      if (stripped.cost <= Math.max(best.cost, NEAR_ENOUGH)) best = stripped;
    }
    return best.position;
  }

  /** Tries every move: there is no shorter win, no second key, and no such win without any one of the attackers. */
  private isProved(position: Position): boolean {
    const { theme, finder } = this;
    const board = calmBoard(position);
    const mate = board && finder.exact(board, theme.moves, PROOF_BUDGET);
    if (mate?.moves !== theme.moves || mate.keys.length > 1) return false;
    return attackersOf(position).every((point) => {
      const rest = calmBoard(without(position, point));
      return !rest || theme.isLocked(point) || finder.exact(rest, theme.moves, PROOF_BUDGET) === null;
    });
  }
}
