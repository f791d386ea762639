import { deepEqual } from 'fast-equals';
import { msg, translate, type Message } from '../../../../shared/messages.ts';
import type { Definition } from '../../../../shared/pack/model.ts';
import { defineDropTable } from '../../../../shared/puzzles/match3/definitions/drop-table.ts';
import type { Effect } from '../../../../shared/puzzles/match3/definitions/effects.ts';
import {
  definePiece,
  pieceSchema,
  type PieceData,
  type Place,
} from '../../../../shared/puzzles/match3/definitions/piece.ts';

/** A starting point for a new definition. */
export interface Starter {
  label: Message;
  description: Message;
  create(uid: string): Definition;
}

function piece(label: Message, description: Message, data: Parameters<typeof definePiece>[2]): Starter {
  return { label, description, create: (uid) => definePiece(uid, translate(label), data) };
}

const beside = { beside: true, blast: true };
const onIt = { match: true, blast: true };

/** A plain piece for each place. */
const usualIn: Record<Place, Parameters<typeof definePiece>[2]> = {
  cell: { pictures: ['match3/block-1', 'match3/block-2', 'match3/block-3'], hits: 3, stopsGems: true, hitBy: beside },
  under: { place: 'under', pictures: ['match3/pad'], hitBy: onIt },
  over: { place: 'over', pictures: ['match3/bubble'], matches: true, holds: true, hitBy: onIt },
  side: { place: 'side', pictures: ['match3/wall-1', 'match3/wall-2'], hits: 2, stopsGems: true, hitBy: beside },
  collectable: { place: 'collectable', pictures: ['match3/coin'] },
};

export function hasStarterPictures({ pictures }: PieceData): boolean {
  return Object.values(usualIn).some((usual) => deepEqual(usual.pictures, pictures));
}

/**
 * The piece on another layer. Until it has its own pictures, fields that the designer has not set take that layer's
 * defaults.
 */
export function movedTo(data: PieceData, place: Place): PieceData {
  const [from, to] = [data.place, place].map((each) => pieceSchema.parse(usualIn[each]));
  if (!deepEqual(data.pictures, from.pictures)) return { ...data, place };
  const untouched = (Object.keys(to) as (keyof PieceData)[]).filter((key) => deepEqual(data[key], from[key]));
  return { ...data, ...Object.fromEntries(untouched.map((key) => [key, to[key]])) };
}

export const starters: readonly Starter[] = [
  piece(msg('New piece'), msg('An obstacle, a cover, or anything else.'), usualIn.cell),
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
  piece(msg('New collectable'), msg('Pieces give it, and a goal counts it.'), usualIn.collectable),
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
