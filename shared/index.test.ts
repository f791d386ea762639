import { describe, expect, it } from 'vitest';
import { rowsOf } from './grid/grid.ts';
import * as library from './index.ts';
import { samplePack } from './testing/packs.ts';

const { finalState, kindOf, levelFromFen, levelFromText } = library;

it('keeps every name that it has promised', () => {
  const promised = `
    InputError NO_TILE_ID PACK_VERSION analyzeLevel borderPieceNames checkLevel classicTerrain createGrid createLevel
    createPack finalState formatFen gridFromRows gridToRows kindNamed kindOf kinds levelFromFen levelFromText levelToText
    limits link linkCellAt match3 match3CellAt match3Piece mines minesCellAt paintTerrain readPack solveBorders
    solveBordersIn solveTerrain solveTerrainIn terrain terrainCellAt terrainSetOf tuneMatch3 writePack xiangqi
    xiangqiCellAt`;
  expect(Object.keys(library).sort()).toEqual(promised.trim().split(/\s+/));
});

it('exports every kind’s settings as `rules`', () => {
  for (const level of samplePack().levels) expect(kindOf(level).exportFields(level, [])).toHaveProperty('rules');
});

describe('a game reads the cells of', () => {
  const textLevel = (text, kind) => levelFromText(text, kind).level;
  const after = (level, ...moves) => finalState(kindOf(level).rules, level, { seed: 1, moves });

  it('match-3', () => {
    const state = after(textLevel('0111\n1111\n1111', library.match3));
    expect(library.match3CellAt(state, 1, 0)).toEqual({
      type: 'gem',
      color: expect.any(String),
      locked: false,
      jelly: 0,
    });
    expect([0, -2, 6].map((x) => library.match3CellAt(state, x, 0).type)).toEqual(['blank', 'blank', 'blank']);
  });

  it('link', () => {
    const level = textLevel('1,1,#,2,2', library.link);
    expect(rowsOf(level, (x, y) => library.linkCellAt(after(level, [0, 0, 1, 0]), x, y))).toEqual([[0, 0, -1, 2, 2]]);
  });

  it('minesweeper, without seeing under the covers', () => {
    const level = textLevel('S*.**_', library.mines);
    const state = after(
      level,
      ...[
        ['open', 0],
        ['flag', 1],
        ['open', 3],
      ].map(([type, x]) => ({ type, x, y: 0 })),
    );
    expect(rowsOf(level, (x, y) => library.minesCellAt(state, x, y))).toEqual([
      [1, 'flagged', 'covered', 'exploded', 'covered', 'blank'],
    ]);
  });

  it('xiangqi', () => {
    const state = after(levelFromFen('4k4/9/9/9/9/9/9/9/9/R2K5 w'), 'start', 'a0a9');
    expect([0, 1, 4].map((x) => library.xiangqiCellAt(state, x, 0))).toEqual(['R', null, 'k']);
  });

  it('terrain', () => {
    const level = textLevel('15,15,9,0', library.terrain);
    expect(rowsOf(level, (x, y) => library.terrainCellAt(after(level), x, y))).toEqual([[1, 1, null, null]]);
  });
});
