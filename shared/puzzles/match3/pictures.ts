import { msg, type Message } from '../../messages.ts';
import { colorNames, type ColorName } from './colors.ts';

export interface Match3Picture {
  id: string;
  label: Message;
  group: Message;
}

export const colorLabels: Record<ColorName, Message> = {
  red: msg('Red'),
  yellow: msg('Yellow'),
  green: msg('Green'),
  blue: msg('Blue'),
  purple: msg('Purple'),
  orange: msg('Orange'),
  cyan: msg('Cyan'),
  white: msg('White'),
};

const directionLabels = { down: msg('down'), left: msg('left'), up: msg('up'), right: msg('right') };

type Labels = Record<string, Message>;

function inGroup(group: Message, labels: Labels): Match3Picture[] {
  return Object.entries(labels).map(([name, label]) => ({ id: `match3/${name}`, label, group }));
}

function byColor(name: string, label: (color: Message) => Message): Labels {
  return Object.fromEntries(colorNames.map((color) => [`${name}-${color}`, label(colorLabels[color])]));
}

function byDirection(name: string, label: (direction: Message) => Message): Labels {
  return Object.fromEntries(Object.entries(directionLabels).map(([way, words]) => [`${name}-${way}`, label(words)]));
}

function byStage(name: string, piece: Message, stages: number): Labels {
  const label = (hits: number): Message =>
    msg('{piece}, {hits, plural, one {# hit} other {# hits}} left', { piece, hits });
  return Object.fromEntries(Array.from({ length: stages }, (_, index) => [`${name}-${index + 1}`, label(index + 1)]));
}

/** The pictures that suit a piece, a special or a collectable. */
export const piecePictureChoices: readonly Match3Picture[] = [
  ...inGroup(msg('Gems and specials'), {
    ...byColor('gem', (color) => msg('{color} gem', { color })),
    'gem-random': msg('Random gem'),
    'line-row': msg('Row gem'),
    'line-column': msg('Column gem'),
    bomb: msg('Bomb'),
    'color-gem': msg('Colour gem'),
    flyer: msg('Flyer'),
    timer: msg('Timed bomb'),
    spark: msg('Spark'),
  }),
  ...inGroup(msg('Obstacles'), {
    ...byStage('crate', msg('Crate'), 3),
    ...byStage('cabinet', msg('Cabinet'), 4),
    ...byStage('block', msg('Block'), 3),
    ...byColor('box', (color) => msg('{color} box', { color })),
    'box-random': msg('Random box'),
    ...byStage('egg', msg('Egg'), 2),
    stone: msg('Stone'),
    spreader: msg('Spreader'),
    honey: msg('Honey'),
    mailbox: msg('Mailbox'),
  }),
  ...inGroup(msg('Under, over and between'), {
    ...byStage('jelly', msg('Jelly'), 2),
    pad: msg('Grass'),
    ...byStage('ice', msg('Ice'), 3),
    lock: msg('Lock'),
    bubble: msg('Bubble'),
    ...byStage('wall', msg('Fence'), 2),
    wall: msg('Wall'),
  }),
  ...inGroup(msg('Things to collect'), {
    ingredient: msg('Ingredient'),
    letter: msg('Letter'),
    token: msg('Token'),
    balloon: msg('Balloon'),
    key: msg('Key'),
    coin: msg('Coin'),
    trophy: msg('Trophy'),
  }),
];

/** Every built-in picture. A pack can replace any of them. */
export const match3Pictures: readonly Match3Picture[] = [
  ...piecePictureChoices,
  ...inGroup(msg('Flow'), {
    spawner: msg('Spawner'),
    'spawner-table': msg('Spawner with a drop table'),
    exit: msg('Exit'),
    'portal-in': msg('Portal in'),
    'portal-out': msg('Portal out'),
    ...byDirection('fall', (direction) => msg('Fall {direction}', { direction })),
    ...byDirection('rails', (direction) => msg('Rails of a conveyor {direction}', { direction })),
    ...byDirection('conveyor', (direction) => msg('Conveyor {direction}', { direction })),
  }),
  ...inGroup(msg('Numbers and marks'), {
    ...Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`digit-${n}`, msg('Digit {n}', { n })])),
    badge: msg('Plate behind a number'),
    ...byColor('pip', (color) => msg('{color} mark', { color })),
  }),
  ...inGroup(msg('Brush icons'), {
    'icon-spawner': msg('Spawner brush'),
    'icon-spawner-table': msg('Drop table brush'),
    'icon-exit': msg('Exit brush'),
    'icon-portal-in': msg('Portal in brush'),
    'icon-portal-out': msg('Portal out brush'),
    ...byDirection('icon-fall', (direction) => msg('Fall {direction} brush', { direction })),
  }),
];
