import { msg, type Message } from '../../../messages.ts';
import type { Definition } from '../../../pack/model.ts';
import { colorNames } from '../colors.ts';
import { defineDropTable } from './drop-table.ts';
import type { BlastShape, Effect } from './effects.ts';
import { ANY_GEM } from './ids.ts';
import { definePiece } from './piece.ts';

/** A definition that a pack can take as its own, and then change. */
export interface ReadyMade {
  label: Message;
  description: Message;
  /** Its uid is the same in every pack, so two designers who add it add the same thing. */
  definition: Definition;
}

function piece(id: string, label: Message, description: Message, data: Parameters<typeof definePiece>[2]): ReadyMade {
  return { label, description, definition: definePiece(`ready-${id}`, label.id, { ...data, exportId: id }) };
}

function table(
  id: string,
  label: Message,
  description: Message,
  drops: Parameters<typeof defineDropTable>[2],
): ReadyMade {
  return { label, description, definition: defineDropTable(`ready-${id}`, label.id, drops) };
}

const stages = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `match3/${name}-${index + 1}`);

const flight = (shape: BlastShape, count = 1): Effect[] => [
  { type: 'blast', shape: 'plus' },
  { type: 'fly', to: 'goal', count, shape },
];

export const readyMade: readonly ReadyMade[] = [
  piece('flyer', msg('Flyer'), msg('Made by a 2×2 match. Tap or swap it, and it flies to a goal.'), {
    pictures: ['match3/flyer'],
    falls: true,
    swaps: true,
    hitBy: { blast: true },
    points: 'gem',
    triggers: [{ when: 'destroyed', effects: flight('cell') }],
    special: {
      patterns: [['##', '##']],
      group: 4,
      tap: true,
      pairs: [
        { with: ['ready-flyer'], effects: flight('cell', 3) },
        { with: ['row-gem'], effects: flight('row') },
        { with: ['column-gem'], effects: flight('column') },
        { with: ['bomb'], effects: flight('bomb') },
        { with: [ANY_GEM], keepsPartner: true, effects: flight('cell') },
      ],
    },
  }),
  piece('cabinet', msg('Cabinet'), msg('Fills 2×2 cells, and takes four hits from any side.'), {
    pictures: stages('cabinet', 4),
    width: 2,
    height: 2,
    stopsGems: true,
    hitBy: { beside: true, blast: true },
    hits: 4,
  }),
  piece('ice', msg('Ice'), msg('Holds a gem until matches with that gem break it.'), {
    pictures: stages('ice', 3),
    place: 'over',
    matches: true,
    holds: true,
    hitBy: { match: true, blast: true },
    hits: 2,
  }),
  piece('mailbox', msg('Mailbox'), msg('Gives a letter for each match beside it, and never breaks.'), {
    pictures: ['match3/mailbox'],
    stopsGems: true,
    hitBy: { beside: true, blast: true },
    hits: 0,
    triggers: [{ when: 'hit', effects: [{ type: 'give', piece: 'ready-letter', count: 1 }] }],
  }),
  piece('letter', msg('Letter'), msg('A collectable, which a mailbox gives.'), {
    pictures: ['match3/letter'],
    place: 'collectable',
  }),
  piece('color-box', msg('Colour box'), msg('Only a match of its own colour breaks it.'), {
    colorPictures: Object.fromEntries(colorNames.map((color) => [color, `match3/box-${color}`])),
    color: 'red',
    stopsGems: true,
    hitBy: { beside: true, color: 'own' },
  }),
  piece('timed-bomb', msg('Timed bomb'), msg('A gem that loses the game unless it is cleared in time.'), {
    pictures: ['match3/timer'],
    falls: true,
    swaps: true,
    matches: true,
    hitBy: { match: true, blast: true },
    countdown: 12,
    triggers: [{ when: 'countdown', effects: [{ type: 'lose' }] }],
  }),
  piece('wall', msg('Wall'), msg('Stands between two cells. Gems neither fall nor swap across it.'), {
    pictures: ['match3/wall'],
    place: 'side',
    stopsGems: true,
  }),
  table('ingredient-drops', msg('Ingredient drops'), msg('A spawner that keeps one or two ingredients on the board.'), [
    { piece: 'gem', weight: 20 },
    { piece: 'ingredient', weight: 1, least: 1, most: 2 },
  ]),
  table('bomb-drops', msg('Timed bomb drops'), msg('A spawner that now and then drops a timed bomb.'), [
    { piece: 'gem', weight: 12 },
    { piece: 'ready-timed-bomb', weight: 1, least: 1, most: 3 },
  ]),
];
