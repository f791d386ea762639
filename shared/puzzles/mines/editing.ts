import { spriteTile } from '../../draw/scene.ts';
import { InputError } from '../../errors.ts';
import { createGrid, pointAt, type Point, type Size } from '../../grid/grid.ts';
import { boundsOf } from '../../grid/rect.ts';
import { msg, type Message } from '../../messages.ts';
import type { Brush } from '../../pack/brush.ts';
import type { Editing } from '../../pack/kind.ts';
import type { LevelEdit } from '../../pack/level-edit.ts';
import { maskBrushes, pieceBrush } from '../board/brushes.ts';
import { boardEditing } from '../board/editing.ts';
import { MASK, maskOf } from '../board/mask.ts';
import { minesArt } from './art.ts';
import { deal } from './deal.ts';
import { createField, mostCentral } from './field.ts';
import { isPainted, markedCells, MINES, START, type MinesLevel, type MinesSettings } from './level.ts';

export interface Preset extends Size {
  label: Message;
  mineCount: number;
}

export const presets: readonly Preset[] = [
  { label: msg('Small'), width: 9, height: 9, mineCount: 10 },
  { label: msg('Medium'), width: 16, height: 16, mineCount: 48 },
  { label: msg('Large'), width: 24, height: 24, mineCount: 96 },
  { label: msg('Beginner'), width: 9, height: 9, mineCount: 10 },
  { label: msg('Intermediate'), width: 16, height: 16, mineCount: 40 },
  { label: msg('Expert'), width: 30, height: 16, mineCount: 99 },
];

const group = msg('Mines');
const mineBrush = pieceBrush({
  id: 'mine',
  label: msg('Mine'),
  group,
  icon: spriteTile(minesArt.mine),
  plane: MINES,
  value: 1,
});
const startBrush: Brush = {
  ...pieceBrush({
    id: 'start',
    label: msg('Start cell'),
    group,
    icon: spriteTile(minesArt.start),
    plane: START,
    value: 1,
  }),
  single: true,
  paint: moveStart,
};

export const minesEditing: Editing<MinesSettings> = {
  ...boardEditing,
  brushes(level, { art }) {
    const disabled = isPainted(level) ? undefined : msg('Mines are laid at random. Choose Painted in the inspector.');
    return [...maskBrushes(level, art), { ...mineBrush, disabled }, { ...startBrush, disabled }];
  },
};

export function moveStart(edit: LevelEdit, { x, y }: Point): void {
  for (const cell of markedCells(edit.level, START)) {
    const old = pointAt(edit.level, cell);
    edit.set(START, old.x, old.y, 0);
  }
  edit.set(MASK, x, y, 1);
  edit.set(START, x, y, 1);
}

/** Replaces the board with a full rectangle of random mines. */
export function applyPreset(edit: LevelEdit<MinesSettings>, { width, height, mineCount }: Preset): void {
  const settings: MinesSettings = { ...edit.level.settings, layout: 'random', mineCount };
  edit.update({ width, height, settings, planes: { [MASK]: createGrid(width, height, 1) } });
}

/** A layout and its start cell, as plain data. */
export interface Deal {
  mines: Uint8Array;
  start: number;
}

/** The deal of the level's random rules for its own seed. It can take seconds. */
export function findDeal(level: MinesLevel): Deal {
  const field = createField(maskOf(level));
  const start = mostCentral(field, field.land);
  const layout = level.settings.mineCount < field.land.length ? deal(field, level.settings, start, level.seed) : null;
  if (!layout) throw new InputError(msg('No such board was found. Try fewer mines.'), [level.name]);
  return { mines: layout.mines, start };
}

/** Makes a deal the level's painted layout, to be edited further. */
export function paintDeal(edit: LevelEdit<MinesSettings>, { mines, start }: Deal): void {
  const { level } = edit;
  edit.update({ settings: { ...level.settings, layout: 'painted' } });
  edit.write(MINES, boundsOf(level), ({ cells }) => cells.set(mines));
  moveStart(edit, pointAt(level, start));
}

/** The level with painted mines. A random one gets the deal of its seed, unless it has no room for its mines. */
export function withDeal(level: MinesLevel): MinesLevel {
  if (isPainted(level) || level.settings.mineCount >= markedCells(level, MASK).length) return level;
  const { mines, start } = findDeal(level);
  const [minesPlane, startPlane] = [MINES, START].map(() => createGrid(level.width, level.height));
  minesPlane.cells.set(mines);
  startPlane.cells[start] = 1;
  const planes = { ...level.planes, [MINES]: minesPlane, [START]: startPlane };
  return { ...level, settings: { ...level.settings, layout: 'painted' }, planes };
}
