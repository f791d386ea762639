import { withGoal, withGoals } from '../../../shared/puzzles/match3/goals.ts';
import {
  MAX_GOALS,
  asPieceGoal,
  boardGoalPieces,
  boardGoalTypes,
  type Goal,
  type Match3Settings,
} from '../../../shared/puzzles/match3/settings.ts';

/** One goal of the selected levels. */
export interface GoalRow {
  key: string;
  /** That goal in each level that has it. */
  goals: Goal[];
}

/** What a goal is about, whatever its amount. */
export function subjectOf(goal: Goal): string {
  if (goal.type === 'collect') return `color ${goal.color}`;
  return goal.type === 'score' ? goal.type : `piece ${asPieceGoal(goal)?.piece}`;
}

export function amountOf(goal: Goal): number | 'all' {
  return 'amount' in goal ? goal.amount : 'all';
}

/** Only a piece goal can ask for "all". A built-in piece then gets the goal's short form, which exports keep. */
export function withAmount(goal: Goal, amount: number | 'all'): Goal {
  const piece = asPieceGoal(goal)?.piece;
  if (piece === undefined) return amount === 'all' ? goal : ({ ...goal, amount } as Goal);
  const type = boardGoalTypes.find((each) => boardGoalPieces[each] === piece);
  return type && amount === 'all' ? { type } : { type: 'piece', piece, amount };
}

/** The goals of all these levels, in the order that they are first met. */
export function goalRows(levels: readonly Match3Settings[]): GoalRow[] {
  const rows = new Map<string, Goal[]>();
  for (const { goals } of levels) {
    keysOf(goals).forEach((key, index) => {
      const row = rows.get(key) ?? [];
      row.push(goals[index]);
      rows.set(key, row);
    });
  }
  return [...rows].map(([key, goals]) => ({ key, goals }));
}

/**
 * A level that has a goal about the same thing keeps its own. When several levels are selected, none loses a goal, as
 * the designer may not see it.
 */
export function withAddedGoal(settings: Match3Settings, goal: Goal, isOneOfMany = false): Match3Settings {
  const { goals } = settings;
  if (goals.some((own) => subjectOf(own) === subjectOf(goal)) || goals.length >= MAX_GOALS) return settings;
  return isOneOfMany ? withGoals(settings, [...goals, goal]) : withGoal(settings, goal);
}

/** Changes the goal of one row, or removes it for null. A level without it stays as it is. */
export function withRowChanged(
  settings: Match3Settings,
  key: string,
  change: (own: Goal) => Goal | null,
): Match3Settings {
  const keys = keysOf(settings.goals);
  if (!keys.includes(key)) return settings;
  return withGoals(
    settings,
    settings.goals.flatMap((goal, index) => (keys[index] === key ? (change(goal) ?? []) : goal)),
  );
}

/** A level may have two goals about one thing, so they are numbered. */
function keysOf(goals: readonly Goal[]): string[] {
  const subjects = goals.map(subjectOf);
  return subjects.map(
    (subject, index) => `${subject} ${subjects.slice(0, index).filter((other) => other === subject).length}`,
  );
}
