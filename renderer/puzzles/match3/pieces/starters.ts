import { msg, translate, type Message } from '../../../../shared/messages.ts';
import type { Definition } from '../../../../shared/pack/model.ts';
import { defineDropTable } from '../../../../shared/puzzles/match3/definitions/drop-table.ts';
import type { Effect } from '../../../../shared/puzzles/match3/definitions/effects.ts';
import { definePiece } from '../../../../shared/puzzles/match3/definitions/piece.ts';

/** Something to invent a definition from. */
export interface Starter {
  label: Message;
  description: Message;
  create(uid: string): Definition;
}

function piece(label: Message, description: Message, data: Parameters<typeof definePiece>[2]): Starter {
  return { label, description, create: (uid) => definePiece(uid, translate(label), data) };
}

export const starters: readonly Starter[] = [
  piece(msg('New piece'), msg('An obstacle, a cover, or anything else.'), {
    pictures: ['match3/block-1', 'match3/block-2', 'match3/block-3'],
    stopsGems: true,
    hits: 3,
    hitBy: { beside: true, blast: true },
  }),
  piece(msg('New special'), msg('A pattern makes it, and it clears a shape.'), {
    pictures: ['match3/spark'],
    falls: true,
    swaps: true,
    matches: true,
    hitBy: { match: true, blast: true },
    points: 'gem',
    triggers: [{ when: 'destroyed', effects: [{ type: 'blast', shape: 'diagonals' }] }],
    special: { patterns: [['##', '##']], group: 4 },
  }),
  piece(msg('New collectable'), msg('Pieces give it, and a goal counts it.'), {
    pictures: ['match3/coin'],
    place: 'collectable',
  }),
  {
    label: msg('New drop table'),
    description: msg('What a spawner drops, and how many.'),
    create: (uid) => defineDropTable(uid, translate(msg('New drop table')), [{ piece: 'gem', weight: 10 }]),
  },
];

/** An effect as it is first added. One that gives starts with `collectable`. */
export function newEffect(type: Effect['type'], collectable: string): Effect {
  switch (type) {
    case 'become':
      return { type, piece: 'gem' };
    case 'blast':
      return { type, shape: 'bomb' };
    case 'fly':
      return { type, to: 'goal', count: 1, shape: 'cell' };
    case 'give':
      return { type, piece: collectable, count: 1 };
    case 'spawn':
      return { type, piece: 'bomb', count: 1, where: 'beside' };
    case 'convert':
      return { type, pieces: ['bomb'] };
    case 'moves':
      return { type, amount: 3 };
    case 'points':
      return { type, amount: 500 };
    default:
      return { type };
  }
}
