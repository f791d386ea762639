import { msg, translate, type Localizable, type Message } from '../../../../shared/messages.ts';
import type {
  BlastShape,
  Effect,
  EffectOf,
  TriggerTime,
} from '../../../../shared/puzzles/match3/definitions/effects.ts';
import type { PalettePart } from '../../../../shared/puzzles/match3/definitions/palette.ts';
import type { Place } from '../../../../shared/puzzles/match3/definitions/piece.ts';
import type { Option } from '../../../ui/fields.tsx';

/** The choices of a select, in the table's order. */
export function optionsOf<Value extends string>(labels: Record<Value, Localizable>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: translate(labels[value]) }));
}

export const placeLabels: Record<Place, Message> = {
  cell: msg('In the cell'),
  under: msg('Under a gem'),
  over: msg('Over a gem'),
  side: msg('Between cells'),
  collectable: msg('Collectable'),
};

export const placeHelp: Record<Place, Message> = {
  cell: msg('It takes the place of a gem, as a crate does.'),
  under: msg('Gems move over it, as they do over jelly.'),
  over: msg('It covers what is in the cell, as a lock does.'),
  side: msg('It stands on the side between two cells, as a wall does.'),
  collectable: msg('It is never on the board. Other pieces give it, and a goal can count it.'),
};

export const triggerLabels: Record<TriggerTime, Message> = {
  hit: msg('When it is hit'),
  destroyed: msg('When it is destroyed'),
  moves: msg('Every few moves'),
  countdown: msg('When its countdown ends'),
  unhit: msg('After a move that hit none of its kind'),
  exit: msg('When it reaches an exit'),
};

export const effectLabels: Record<Effect['type'], Message> = {
  blast: msg('Blast'),
  fly: msg('Fly and blast'),
  become: msg('Become'),
  give: msg('Give'),
  spawn: msg('Spawn'),
  spread: msg('Spread'),
  convert: msg('Convert gems'),
  heal: msg('Regain a hit'),
  recolor: msg('Change colour'),
  moves: msg('Add moves'),
  points: msg('Add points'),
  lose: msg('Lose the game'),
};

export const effectHelp: Record<Effect['type'], Message> = {
  blast: msg('Hits every cell of a shape around it.'),
  fly: msg('Flies to another cell, and blasts a shape there.'),
  become: msg('Turns into another piece, which keeps its colour.'),
  give: msg('Counts as collected, for the goals.'),
  spawn: msg('Puts new pieces on plain gems.'),
  spread: msg('Copies itself onto a neighbouring cell.'),
  convert: msg('The plain gems of its colour become these pieces, in turn.'),
  heal: msg('Gains a hit, up to its full number.'),
  recolor: msg('Takes the next of the level’s colours.'),
  moves: msg('A number below zero takes moves away.'),
  points: msg('Adds to the score.'),
  lose: msg('The game ends at once.'),
};

export const shapeLabels: Record<BlastShape, Message> = {
  cell: msg('One cell'),
  plus: msg('The cells beside it'),
  bomb: msg('3×3 cells'),
  'big-bomb': msg('5×5 cells'),
  row: msg('A row'),
  column: msg('A column'),
  cross: msg('A row and a column'),
  'wide-row': msg('Three rows'),
  'wide-column': msg('Three columns'),
  'wide-cross': msg('Three rows and three columns'),
  diagonals: msg('Both diagonals'),
  color: msg('Every gem of a colour'),
  board: msg('The whole board'),
  drawn: msg('A drawn shape'),
};

export const targetLabels: Record<EffectOf<'fly'>['to'], Message> = {
  goal: msg('To a goal'),
  obstacle: msg('To an obstacle'),
  gem: msg('To any gem'),
};

export const partLabels: Record<PalettePart, Message> = {
  specials: msg('Specials'),
  jelly: msg('Jelly'),
  crate: msg('Crates'),
  lock: msg('Locks'),
  stone: msg('Stone'),
  spreader: msg('Spreaders'),
  spawner: msg('Spawners'),
  ingredient: msg('Ingredients'),
  exit: msg('Exits'),
  portals: msg('Portals'),
  fall: msg('Fall directions'),
  conveyor: msg('Conveyors'),
};
