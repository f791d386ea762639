import { english, msg, type Message } from '../../../messages.ts';
import type { BlastShape, Effect } from './effects.ts';
import { ANY_GEM, ANY_SPECIAL, builtInIds, type BuiltInId } from './ids.ts';
import { definePiece, type PieceDefinition } from './piece.ts';

export const builtInNames: Record<BuiltInId, Message> = {
  gem: msg('Gem'),
  'row-gem': msg('Row gem'),
  'column-gem': msg('Column gem'),
  bomb: msg('Bomb'),
  'color-gem': msg('Colour gem'),
  ingredient: msg('Ingredient'),
  spreader: msg('Spreader'),
  crate: msg('Crate'),
  stone: msg('Stone'),
  jelly: msg('Jelly'),
  lock: msg('Lock'),
};

type Fields = Parameters<typeof definePiece>[2];

const blast = (shape: BlastShape): Effect[] => [{ type: 'blast', shape }];
const clears = (shape: BlastShape): Fields['triggers'] => [{ when: 'destroyed', effects: blast(shape) }];
const lineGems = ['row-gem', 'column-gem'];
const linePairs = [
  { with: lineGems, effects: blast('cross') },
  { with: ['bomb'], effects: blast('wide-cross') },
];

const gem: Fields = { falls: true, swaps: true, matches: true, hitBy: { match: true, blast: true }, points: 'gem' };
const block: Fields = { stopsGems: true, hitBy: { beside: true, blast: true } };

// prettier-ignore
const fields: Record<BuiltInId, Fields> = {
  gem,
  'row-gem': {
    ...gem,
    pictures: ['match3/line-row'],
    triggers: clears('row'),
    special: { patterns: [['#', '#', '#', '#']], turns: false, group: 5, pairs: linePairs },
  },
  'column-gem': {
    ...gem,
    pictures: ['match3/line-column'],
    triggers: clears('column'),
    special: { patterns: [['####']], turns: false, group: 6, pairs: linePairs },
  },
  bomb: {
    ...gem,
    pictures: ['match3/bomb'],
    triggers: clears('bomb'),
    special: {
      patterns: [['#..', '#..', '###'], ['###', '.#.', '.#.'], ['.#.', '###', '.#.']],
      group: 7,
      pairs: [{ with: ['bomb'], effects: blast('big-bomb') }, { with: lineGems, effects: blast('wide-cross') }],
    },
  },
  'color-gem': {
    ...gem,
    matches: false,
    hitBy: { blast: true },
    pictures: ['match3/color-gem'],
    triggers: clears('color'),
    special: {
      patterns: [['#####']],
      group: 9,
      pairs: [
        { with: ['color-gem'], effects: blast('board') },
        { with: lineGems, keepsPartner: true, effects: [{ type: 'convert', pieces: lineGems }, ...blast('color')] },
        { with: [ANY_SPECIAL], keepsPartner: true, effects: [{ type: 'convert', pieces: [] }, ...blast('color')] },
        { with: [ANY_GEM], keepsPartner: true, effects: blast('color') },
      ],
    },
  },
  ingredient: { pictures: ['match3/ingredient'], falls: true, swaps: true, triggers: [{ when: 'exit', effects: [] }] },
  spreader: {
    ...block,
    pictures: ['match3/spreader'],
    triggers: [{ when: 'unhit', who: 'one', effects: [{ type: 'spread' }] }],
  },
  crate: { ...block, pictures: ['match3/crate-1', 'match3/crate-2', 'match3/crate-3'], hits: 3 },
  stone: { pictures: ['match3/stone'], stopsGems: true },
  jelly: {
    place: 'under',
    pictures: ['match3/jelly-1', 'match3/jelly-2'],
    hitBy: { match: true, blast: true },
    hits: 2,
    countsHits: true,
  },
  lock: { place: 'over', pictures: ['match3/lock'], matches: true, holds: true, hitBy: { match: true, blast: true } },
};

export const builtInPieces: readonly PieceDefinition[] = builtInIds.map((id) =>
  definePiece(id, english(builtInNames[id]), { ...fields[id], exportId: id }),
);

/** The specials that matches make, unless a level lists its own. Of two patterns of one size, the earlier wins. */
export const usualSpecials: readonly string[] = ['color-gem', 'bomb', 'column-gem', 'row-gem'];
