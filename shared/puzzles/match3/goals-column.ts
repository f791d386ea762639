import { InputError } from '../../errors.ts';
import { inSeries } from '../../message-lists.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { findChoice, readChoice, readNumber, type Choice } from '../../typed-values.ts';
import { wholeNumbers, type RuleColumn } from '../listing.ts';
import { colorNames } from './colors.ts';
import { allPieces, exportIdOf, findPiece } from './definitions/lookup.ts';
import { withGoals } from './goals.ts';
import {
  asPieceGoal,
  boardGoalPieces,
  boardGoalTypes,
  MAX_AMOUNT,
  MAX_GOALS,
  type Goal,
  type Match3Settings,
} from './settings.ts';
import { nameOfGoal } from './wording.ts';

/** Something that a goal can be about, with an example goal for it. */
interface Subject extends Choice {
  goal: Goal;
}

/** A comma between thousands does not end a goal. */
const BETWEEN_GOALS = /[;\n、]|,(?!\d{3}(?!\d))/;
const AMOUNT_LAST = /^(\D*[^\d\s:=×])[\s:=×]*(\d[\d,. ]*)$/;
const AMOUNT_FIRST = /^(\d[\d,.]*)[\s×]+(.+)$/;

/** Goals as text, such as "red 20; crate; score 10000". A piece without an amount must be cleared altogether. */
export function goalsColumn(context: PackContext): RuleColumn<Match3Settings> {
  const goals: Goal[] = [
    { type: 'score', amount: 1 },
    ...colorNames.map((color): Goal => ({ type: 'collect', color, amount: 1 })),
    ...allPieces(context).map(({ uid }): Goal => ({ type: 'piece', piece: uid, amount: 'all' })),
  ];
  const subjectOf = (goal: Goal): Subject => ({
    value: wordFor(goal, context),
    label: nameOfGoal(goal, context),
    goal,
  });
  const known = [...goals.map(subjectOf), ...boardGoalTypes.map((type) => ({ ...subjectOf({ type }), value: type }))];
  const shown = (goal: Goal): Localizable => {
    const [name, amount] = [nameOfGoal(goal, context), amountOf(goal)];
    return amount === undefined ? name : msg('{name} {amount}', { name, amount: String(amount) });
  };
  return {
    name: 'goals',
    label: msg('Goals'),
    type: 'list',
    read: ({ settings }) =>
      settings.goals.map((goal) => `${wordFor(goal, context)} ${amountOf(goal) ?? ''}`.trim()).join('; '),
    show: ({ settings }) => (settings.goals.length > 0 ? inSeries(settings.goals.map(shown)) : ''),
    write({ settings }, text) {
      const parts = text
        .normalize('NFKC')
        .split(BETWEEN_GOALS)
        .map((part) => part.trim())
        .filter(Boolean);
      if (parts.length > MAX_GOALS) throw new InputError(msg('a level has at most {most} goals', { most: MAX_GOALS }));
      // If two pieces have the same name, the one in this level is chosen.
      const subjects = [...settings.goals.map(subjectOf), ...known];
      return withGoals(
        settings,
        parts.map((part) => readGoal(part, subjects)),
      );
    },
  };
}

function wordFor(goal: Goal, context: PackContext): string {
  if (goal.type === 'score') return goal.type;
  if (goal.type === 'collect') return goal.color;
  const id = asPieceGoal(goal)?.piece ?? '';
  const piece = findPiece(id, context);
  return piece ? exportIdOf(piece) : id;
}

function amountOf(goal: Goal): number | undefined {
  return 'amount' in goal && goal.amount !== 'all' ? goal.amount : undefined;
}

function readGoal(text: string, subjects: readonly Subject[]): Goal {
  const [name, digits] = splitGoal(text, subjects);
  const { goal } = readChoice(name, subjects);
  const amount = digits === undefined ? undefined : readNumber(digits, wholeNumbers(1, MAX_AMOUNT));
  if (goal.type === 'score' || goal.type === 'collect') {
    if (amount === undefined) throw new InputError(msg('"{name}" needs an amount, as in "{name} 20"', { name }));
    return { ...goal, amount };
  }
  const piece = goal.type === 'piece' ? goal.piece : boardGoalPieces[goal.type];
  const type = boardGoalTypes.find((each) => boardGoalPieces[each] === piece);
  return type && amount === undefined ? { type } : { type: 'piece', piece, amount: amount ?? 'all' };
}

/** A piece's name may end in a number, as "Ice 2" does. */
function splitGoal(text: string, subjects: readonly Subject[]): [name: string, amount?: string] {
  if (findChoice(text, subjects)) return [text];
  const words = text.split(' ');
  const [head, last] = [words.slice(0, -1).join(' '), words[words.length - 1]];
  if (/^\d/.test(last) && findChoice(head, subjects)) return [head, last];
  const [, name, amount] = AMOUNT_LAST.exec(text) ?? [];
  if (name) return [name, amount];
  const [, count, counted] = AMOUNT_FIRST.exec(text) ?? [];
  return counted ? [counted, count] : [text.replace(/^all | all$/i, '')];
}
