import { spriteTile } from '../../draw/scene.ts';
import { msg } from '../../messages.ts';
import { choiceColumn, fieldsOf, numberColumn, wholeNumbers, type Listing } from '../listing.ts';
import type { XiangqiReport } from './analysis.ts';
import { MAX_CLOCK_SECONDS, setupOf, type XiangqiSettings } from './level.ts';
import { BLACK, GENERAL, pieceId, pieceName, PIECES, RED, roleOf, SIDE_NAMES } from './pieces.ts';
import { pieceArt, styleOf } from './scene.ts';
import { MAX_WIN_MOVES } from './search/win.ts';

const field = fieldsOf<XiangqiSettings>();

const rules = [
  choiceColumn(field('goal', msg('Goal')), { win: msg('Win'), mate: msg('Mate in N') }),
  numberColumn(field('goalMoves', msg('Moves to mate')), wholeNumbers(1, MAX_WIN_MOVES)),
  choiceColumn(field('sideToMove', msg('Side to move')), { red: SIDE_NAMES[RED], black: SIDE_NAMES[BLACK] }),
  choiceColumn(field('opponent', msg('Opponent')), {
    person: msg('Second player'),
    easy: msg('Engine: easy'),
    medium: msg('Engine: medium'),
    hard: msg('Engine: hard'),
  }),
  numberColumn(field('clockSeconds', msg('Clock (s)')), wholeNumbers(0, MAX_CLOCK_SECONDS)),
];

export const xiangqiListing: Listing<XiangqiSettings, XiangqiReport> = {
  rules: () => rules,
  pieces(level) {
    const { pieces } = setupOf(level);
    // The generals are in every level.
    return PIECES.filter((piece) => roleOf(piece) !== GENERAL && pieces.includes(piece)).map((piece) => ({
      id: pieceId(piece),
      label: pieceName(piece),
      tile: spriteTile(pieceArt(piece, styleOf(level.settings))),
    }));
  },
};
