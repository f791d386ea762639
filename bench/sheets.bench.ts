import { readFileSync } from 'node:fs';
import { decodeImage } from '../electron/files/exchange/image-decoder.ts';
import { classicGround, classicSheet } from '../shared/autotile/classic-sheet.ts';
import { findCorners } from '../shared/autotile/detect/corners.ts';
import { plainTilesOf } from '../shared/autotile/detect/findings.ts';
import { findGrid } from '../shared/autotile/detect/grid.ts';
import { quarterOf, slotRect, slotsIn, type Slicing } from '../shared/autotile/sheet-tiles.ts';
import { NO_TERRAIN } from '../shared/autotile/sheet.ts';
import { drawnSheet, markCorners, type DrawnSheet } from '../shared/autotile/testing/drawn-sheets.ts';
import { cropBitmap, resizeBitmap } from '../shared/draw/bitmap.ts';
import type { Rect } from '../shared/grid/grid.ts';
import { boundsOf, forEachCell } from '../shared/grid/rect.ts';
import { sumOf } from '../shared/sum.ts';
import { ms, timeInTurn, type Benchmark, type Result } from './measure.ts';

/** Seeds that the unit tests do not use. */
const SEEDS = Array.from({ length: 100 }, (_, index) => 1000 + index);
const TARGET = 0.9;
const MOST_WRONG = 0.01;
const TIME_TARGET = 1;

type Tiles = Parameters<typeof markCorners>[1];

/** The baseline: each quarter of a tile takes the terrain whose average colour is nearest to its own. */
function nearestColors({ bitmap, cut, plain }: DrawnSheet): Tiles {
  const average = (area: Rect): number[] => [...resizeBitmap(cropBitmap(bitmap, area), { width: 1, height: 1 }).data];
  const colors = plain.map(({ x, y }) => average(slotRect(cut, x, y)));
  const tiles: Tiles[number][] = [];
  forEachCell(boundsOf(slotsIn(cut, bitmap)), (column, row) => {
    const corners = [0, 1, 2, 3].map((quarter) => {
      const color = average(quarterOf(slotRect(cut, column, row), quarter));
      const distances = colors.map((other) => Math.hypot(...[0, 1, 2].map((at) => other[at] - color[at])));
      return color[3] < 128 ? NO_TERRAIN : distances.indexOf(Math.min(...distances));
    });
    if (corners.some((terrain) => terrain !== NO_TERRAIN)) tiles.push({ column, row, corners });
  });
  return tiles;
}

/** The baseline: the first usual grid that fills the image exactly. */
function gridBySize({ bitmap: { width, height } }: DrawnSheet): Slicing | undefined {
  const gutters = [
    [0, 0],
    [1, 1],
    [0, 1],
    [1, 2],
    [2, 2],
  ];
  return gutters
    .flatMap(([margin, spacing]) =>
      [32, 16, 48, 64, 24, 8].map((size) => ({ tileWidth: size, tileHeight: size, margin, spacing })),
    )
    .find(({ tileWidth, margin, spacing }) =>
      [width, height].every((side) => (side - 2 * margin + spacing) % (tileWidth + spacing) === 0),
    );
}

function cornersRow(work: string, sheets: readonly DrawnSheet[]): Result {
  const total = sumOf(sheets, ({ answers }) => answers.size);
  const [ours, baseline] = [
    ({ bitmap, cut, plain }: DrawnSheet): Tiles => findCorners(bitmap, cut, plain).sure,
    nearestColors,
  ].map((find) => {
    const marks = sheets.map((sheet) => markCorners(sheet.answers, find(sheet)));
    return { right: sumOf(marks, ({ right }) => right), wrong: sumOf(marks, ({ wrong }) => wrong) };
  });
  return {
    work,
    ours: `${ours.right} of ${total} right, ${ours.wrong} wrong`,
    baseline: `${baseline.right} right, ${baseline.wrong} wrong by the nearest average colour`,
    ratio: ours.right / baseline.right,
    target: `${TARGET * 100}% right, at most ${MOST_WRONG * 100}% wrong`,
    met: ours.right >= total * TARGET && ours.wrong <= total * MOST_WRONG,
  };
}

export const run: Benchmark = async () => {
  const drawn = SEEDS.map(drawnSheet);
  const classic: DrawnSheet = {
    bitmap: decodeImage(readFileSync(new URL('../assets/art/terrain/classic.png', import.meta.url))),
    cut: classicSheet,
    plain: plainTilesOf(classicGround).flatMap((tile) => tile ?? []),
    answers: new Map(classicGround.tiles.map(({ column, row, corners }) => [`${column},${row}`, corners])),
  };
  const [grids, gridsBySize] = [({ bitmap }: DrawnSheet): Slicing => findGrid(bitmap), gridBySize].map(
    (find) => drawn.filter((sheet) => JSON.stringify(find(sheet)) === JSON.stringify(sheet.cut)).length,
  );
  const [time, baselineTime] = await timeInTurn(
    5,
    () => findCorners(classic.bitmap, classic.cut, classic.plain),
    () => nearestColors(classic),
  );
  return [
    {
      work: `Tile size, margin and spacing of ${drawn.length} generated sheets`,
      ours: `${grids} right`,
      baseline: `${gridsBySize} right by the image's size alone`,
      ratio: grids / gridsBySize,
      target: `${TARGET * 100}% right`,
      met: grids >= drawn.length * TARGET,
    },
    cornersRow(`Corners of the tiles of ${drawn.length} generated sheets`, drawn),
    cornersRow('Corners of the tiles of Classic', [classic]),
    {
      work: 'Time to find the corners of Classic',
      ours: ms(time),
      baseline: `${ms(baselineTime)} by the nearest average colour`,
      ratio: time / baselineTime,
      target: `at most ${TIME_TARGET}`,
      met: time / baselineTime <= TIME_TARGET,
    },
  ];
};
