import { nameLabel } from '../../default-names.ts';
import { InputError } from '../../errors.ts';
import type { Rect } from '../../grid/grid.ts';
import { forEachCell } from '../../grid/rect.ts';
import { msg } from '../../messages.ts';
import type { Brush } from '../../pack/brush.ts';
import type { PackArt } from '../../pack/context.ts';
import type { Editing } from '../../pack/kind.ts';
import { legendValue } from '../../pack/legend.ts';
import type { LevelEdit } from '../../pack/level-edit.ts';
import { hash } from '../../random.ts';
import { landIcon } from '../board/scene.ts';
import { findPiece, labelOf, layersOf, type GameData, type Outline, type Piece } from './game.ts';
import {
  BLANKS,
  gameOf,
  isBlank,
  LEGEND,
  pieceIn,
  piecesAt,
  SLOTS,
  type ScriptedLevel,
  type ScriptedSettings,
} from './level.ts';
import { pieceTile } from './pictures.ts';
import { asBoard } from './scene.ts';

type Edit = LevelEdit<ScriptedSettings>;

export const scriptedEditing: Editing<ScriptedSettings> = {
  brushes(level, { art }) {
    const game = gameOf(level, art)?.data;
    if (!game) return [emptyBrush];
    const pieces = game.outline.pieces.map((piece) => pieceBrush(game, piece));
    return game.outline.board ? [...boardBrushes(level, art), ...pieces] : [...pieces, emptyBrush];
  },
  prepare: () => undefined,
};

/** Empties the slots of these cells whose piece passes the test. */
export function removePieces(edit: Edit, area: Rect, isRemoved: (name: string) => boolean): void {
  for (const slot of SLOTS.filter((name) => name in edit.level.planes)) {
    forEachCell(area, (x, y) => {
      const name = pieceIn(edit.level, slot, x, y);
      if (name !== undefined && isRemoved(name)) edit.set(slot, x, y, 0);
    });
  }
}

/** It takes the place of any piece of its layer. */
export function placePiece(edit: Edit, outline: Outline, { name, layer }: Piece, area: Rect): void {
  removePieces(edit, area, (other) => findPiece(outline, other)?.layer === layer);
  edit.fill(BLANKS, area, 0);
  const value = legendValue(edit, LEGEND, name);
  const slots = [SLOTS[layersOf(outline).indexOf(layer) % SLOTS.length], ...SLOTS];
  forEachCell(area, (x, y) => {
    const slot = slots.find((each) => pieceIn(edit.level, each, x, y) === undefined);
    if (!slot) throw new InputError(msg('A cell holds at most {most} pieces.', { most: SLOTS.length }));
    edit.set(slot, x, y, value);
  });
}

export function clearCells(edit: Edit, area: Rect): void {
  for (const slot of SLOTS) edit.fill(slot, area, 0);
}

/** Fill stops wherever a cell holds something else, on any layer, so that walls bound it. */
function readCells(level: ScriptedLevel): (x: number, y: number) => number {
  const names = level.settings.pieces ?? [];
  return (x, y) =>
    piecesAt(level, x, y).reduce((sum, name) => sum + hash(names.indexOf(name)), -Number(isBlank(level, x, y)));
}

function pieceBrush(game: GameData, piece: Piece): Brush<ScriptedSettings> {
  const { outline } = game;
  return {
    id: `piece:${piece.name}`,
    label: nameLabel(labelOf(piece)),
    group: nameLabel(labelOf({ name: piece.layer })),
    icon: pieceTile(game, piece.name),
    paint: (edit, area) => placePiece(edit, outline, piece, area),
    erase: (edit, area) => removePieces(edit, area, (name) => findPiece(outline, name)?.layer === piece.layer),
    reader: readCells,
    matches: (level, x, y) => piecesAt(level, x, y).includes(piece.name),
  };
}

const emptyBrush: Brush<ScriptedSettings> = {
  id: 'empty',
  label: msg('Empty cell'),
  group: msg('Clear'),
  paint: clearCells,
  erase: clearCells,
  reader: readCells,
  matches: (level, x, y) => piecesAt(level, x, y).length === 0,
};

function boardBrushes(level: ScriptedLevel, art: PackArt): Brush<ScriptedSettings>[] {
  const setBlank = (value: number) => (edit: Edit, area: Rect) => {
    edit.fill(BLANKS, area, value);
    clearCells(edit, area);
  };
  const brush = (value: number): Omit<Brush<ScriptedSettings>, 'id' | 'label'> => ({
    group: msg('Board'),
    paint: setBlank(value),
    erase: setBlank(1 - value),
    reader: readCells,
    matches: (current, x, y) => Number(isBlank(current, x, y)) === value,
  });
  return [
    { ...brush(0), id: 'land', label: msg('Land'), icon: landIcon(asBoard(level), art) },
    { ...brush(1), id: 'blank', label: msg('Blank') },
  ];
}
