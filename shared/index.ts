// The library. Everything named here is a promise to the programs that use it.

export type { Grid, Point, Rect, Size } from './grid/grid.ts';
export { createGrid, gridFromRows, gridToRows } from './grid/grid.ts';

export {
  borderPieceNames,
  solveBorders,
  solveBordersIn,
  type BorderPiece,
  type BorderPieceName,
} from './autotile/borders.ts';
export {
  classicTerrain,
  NO_TILE_ID,
  paintTerrain,
  solveTerrain,
  solveTerrainIn,
  terrainSetOf,
  type TerrainSet,
} from './autotile/terrain.ts';
export type { CornerSet } from './autotile/sheet.ts';
export type { Tileset } from './autotile/tileset.ts';

export { InputError } from './errors.ts';
export { limits } from './limits.ts';
export { PACK_VERSION, readPack, writePack, type PackLocation } from './pack/file.ts';
export { createLevel, type LevelOptions } from './pack/level.ts';
export {
  createPack,
  type ImageRef,
  type Level,
  type Marker,
  type Pack,
  type Plane,
  type Property,
} from './pack/model.ts';
export { levelFromText, levelToText } from './formats/text/grid-text.ts';

export type { AnalysisOptions, Report, Verdict } from './puzzles/analysis.ts';
export { analyzeLevel, checkLevel } from './puzzles/analyze.ts';
export type { Cell, Kind, Problem } from './puzzles/contract.ts';
export { kindNamed, kindOf, kinds } from './puzzles/registry.ts';
export type { Game, Hint, Outcome, Rules, Turn } from './puzzles/rules.ts';
export { finalState } from './puzzles/session.ts';

export * from './puzzles/link/index.ts';
export * from './puzzles/match3/index.ts';
export * from './puzzles/mines/index.ts';
export * from './puzzles/terrain/index.ts';
export * from './puzzles/xiangqi/index.ts';
