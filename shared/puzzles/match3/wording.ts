import { msg, type Localizable, type Message } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Cell } from '../contract.ts';
import { builtInPiece, kindOfPiece, pieceFields } from './catalogue.ts';
import type { ColorName } from './colors.ts';
import { findPiece, nameOf } from './definitions/lookup.ts';
import type { Board } from './engine/board.ts';
import { indexOf } from './engine/cells.ts';
import { sidesOf } from './engine/sides.ts';
import { colorLabels } from './pictures.ts';
import { BLANK, EMPTY, type Piece } from './piece.ts';
import { boardGoalPieces, boardGoalTypes, type BoardGoalType, type Goal } from './settings.ts';

/** For the middle of a sentence. */
export const colorWords: Record<ColorName, Message> = {
  red: msg('red'),
  yellow: msg('yellow'),
  green: msg('green'),
  blue: msg('blue'),
  purple: msg('purple'),
  orange: msg('orange'),
  cyan: msg('cyan'),
  white: msg('white'),
};

const pieceWords: Partial<Record<string, Message>> = {
  gem: msg('gem'),
  'row-gem': msg('row gem'),
  'column-gem': msg('column gem'),
  bomb: msg('bomb'),
  'color-gem': msg('colour gem'),
};

export function nameOfPiece(id: string, context: PackContext): Localizable {
  const definition = findPiece(id, context);
  return definition ? nameOf(definition) : msg('Missing piece');
}

/** The same, for the middle of a sentence. */
export function wordForPiece(id: string, context: PackContext): Localizable {
  return pieceWords[id] ?? nameOfPiece(id, context);
}

const lyingWords = new Map<Piece, Message>([
  [builtInPiece({ piece: 'lock' }), msg('locked')],
  [builtInPiece({ piece: 'jelly', hits: 1 }), msg('on jelly')],
  [builtInPiece({ piece: 'jelly', hits: 2 }), msg('on double jelly')],
]);

/** "Red gem, locked, on jelly". */
export function describeCell(board: Board, [x, y]: Cell): Message {
  const { layout, pieces } = board;
  const cell = indexOf(layout, x, y);
  const lying = (slot: number, words: (piece: Localizable) => Message): Message[] =>
    pieces[slot] === EMPTY ? [] : [lyingWords.get(pieces[slot]) ?? words(describePiece(board, pieces[slot]))];
  const sides = [
    (piece: Localizable) => msg('{piece} above', { piece }),
    (piece: Localizable) => msg('{piece} on the left', { piece }),
    (piece: Localizable) => msg('{piece} on the right', { piece }),
    (piece: Localizable) => msg('{piece} below', { piece }),
  ];
  const parts = [
    describePiece(board, pieces[cell]),
    ...lying(layout.over + cell, (piece) => msg('under {piece}', { piece })),
    ...lying(layout.under + cell, (piece) => msg('on {piece}', { piece })),
    ...(layout.hasSides ? sidesOf(layout, cell).flatMap((slot, index) => lying(slot, sides[index])) : []),
    ...(layout.exits[cell] ? [msg('at an exit')] : []),
  ];
  return msg('{parts}', { parts });
}

/** "Red bomb", "Crate with 2 hits left". */
function describePiece({ layout }: Board, piece: Piece): Localizable {
  if (piece === EMPTY || piece === BLANK) return piece === EMPTY ? msg('Empty') : msg('Blank');
  const { definition } = kindOfPiece(layout.catalogue, piece);
  const { color, hits = 1, countdown } = pieceFields(layout.catalogue, piece);
  let words = nameOf(definition);
  if (color)
    words = msg('{color} {piece}', { color: colorLabels[color], piece: wordForPiece(definition.uid, layout.context) });
  if (hits > 1) words = msg('{piece} with {hits, number} hits left', { piece: words, hits });
  return countdown
    ? msg('{piece}, {countdown, plural, one {# move} other {# moves}} to go', { piece: words, countdown })
    : words;
}

/** "Crate", "Red". The pack's own pieces have no plural, so no piece is named by one. */
export function nameOfGoal(goal: Goal, context: PackContext): Localizable {
  if (goal.type === 'score') return msg('Points');
  if (goal.type === 'collect') return colorLabels[goal.color];
  return nameOfPiece(goal.type === 'piece' ? goal.piece : boardGoalPieces[goal.type], context);
}

const clearingGoals: Record<BoardGoalType, Message> = {
  jelly: msg('Clear the jelly'),
  crates: msg('Break the crates'),
  spreaders: msg('Clear the spreaders'),
  ingredients: msg('Deliver the ingredients'),
};

/** "Clear the jelly". */
export function describeGoal(goal: Goal, context: PackContext): Message {
  if (goal.type === 'score') return msg('Score {points}', { points: describeAmount(goal, goal.amount, context) });
  if (goal.type !== 'collect' && goal.type !== 'piece') return clearingGoals[goal.type];
  if (goal.amount === 'all') return msg('Clear every {piece}', { piece: nameOfGoal(goal, context) });
  return msg('Collect {things}', { things: describeAmount(goal, goal.amount, context) });
}

/** "3 jelly layers". */
export function describeAmount(goal: Goal, amount: number, context: PackContext): Message {
  switch (goal.type) {
    case 'score':
      return msg('{amount, plural, one {# point} other {# points}}', { amount });
    case 'collect':
      return describeGems(goal.color, amount);
    case 'jelly':
      return msg('{amount, plural, one {# jelly layer} other {# jelly layers}}', { amount });
    case 'crates':
      return msg('{amount, plural, one {# crate} other {# crates}}', { amount });
    case 'spreaders':
      return msg('{amount, plural, one {# spreader} other {# spreaders}}', { amount });
    case 'ingredients':
      return msg('{amount, plural, one {# ingredient} other {# ingredients}}', { amount });
    case 'piece': {
      const type = boardGoalTypes.find((each) => boardGoalPieces[each] === goal.piece);
      if (type) return describeAmount({ type }, amount, context);
      return msg('{amount, number} × {piece}', { amount, piece: nameOfPiece(goal.piece, context) });
    }
  }
}

export function describeGems(color: ColorName, amount: number): Message {
  return msg('{amount, plural, one {# {color} gem} other {# {color} gems}}', { amount, color: colorWords[color] });
}

/** "a, b and c". */
export function list(phrases: readonly Localizable[]): Localizable {
  const last = phrases.at(-1) ?? '';
  return phrases.length > 1 ? msg('{first} and {last}', { first: phrases.slice(0, -1), last }) : last;
}
