import { InputError } from '../../errors.ts';
import { pointAt, type Size } from '../../grid/grid.ts';
import { msg } from '../../messages.ts';
import { basename } from '../../paths.ts';
import { borderPieceNames } from '../borders.ts';
import { slotRect, slotsIn } from '../sheet-tiles.ts';
import { MAX_SKIN_CELL, skinPieces, type Cut, type Floor, type Skin, type Sprite } from '../skin.ts';

/** For border art that comes without a floor. */
export const plainFloor: Floor = { type: 'checker', squares: [{ color: '#3d4658' }, { color: '#353d4d' }] };

export interface SkinFiles {
  /** In sprite order. */
  pieces: string[];
  floors: string[];
}

/** Finds `gride0` to `gride13`, and any `floor`, `floor0`, `floor1` and so on, among a folder's images. */
export function findSkinFiles(paths: readonly string[]): SkinFiles {
  const stemOf = (path: string): string =>
    basename(path)
      .toLowerCase()
      .replace(/\.\w+$/, '');
  const wanted = borderPieceNames.map((_, index) => `gride${index}`);
  const absent = wanted.filter((stem) => !paths.some((path) => stemOf(path) === stem));
  if (absent.length > 0) {
    throw new InputError(
      absent.length === wanted.length
        ? msg('A skin needs gride0.png to gride13.png, and this folder has none of them.')
        : msg('A skin needs gride0.png to gride13.png, and this folder lacks {files}.', {
            files: absent.map((stem) => `${stem}.png`),
          }),
    );
  }
  return {
    pieces: wanted.flatMap((stem) => paths.find((path) => stemOf(path) === stem) ?? []),
    floors: paths.filter((path) => /^floor\d*$/.test(stemOf(path))),
  };
}

/** `edge` is the size of the top edge's sprite, which is one cell long. */
export function skinOfImages(pieces: string[], floors: string[], edge: Size): Pick<Skin, 'cell' | 'pieces' | 'floor'> {
  return {
    cell: Math.min(edge.width, MAX_SKIN_CELL),
    pieces: skinPieces((index) => ({ image: pieces[index] })),
    floor: floors.length > 0 ? { type: 'checker', squares: floors.map((image) => ({ image })) } : plainFloor,
  };
}

export function spriteAt(cut: Cut, column: number, row: number): Sprite {
  return { image: cut.image, source: slotRect(cut, column, row) };
}

/** The sheet's first 14 tiles in reading order, each the size of a cell. */
export function skinOfSheet(cut: Cut, image: Size): Pick<Skin, 'cell' | 'pieces' | 'cut'> {
  const slots = { width: Math.max(1, slotsIn(cut, image).width), height: Infinity };
  return {
    cell: Math.min(cut.tileWidth, MAX_SKIN_CELL),
    pieces: skinPieces((index) => spriteAt(cut, pointAt(slots, index).x, pointAt(slots, index).y)),
    cut,
  };
}
