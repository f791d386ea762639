import { clamp } from '../../../clamp.ts';
import { msg } from '../../../messages.ts';
import type { PackContext } from '../../../pack/context.ts';
import { stopsIn, type Knob } from '../../targeting.ts';
import { roundAmount } from '../generation/amounts.ts';
import { MAX_AMOUNT, type Goal, type Match3Level, type Match3Settings } from '../settings.ts';
import { describeAmount, list } from '../wording.ts';

/** Scales all amounts together, so the goals keep their balance. Null if every goal is to clear something. */
export function goalsKnob({ settings: { goals } }: Match3Level, context: PackContext): Knob<Match3Settings> | null {
  if (goals.every((goal) => amountOf(goal) === null)) return null;
  const largest = Math.max(...goals.map((goal) => amountOf(goal) ?? 0));
  // The largest amount gives the fine steps, so the others can stay round.
  const staysRound = (goal: Goal): boolean => amountOf(goal) !== largest && hasRoundAmount(goal);
  const goalsAt = (percent: number): Goal[] =>
    percent === 100 ? goals : goals.map((goal) => scaled(goal, percent, staysRound(goal)));
  const amountsAt = (percent: number): string => goalsAt(percent).map(amountOf).join();
  return {
    name: 'goals',
    label: msg('Goals, in % of current amount'),
    limits: [10, 1000],
    usual: [50, 200],
    byDefault: true,
    harder: 'higher',
    value: 100,
    stops(range) {
      // Of the percentages that give the same amounts, the nearest to 100 is set last.
      const furthestFirst = stopsIn(range).sort((a, b) => Math.abs(b - 100) - Math.abs(a - 100));
      return [...new Map(furthestFirst.map((percent) => [amountsAt(percent), percent])).values()];
    },
    isRound: (percent) => hasRoundAmount(goalsAt(percent)[goals.findIndex((goal) => amountOf(goal) === largest)]),
    turn: (level, percent) => ({ ...level, settings: { ...level.settings, goals: goalsAt(percent) } }),
    describe: ({ settings }) =>
      list(
        settings.goals.flatMap((goal) => {
          const amount = amountOf(goal);
          return amount === null ? [] : describeAmount(goal, amount, context);
        }),
      ),
  };
}

function amountOf(goal: Goal): number | null {
  return 'amount' in goal && goal.amount !== 'all' ? goal.amount : null;
}

function hasRoundAmount(goal: Goal): boolean {
  const amount = amountOf(goal);
  return amount === null || amount === roundAmount(amount);
}

/** A large amount never gets more than three digits that count. */
function scaled(goal: Goal, percent: number, staysRound: boolean): Goal {
  const amount = amountOf(goal);
  if (amount === null) return goal;
  if (staysRound) return { ...goal, amount: roundAmount((amount * percent) / 100) } as Goal;
  const step = 10 ** Math.max(0, Math.floor(Math.log10(amount / 50)));
  const rounded = Math.round((amount * percent) / 100 / step) * step;
  return { ...goal, amount: clamp(rounded, 1, MAX_AMOUNT) } as Goal;
}
