import { spriteTile } from '../../draw/scene.ts';
import { cellAt } from '../../grid/grid.ts';
import type { Brush } from '../../pack/brush.ts';
import type { Editing } from '../../pack/kind.ts';
import { bytePlane } from '../../pack/plane.ts';
import { OPENING_FEN, parseFen } from './fen.ts';
import { POSITION, writeSetup, type XiangqiSettings } from './level.ts';
import { cellOf, GENERAL, pieceId, pieceName, PIECES, pointsOf, roleOf, SIDE_NAMES, sideOf } from './pieces.ts';
import { pieceArt, styleOf, type PieceStyle } from './scene.ts';

export const xiangqiEditing: Editing<XiangqiSettings> = {
  brushes: (level) => PIECES.map((piece) => pieceBrush(piece, styleOf(level.settings))),
  prepare: (edit) => writeSetup(edit, parseFen(OPENING_FEN)),
};

function pieceBrush(piece: number, style: PieceStyle): Brush<XiangqiSettings> {
  const isGeneral = roleOf(piece) === GENERAL;
  return {
    id: pieceId(piece),
    label: pieceName(piece),
    group: SIDE_NAMES[sideOf(piece)],
    icon: spriteTile(pieceArt(piece, style)),
    single: isGeneral,
    paint(edit, area) {
      // A side has one general, so placing him moves him.
      const vacated = isGeneral ? pointsOf(bytePlane(edit.level, POSITION).cells, piece) : [];
      for (const point of vacated) edit.set(POSITION, ...cellOf(point), 0);
      edit.fill(POSITION, area, piece);
    },
    erase: (edit, area) => edit.fill(POSITION, area, 0),
    reader: (level) => (x, y) => cellAt(bytePlane(level, POSITION), x, y),
    matches: (level, x, y) => cellAt(bytePlane(level, POSITION), x, y) === piece,
  };
}
