import { rowsOf } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { boardExportFields } from '../board/mask.ts';
import type { Cell } from '../contract.ts';
import { BLANK, GEM, pieceFields } from './piece.ts';
import { isSpawner, pieceAt, valueAt } from './planes.ts';
import { spawningColors, type Match3Level } from './settings.ts';

export function exportFields(level: Match3Level): Record<string, unknown> {
  const { solidBlanks, weights, moveLimit, goals, stars } = level.settings;
  const cells: Cell[] = [];
  forEachCell(boundsOf(level), (x, y) => cells.push([x, y]));
  const portalsOut = new Map(cells.map((cell) => [valueAt(level, 'portalsOut', ...cell), cell]));
  return {
    ...boardExportFields(level),
    pieces: cells.flatMap(([x, y]) => {
      const piece = pieceAt(level, x, y);
      const locked = valueAt(level, 'locks', x, y) > 0;
      return piece === BLANK || (piece === GEM && !locked)
        ? []
        : [{ x, y, ...pieceFields(piece), ...(locked && { locked }) }];
    }),
    jelly: rowsOf(level, (x, y) => valueAt(level, 'jelly', x, y)),
    spawners: cells.filter((cell) => isSpawner(level, ...cell)),
    exits: cells.filter((cell) => valueAt(level, 'exits', ...cell)),
    portals: cells.flatMap((cell) => {
      const number = valueAt(level, 'portalsIn', ...cell);
      return number ? [{ number, in: cell, out: portalsOut.get(number) ?? null }] : [];
    }),
    rules: {
      solidBlanks,
      weights: Object.fromEntries(spawningColors(level.settings).map((name) => [name, weights[name]])),
      moveLimit,
      goals,
      stars,
    },
  };
}
