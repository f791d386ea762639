import { count } from '../../words.ts';
import type { Board } from './engine/board.ts';
import { pieceFields, type Piece } from './piece.ts';
import type { Goal } from './settings.ts';

/** "red bomb", "2-hit crate". */
export function describePiece(piece: Piece): string {
  const { type, color, hits } = pieceFields(piece);
  const name = type === 'color-gem' ? 'colour gem' : type.replace('-', ' ');
  return [hits && `${hits}-hit`, color, name].filter(Boolean).join(' ');
}

/** "Red gem, locked, on jelly". */
export function describeCell({ layout, pieces, locks, jelly }: Board, cell: number): string {
  const parts = [
    describePiece(pieces[cell]),
    locks[cell] && 'locked',
    jelly[cell] && (jelly[cell] > 1 ? 'on double jelly' : 'on jelly'),
    layout.exits[cell] && 'at an exit',
  ];
  return capitalize(parts.filter(Boolean).join(', '));
}

/** "Jelly", "Red". */
export function nameOfGoal(goal: Goal): string {
  if (goal.type === 'score') return 'Points';
  return capitalize(goal.type === 'collect' ? goal.color : goal.type);
}

export function capitalize(words: string): string {
  return words[0].toUpperCase() + words.slice(1);
}

/** "Clear the jelly". */
export function describeGoal(goal: Goal): string {
  switch (goal.type) {
    case 'score':
      return `Score ${count(goal.amount, 'point')}`;
    case 'collect':
      return `Collect ${count(goal.amount, `${goal.color} gem`)}`;
    case 'jelly':
      return 'Clear the jelly';
    case 'crates':
      return 'Break the crates';
    case 'spreaders':
      return 'Clear the spreaders';
    case 'ingredients':
      return 'Deliver the ingredients';
  }
}

const units = {
  score: 'point',
  jelly: 'jelly layer',
  crates: 'crate',
  spreaders: 'spreader',
  ingredients: 'ingredient',
};

/** "3 jelly layers". */
export function describeAmount(goal: Goal, amount: number): string {
  return count(amount, goal.type === 'collect' ? `${goal.color} gem` : units[goal.type]);
}

/** "a, b and c". */
export function list(phrases: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(phrases);
}
