import { gridFromRows, rowsOf } from '../../../grid/grid.ts';
import { emptyContext } from '../../../pack/context.ts';
import { climb, type Costed } from '../../climb.ts';
import type { Brief } from '../../generation.ts';
import { along, clampTo } from '../../pacing.ts';
import { clockDifficulty, linkAnalysis } from '../analysis.ts';
import { valueAt, type Board } from '../board.ts';
import { linkLimits, PICTURES, type LinkLevel, type LinkSettings } from '../level.ts';
import { BUILT_IN_PICTURES } from '../pictures.ts';
import { pressureOf } from './features.ts';
import { picturesOf, type LinkRecipe } from './recipe.ts';
import { dealTiles, Swapper, type Table } from './tiles.ts';

type LinkBrief = Brief<LinkSettings, LinkRecipe>;

interface Draft extends Costed {
  level: LinkLevel;
  board: Board;
  pictureCount: number;
  /** Null if no way to clear it was found. */
  difficulty: number | null;
}

/** Random plays, in stages. A draft goes on to the next stage only while it may still beat the best one. */
const PLAYS = [0, 10, 40, 160];
/**
 * The possible error of a draft's estimate after each number of plays. Before any play, it is the whole weight of dead
 * ends.
 */
const DOUBTS = [0.45, 0.05, 0.015, 0];
const SOLVER_STEPS = 150_000;
/** How many tiles the random plays and the deals may move in all. */
const BUDGET = 160_000;
/** A shuffled deal has only its number of pictures to try. */
const MOST_STEPS = { fixed: 400, shuffled: 6 };
const NEAR_ENOUGH = 0.015;
const UNSOLVED = 2;
const CLOCK_STEP = 5;

/** Where the built-in pictures' themes begin: fruit, food, animals and the sky. */
const THEMES = [0, 5, 10, 16];

/**
 * Gives a level the tiles and the time limit that bring it nearest to its target. A level with a time limit keeps
 * one. Null if no deal could be cleared.
 */
export function searchDeal(ground: LinkLevel, table: Table, brief: LinkBrief): LinkLevel | null {
  const { recipe, target, random } = brief;
  const pictures = picturePool(brief);
  const isFixed = ground.settings.deal === 'fixed';
  let spent = 0;

  const assess = (board: Board, pictureCount: number, bar = Infinity): Draft => {
    const untimed = withTiles(ground, board, pictureCount);
    const draft = { level: untimed, board, pictureCount, difficulty: null, cost: UNSOLVED };
    const parts = [linkAnalysis.run(untimed, { task: 'solve', seed: ground.seed, steps: SOLVER_STEPS }, emptyContext)];
    spent += 10 * table.spots.length;
    for (let round = 0; ; round++) {
      const first = PLAYS[round - 1] ?? 0;
      const runs = PLAYS[round] - first;
      parts.push(linkAnalysis.run(untimed, { task: 'sample', seed: ground.seed, first, runs }, emptyContext));
      spent += runs * table.spots.length * (isFixed ? 1 : 3);
      const options = { seed: ground.seed, effort: 'quick' } as const;
      const { clearable, difficulty: base, tiles } = linkAnalysis.report(untimed, parts, options, emptyContext);
      if (!clearable || base === null) return draft;
      const timeLimit = ground.settings.timeLimit > 0 ? fitClock(target - base, tiles, brief) : 0;
      const difficulty = base + clockDifficulty(timeLimit, tiles);
      const cost = Math.abs(difficulty - target);
      if (round < PLAYS.length - 1 && cost - DOUBTS[round] <= bar && !isWorthNoMore(round, cost)) continue;
      return { ...draft, level: { ...untimed, settings: { ...untimed.settings, timeLimit } }, difficulty, cost };
    }
  };
  const dealt = (count: number, bar?: number): Draft => {
    const pictureCount = clampTo(recipe.pictures, count);
    return assess(dealTiles(table, pictures.slice(0, pictureCount), random), pictureCount, bar);
  };

  const change = ({ board, pictureCount, difficulty, cost }: Draft): Draft => {
    const isTooEasy = difficulty !== null && difficulty < target;
    if (!isFixed || random.below(cost > 0.15 ? 4 : 8) === 0)
      return dealt(Math.min(pictureCount + (isTooEasy ? 1 : -1) * random.below(4), table.spots.length >> 1), cost);
    const swapper = new Swapper(board, table.spots, random);
    for (let swaps = 1 + random.below(3); swaps > 0; swaps--) {
      if (!isTooEasy) swapper.joinPair();
      else if (target > 0.3 && random.below(2) === 0) swapper.layTrap();
      else swapper.partPair();
    }
    return assess(swapper.board, pictureCount, cost);
  };

  // With about four tiles of each picture, a wrong pairing matters most.
  const start = dealt(
    Math.min(along(recipe.pictures, 0.1 + 3 * pressureOf(brief)), Math.round(table.spots.length / 4)),
  );
  const best = climb(
    start,
    change,
    ({ cost }, steps) => cost > NEAR_ENOUGH && spent < BUDGET && steps < MOST_STEPS[ground.settings.deal],
  );
  return best.difficulty === null ? null : best.level;
}

/** Far from the target, a rough estimate is enough to steer by. */
function isWorthNoMore(round: number, cost: number): boolean {
  return round === 2 && cost > 0.05;
}

/** The models' pictures, and then the built-in ones from the start of a theme. */
function picturePool({ models, random }: LinkBrief): number[] {
  const first = random.pick(THEMES);
  const builtIn = Array.from({ length: BUILT_IN_PICTURES }, (_, index) => 1 + ((first + index) % BUILT_IN_PICTURES));
  const modelled = models.length > 0 ? [random.pick(models), ...models].flatMap(picturesOf) : [];
  return [...new Set([...modelled, ...builtIn])];
}

/** The level with these tiles and no time limit. If its deal fills the land, the tiles stay face down. */
function withTiles(ground: LinkLevel, board: Board, pictureCount: number): LinkLevel {
  const settings = { ...ground.settings, timeLimit: 0 };
  if (settings.deal === 'shuffled' && settings.fillPictures > 0)
    return { ...ground, settings: { ...settings, fillPictures: pictureCount } };
  const pictures = gridFromRows(rowsOf(ground, (x, y) => Math.max(0, valueAt(board, x, y))));
  return { ...ground, settings, planes: { ...ground.planes, [PICTURES]: pictures } };
}

/**
 * The round time limit whose added difficulty is nearest to `wanted`. Only hard levels get the recipe's shortest time.
 */
function fitClock(wanted: number, tiles: number, brief: LinkBrief): number {
  const [tightest, loosest] = brief.recipe.secondsPerPair.map((seconds) => (seconds * tiles) / 2);
  const least = Math.ceil(along([tightest, loosest], 1 - 1.3 * pressureOf(brief)) / CLOCK_STEP) * CLOCK_STEP;
  const missBy = (seconds: number): number => Math.abs(clockDifficulty(seconds, tiles) - wanted);
  let best = least;
  for (let seconds = least; seconds <= loosest; seconds += CLOCK_STEP)
    if (missBy(seconds) <= missBy(best)) best = seconds;
  return Math.min(best, linkLimits.timeLimit);
}
