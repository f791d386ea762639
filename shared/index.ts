// The public library. Programs depend on every name here, so none may be removed or changed.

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
export { PACK_VERSION } from './pack/migrations.ts';
export type { Definition, ImageRef, Property } from './pack/model.ts';
export type { PackLocation } from './pack/write.ts';

export type { Hint, Outcome, Problem, Report } from './library/english.ts';
export * from './library/generate.ts';
export type { Kind, Rules } from './library/kind.ts';
export * from './library/kinds.ts';
export * from './library/levels.ts';
export type { Context, Level, Marker, Pack, Plane } from './library/model.ts';
export * from './library/packs.ts';
export * from './library/targets.ts';

export type { AnalysisOptions, Verdict } from './puzzles/analysis.ts';
export type { Cell } from './puzzles/contract.ts';
export type { Game, Turn } from './puzzles/rules.ts';

export { linkCellAt } from './puzzles/link/index.ts';
export type { LinkEvent, LinkMove, LinkSettings, LinkState } from './puzzles/link/index.ts';
export { match3CellAt, match3Piece, type Match3Event } from './library/match3.ts';
export { tuneMatch3 } from './puzzles/match3/index.ts';
export type { Match3Move, Match3Settings, Match3State } from './puzzles/match3/index.ts';
export { minesCellAt } from './puzzles/mines/index.ts';
export type { MinesEvent, MinesMove, MinesSettings, MinesState } from './puzzles/mines/index.ts';
export { terrainCellAt } from './puzzles/terrain/index.ts';
export type { TerrainEvent, TerrainMove, TerrainSettings, TerrainState } from './puzzles/terrain/index.ts';
export { formatFen, xiangqiCellAt } from './puzzles/xiangqi/index.ts';
export type { XiangqiEvent, XiangqiMove, XiangqiSettings, XiangqiState } from './puzzles/xiangqi/index.ts';

export { enableScripts } from './library/scripts.ts';
export type * from './sandbox/script-types.ts';
