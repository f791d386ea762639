import { clamp } from '../../../clamp.ts';
import type { Measurement, Tune } from '../../generation.ts';
import type { Range } from '../../recipe.ts';
import { playBatch, type Tally } from '../analysis/playout.ts';
import { starsOf } from '../analysis/tune.ts';
import { colorNames, colorNumber, type ColorName } from '../colors.ts';
import { layOut } from '../engine/layout.ts';
import { scoringOf, spawningColors, type Goal, type Match3Level, type Match3Settings } from '../settings.ts';
import { collectGoals, hasAmount, roundAmount } from './amounts.ts';
import type { Match3Brief } from './propose.ts';

const TRIAL_GAMES = 32;
const MOST_TRIALS = 4;
/** Trial games continue to this many times the highest move limit, to show how far off a level is. */
const HORIZON = 1.3;
/** One more colour makes a level take about this many times the moves. */
const COLOR_FACTOR = 1.6;
/** Tuning costs as much as fifty trials, so a level that is further than this from its target is not tuned. */
const WORTH_TUNING = 0.08;
/** With fewer move limits to choose from, or after more misses, tuning may also change colours and hit points. */
const ROOMY_MOVES = 6;
const PLAIN_MISSES = 3;
const MOST_RESHUFFLES = 1;

/** A few games bring the level within reach of its target by coarse steps that keep it tidy. Tuning does the rest. */
export function fitMatch3(
  proposed: Match3Level,
  brief: Match3Brief,
  tune: Tune<Match3Settings>,
): Measurement<Match3Settings> | null {
  const { recipe, target, locked } = brief;
  const [fewest, most] = recipe.moves;
  const isRoomy = most - fewest >= ROOMY_MOVES;
  const reach: Range = isRoomy ? [fewest + 1, most - 1] : [fewest * 0.88, most * 1.12];
  let level = proposed;
  let tally = playTrial(level, brief);
  for (let trials = 1; trials < MOST_TRIALS; trials++) {
    const needed = movesNeeded(tally, target);
    const next = needed >= reach[0] && needed <= reach[1] ? undefined : adjusted(level, tally, needed, brief);
    if (!next) break;
    [level, tally] = [next, playTrial(next, brief)];
  }
  if (!tally.replay || tally.stuck > 0 || tally.reshuffles > MOST_RESHUFFLES * tally.games) return null;
  if (tally.endings.some(({ cause }) => cause === 'endless')) return null;

  const needed = movesNeeded(tally, target);
  const moveLimit = clamp(Math.round(needed), fewest, most);
  const stars = starsOf(tally.wins, moveLimit, scoringOf(level.settings).spareMove);
  if (!stars) return null;
  level = { ...level, settings: { ...level.settings, moveLimit, stars } };
  const difficulty = 1 - tally.wins.filter(({ moves }) => moves <= moveLimit).length / tally.games;
  const isInReach = needed >= reach[0] && needed <= reach[1];
  if (!isInReach && Math.abs(difficulty - target) > WORTH_TUNING) return { level, difficulty, replay: tally.replay };
  const others = { colors: recipe.colors, ...(!locked?.cells.includes(1) && { hits: [-1, 1] as const }) };
  return tune(level, { moves: recipe.moves, ...((!isRoomy || brief.misses.length >= PLAIN_MISSES) && others) });
}

function playTrial(level: Match3Level, { recipe, context, random }: Match3Brief): Tally {
  const [, most] = recipe.moves;
  const layout = layOut({ ...level, settings: { ...level.settings, moveLimit: most } }, context);
  return playBatch(layout, {
    bot: 'greedy',
    seed: random.below(2 ** 31),
    first: 0,
    games: TRIAL_GAMES,
    horizon: Math.ceil(most * HORIZON),
  });
}

/** The move limit at which the share of lost games is the target. Beyond the horizon, it is a guess. */
function movesNeeded({ wins, games, horizon }: Tally, target: number): number {
  const wanted = Math.max(1, Math.round((1 - target) * games));
  const moves = wins.map((win) => win.moves).sort((a, b) => a - b);
  return moves.at(wanted - 1) ?? horizon * (1.6 - (0.6 * moves.length) / wanted);
}

/** One step toward the level's own move limit: in the amounts, in the colours, or by one more goal. */
function adjusted(level: Match3Level, tally: Tally, needed: number, brief: Match3Brief): Match3Level | undefined {
  const { settings } = level;
  const { goals, moveLimit } = settings;
  const factor = moveLimit / needed;
  const mostMissed = Math.max(...tally.misses.map(({ games }) => games));
  const amountsDecide = goals.some(
    (goal, index) => hasAmount(goal) && (factor > 1 || tally.misses[index].games === mostMissed),
  );
  const scaled = goals.map((goal): Goal =>
    hasAmount(goal) ? { ...goal, amount: roundAmount(goal.amount * Math.min(2, factor)) } : goal,
  );
  const canCollect =
    factor > 1 && !brief.locked && brief.recipe.goals.includes('collect') && !goals.some(hasAmount) && goals.length < 3;
  const isFarOff = Math.max(factor, 1 / factor) >= COLOR_FACTOR;
  const recolored = withColorStep(level, factor > 1 ? 1 : -1, brief);
  const changes =
    recolored && (isFarOff || !(amountsDecide || canCollect))
      ? recolored
      : amountsDecide
        ? { goals: scaled }
        : canCollect && { goals: [...goals, ...collectGoals(byImportance(level).slice(0, 1), moveLimit)] };
  return changes ? { ...level, settings: { ...settings, ...changes } } : undefined;
}

function withColorStep(
  level: Match3Level,
  step: 1 | -1,
  { recipe }: Match3Brief,
): Pick<Match3Settings, 'weights'> | undefined {
  const { weights } = level.settings;
  const colors = byImportance(level);
  const [fewest, most] = recipe.colors;
  if (colors.length + step < fewest || colors.length + step > most) return undefined;
  const color = step > 0 ? colorNames.find((name) => weights[name] === 0) : colors.at(-1);
  return color && { weights: { ...weights, [color]: step > 0 ? weights[colors[0]] : 0 } };
}

/** The colours that spawn. Those that a goal or a piece names come first. */
function byImportance({ settings, planes }: Match3Level): ColorName[] {
  const uses = (color: ColorName): number =>
    4 * Number(settings.goals.some((goal) => goal.type === 'collect' && goal.color === color)) +
    2 * Number(settings.placed?.some((placed) => placed.color === color || placed.colors?.includes(color)) ?? false) +
    Number(Object.hasOwn(planes, 'pieces') && planes.pieces.cells.includes(colorNumber(color)));
  return spawningColors(settings).sort((a, b) => uses(b) - uses(a));
}
