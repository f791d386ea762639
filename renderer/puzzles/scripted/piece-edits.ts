import { InputError } from '../../../shared/errors.ts';
import { freeId } from '../../../shared/free-id.ts';
import { msg } from '../../../shared/messages.ts';
import type { PackEdit } from '../../../shared/pack/pack-edit.ts';
import { findGame, layersOf, type GameData, type Outline, type Piece } from '../../../shared/puzzles/scripted/game.ts';
import { isScripted, type ScriptedSettings } from '../../../shared/puzzles/scripted/level.ts';
import { pictureOf } from '../../../shared/puzzles/scripted/pictures.ts';
import { requireValidOutline } from '../../../shared/puzzles/scripted/read-game.ts';

// Changes to a game that has no script. Only its pictures can be changed in a game that has one.

/** "Piggy bank" is `piggy-bank`. */
export function nameInExports(label: string): string {
  return (
    label
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? label
  );
}

export function changeGame(edit: PackEdit, uid: string, change: (game: GameData) => Partial<GameData>): void {
  const game = findGame(uid, edit.pack);
  if (!game) return;
  const data = { ...game.data, ...change(game.data) };
  requireValidOutline(data.outline);
  edit.update({ definitions: edit.pack.definitions.map((each) => (each === game ? { ...game, data } : each)) });
}

/** Without an image, the piece gets its usual picture again. */
export function withPicture({ pictures }: GameData, piece: string, image?: string): Pick<GameData, 'pictures'> {
  const others = Object.entries(pictures).filter(([name]) => name !== piece);
  return { pictures: Object.fromEntries(image === undefined ? others : [...others, [piece, image]]) };
}

/** On the top layer. Its picture is fixed now, so that it stays when other pieces come and go. */
export function withNewPiece(game: GameData): Partial<GameData> {
  const { pieces } = game.outline;
  const name = freeId('piece', new Set(pieces.map((piece) => piece.name)));
  const piece = { name, layer: pieces.at(-1)?.layer ?? 'things' };
  const picture = pictureOf({ ...game, outline: { ...game.outline, pieces: [...pieces, piece] } }, name);
  return { outline: { ...game.outline, pieces: [...pieces, { ...piece, picture }] } };
}

export function withoutPiece(game: GameData, name: string): Partial<GameData> {
  const outline = withCharacter(game.outline, name, '');
  return {
    ...withPicture(game, name),
    outline: { ...outline, pieces: outline.pieces.filter((piece) => piece.name !== name) },
  };
}

/** Layers keep their order, and a new one goes on top. */
export function withLayer(outline: Outline, { name }: Piece, layer: string): Outline {
  const order = [...layersOf(outline), layer];
  const pieces = outline.pieces.map((piece) => (piece.name === name ? { ...piece, layer } : piece));
  return { ...outline, pieces: pieces.sort((a, b) => order.indexOf(a.layer) - order.indexOf(b.layer)) };
}

export function characterOf({ legend }: Outline, name: string): string {
  return Object.keys(legend).find((character) => legend[character]?.includes(name)) ?? '';
}

export function withCharacter(outline: Outline, name: string, character: string): Outline {
  const others = Object.entries(outline.legend).filter(([, names]) => !names?.includes(name));
  if (others.some(([taken]) => taken === character)) {
    throw new InputError(msg('The character "{character}" already stands for something else.', { character }));
  }
  return { ...outline, legend: Object.fromEntries(character ? [...others, [character, [name]]] : others) };
}

/** The cells that hold the piece follow it. */
export function renamePiece(edit: PackEdit, uid: string, from: string, to: string): void {
  const renamed = (name: string): string => (name === from ? to : name);
  changeGame(edit, uid, ({ outline, pictures }) => ({
    pictures: Object.fromEntries(Object.entries(pictures).map(([name, image]) => [renamed(name), image])),
    outline: {
      ...outline,
      pieces: outline.pieces.map((piece) => ({ ...piece, name: renamed(piece.name) })),
      legend: Object.fromEntries(
        Object.entries(outline.legend).map(([character, names]) => [character, names && names.map(renamed)]),
      ),
    },
  }));
  for (const { id, settings } of edit.pack.levels.filter(isScripted)) {
    if (settings.game !== uid || !settings.pieces?.includes(from)) continue;
    const pieces = settings.pieces.map(renamed);
    edit.level<unknown, ScriptedSettings>(id, (level) => level.update({ settings: { ...settings, pieces } }));
  }
}
