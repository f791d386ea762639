import { expect, it } from 'vitest';
import { createGrid, gridFromRows } from '../../../shared/grid/grid.ts';
import { createLevel } from '../../../shared/pack/level.ts';
import { minesArt } from '../../../shared/puzzles/mines/art.ts';
import { playMove, startGame } from '../../../shared/puzzles/mines/game.ts';
import { minesFormat } from '../../../shared/puzzles/mines/level.ts';
import { faceReader } from './faces.ts';

it('a loss shows the other mines and the wrong flags, unless it must keep them secret', () => {
  const planes = { mask: createGrid(3, 1, 1), mines: gridFromRows([[1, 0, 1]]) };
  const opening = startGame(createLevel(minesFormat, { width: 3, height: 1, planes }), 1);
  const flagged = playMove(opening, { type: 'flag', x: 1, y: 0 }).state;
  const lost = playMove(flagged, { type: 'open', x: 0, y: 0 }).state;
  expect([0, 1, 2].map(faceReader(lost, false))).toEqual([
    { ground: minesArt.blast },
    { covered: true, mark: minesArt.wrongFlag },
    { ground: minesArt.mine },
  ]);
  expect([0, 1, 2].map(faceReader(lost, true))).toEqual([
    { ground: minesArt.blast },
    { covered: true, mark: minesArt.flag },
    { covered: true },
  ]);
});
