import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageNames } from '../../shared/languages.ts';
import { NOTATION_CHARACTERS } from '../../shared/puzzles/xiangqi/notation.ts';
import { PIECES, RIVER, ROLE_FACTS, roleOf, ROLES, sideOf } from '../../shared/puzzles/xiangqi/pieces.ts';
import {
  BOARD_ART,
  BOARD_PATCHES,
  pieceArt,
  SCENE_BOUNDS,
  TURNED_PATCHES,
} from '../../shared/puzzles/xiangqi/scene.ts';
import { CELL, writeSvg } from './svg.ts';
import { BOARD_VIEW, drawBoard, drawSimplifiedRiver, drawTurnedNumbers } from './xiangqi/board.ts';
import { fontFile, subsetFont } from './xiangqi/lettering.ts';
import { drawPiece } from './xiangqi/piece.ts';

// Writes the xiangqi board and pieces to assets/vector, and the move list's characters to a small font.
// Run `npm run art -- xiangqi` afterwards.

const cell = { x: 0, y: 0, width: CELL, height: CELL };

writeSvg(BOARD_ART, BOARD_VIEW, ...drawBoard());
const patches = [
  [BOARD_PATCHES.simplifiedRiver, drawSimplifiedRiver()],
  ...TURNED_PATCHES.map((patch) => [patch, drawTurnedNumbers()] as const),
] as const;
for (const [{ image, area }, drawing] of patches) {
  const [x, y] = [area.x - SCENE_BOUNDS.x, area.y - SCENE_BOUNDS.y];
  const view = { x: x * CELL, y: y * CELL, width: area.width * CELL, height: area.height * CELL };
  writeSvg(image, view, ...drawing);
}
for (const piece of PIECES) {
  const side = sideOf(piece);
  const { characters, letter } = ROLE_FACTS[roleOf(piece)];
  writeSvg(pieceArt(piece, 'chinese'), cell, ...drawPiece(side, characters.traditional[side]));
  writeSvg(pieceArt(piece, 'simplified'), cell, ...drawPiece(side, characters.simplified[side]));
  writeSvg(pieceArt(piece, 'latin'), cell, ...drawPiece(side, letter));
}

const fonts = join(import.meta.dirname, '../../assets/fonts');
const lettering = [RIVER, ...ROLES.map((role) => ROLE_FACTS[role].characters)].flatMap((each) => Object.values(each));
// The playable pack has no other Chinese font, and its language switch must be readable everywhere.
const characters = [...new Set(NOTATION_CHARACTERS + lettering.join('') + languageNames['zh-CN'])].join('');
writeFileSync(join(fonts, 'xiangqi-notation.otf'), subsetFont('Xiangqi Notation', characters));
copyFileSync(fontFile('LICENSE'), join(fonts, 'LXGW-WenKai-LICENSE.txt'));
