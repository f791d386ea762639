import { cellRect } from '../../grid/rect.ts';
import type { Pack } from '../../pack/model.ts';
import type { PackEdit } from '../../pack/pack-edit.ts';
import { placePiece, removePieces } from './editing.ts';
import { findGame, findPiece } from './game.ts';
import { isScripted, paintedPieces, type ScriptedLevel, type ScriptedSettings } from './level.ts';

function levelsOf({ levels }: Pack, gameUid: string): ScriptedLevel[] {
  return levels.filter(isScripted).filter(({ settings }) => settings.game === gameUid);
}

/** The pieces that are painted in a game's levels, and that the game no longer has. */
export function missingPieces(pack: Pack, gameUid: string): string[] {
  const outline = findGame(gameUid, pack)?.data.outline;
  if (!outline) return [];
  const isMissing = (name: string): boolean => !findPiece(outline, name);
  const painted = levelsOf(pack, gameUid)
    .filter(({ settings }) => settings.pieces?.some(isMissing))
    .flatMap((level) => paintedPieces(level).map(({ piece }) => piece));
  return [...new Set(painted)].filter(isMissing);
}

/** In every level of the game. As a brush does, `to` takes the place of any piece of its layer. */
export function replacePiece(edit: PackEdit, gameUid: string, from: string, to: string): void {
  const outline = findGame(gameUid, edit.pack)?.data.outline;
  const piece = outline && findPiece(outline, to);
  if (!piece) return;
  for (const level of levelsOf(edit.pack, gameUid).filter(({ settings }) => settings.pieces?.includes(from))) {
    edit.level<unknown, ScriptedSettings>(level.id, (levelEdit) => {
      for (const placed of paintedPieces(level).filter((each) => each.piece === from)) {
        removePieces(levelEdit, cellRect(placed), (name) => name === from);
        placePiece(levelEdit, outline, piece, cellRect(placed));
      }
    });
  }
}
