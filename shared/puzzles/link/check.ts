import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { msg } from '../../messages.ts';
import type { Cell, Problem } from '../contract.ts';
import { error, problem, warning } from '../problem.ts';
import { paintedBoard, pointOf, settle, tilesByPicture, tilesOf, type Board } from './board.ts';
import { fallbackOrder, filledBoard } from './deal.ts';
import { isFilledByDeal, WALLS, type LinkLevel } from './level.ts';
import { hasOpenPair } from './path.ts';
import { pictureName } from './pictures.ts';

export function checkLink(level: LinkLevel): Problem[] {
  const board = filledBoard(level);
  if (tilesOf(board).length === 0) {
    return [error('no-tiles', msg('The board has no tiles. Paint pictures, or let a shuffled deal fill it.'))];
  }
  const unpaired = [...oddCounts(level), ...oddCells(level)];
  const opening = level.settings.deal === 'fixed' ? noOpeningPair : strandedTiles;
  return [
    ...(unpaired.length > 0 ? unpaired : opening(level, board)),
    ...floatingTiles(level),
    ...shortTime(level, board),
  ];
}

function cellsAt(board: Board, spots: readonly number[]): Cell[] {
  return spots.map((spot) => pointOf(board, spot)).map(({ x, y }) => [x, y]);
}

function oddCounts(level: LinkLevel): Problem[] {
  const board = paintedBoard(level);
  return [...tilesByPicture(board)]
    .filter(([, spots]) => spots.length % 2 === 1)
    .map(([picture, spots]) => {
      const message = msg(
        '{picture}: {tiles, plural, one {# tile} other {# tiles}} is an odd number, so one has no partner.',
        { picture: pictureName(picture), tiles: spots.length },
      );
      return error('odd-count', message, cellsAt(board, spots));
    });
}

function oddCells(level: LinkLevel): Problem[] {
  const cells: Cell[] = [];
  forEachCell(boundsOf(level), (x, y) => {
    if (isFilledByDeal(level, x, y)) cells.push([x, y]);
  });
  const message = msg(
    'The deal has {cells, plural, one {# cell} other {# cells}} to fill, an odd number. Add or take away one.',
    { cells: cells.length },
  );
  return cells.length % 2 === 1 ? [error('odd-cells', message, cells)] : [];
}

function noOpeningPair({ settings }: LinkLevel, board: Board): Problem[] {
  if (hasOpenPair(board)) return [];
  const severity = settings.shuffles > 0 ? 'warning' : 'error';
  return [
    problem(severity, 'no-opening-pair', msg('No pair can be joined at the start.'), cellsAt(board, tilesOf(board))),
  ];
}

function strandedTiles(level: LinkLevel, board: Board): Problem[] {
  // Without walls, some pair of tiles can always be joined.
  if (!level.planes[WALLS].cells.includes(1)) return [];
  const { stranded } = fallbackOrder(board);
  const message = msg(
    'No deal that can be cleared was found: walls cut {tiles, plural, one {# tile} other {# tiles}} off from any partner.',
    { tiles: stranded.length },
  );
  return stranded.length > 0 ? [error('no-deal', message, cellsAt(board, stranded))] : [];
}

function floatingTiles(level: LinkLevel): Problem[] {
  if (level.settings.deal === 'shuffled' && level.settings.fillPictures > 0) return [];
  const board = paintedBoard(level);
  const moved: number[] = [];
  settle(board, (from) => moved.push(from));
  const message = msg('Gravity moves {tiles, plural, one {# tile} other {# tiles}} before the first move.', {
    tiles: moved.length,
  });
  return moved.length > 0 ? [warning('floating-tiles', message, cellsAt(board, moved))] : [];
}

function shortTime({ settings: { timeLimit } }: LinkLevel, board: Board): Problem[] {
  const pairs = tilesOf(board).length >> 1;
  const message = msg(
    '{timeLimit, plural, one {# second} other {# seconds}} for {pairs, plural, one {# pair} other {# pairs}} is less than a second a pair.',
    { timeLimit, pairs },
  );
  return timeLimit > 0 && timeLimit < pairs ? [warning('short-time', message)] : [];
}
