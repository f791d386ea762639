import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOTATION_CHARACTERS } from '../../shared/puzzles/xiangqi/notation.ts';
import { PIECES, ROLE_FACTS, roleOf, ROLES, sideOf } from '../../shared/puzzles/xiangqi/pieces.ts';
import { BOARD_ART, pieceArt } from '../../shared/puzzles/xiangqi/scene.ts';
import { CELL, writeSvg } from './svg.ts';
import { BOARD_VIEW, drawBoard } from './xiangqi/board.ts';
import { fontFile, subsetFont } from './xiangqi/lettering.ts';
import { drawPiece } from './xiangqi/piece.ts';

// Writes the xiangqi board and pieces to assets/vector, and the move list's characters to a small font.
// Run `npm run art -- xiangqi` afterwards.

const cell = { x: 0, y: 0, width: CELL, height: CELL };

writeSvg(BOARD_ART, BOARD_VIEW, ...drawBoard());
for (const piece of PIECES) {
  const side = sideOf(piece);
  const { characters, letter } = ROLE_FACTS[roleOf(piece)];
  writeSvg(pieceArt(piece, 'chinese'), cell, ...drawPiece(side, characters[side]));
  writeSvg(pieceArt(piece, 'latin'), cell, ...drawPiece(side, letter));
}

const fonts = join(import.meta.dirname, '../../assets/fonts');
const characters = NOTATION_CHARACTERS + ROLES.map((role) => ROLE_FACTS[role].characters).join('');
writeFileSync(join(fonts, 'xiangqi-notation.otf'), subsetFont('Xiangqi Notation', characters));
copyFileSync(fontFile('LICENSE'), join(fonts, 'LXGW-WenKai-LICENSE.txt'));
