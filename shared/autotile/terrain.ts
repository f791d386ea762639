export { blendTerrain, paintTerrain, paintVertices } from './terrain-paint.ts';
export { classicTerrain, terrainSetOf, type TerrainSet } from './terrain-set.ts';
export { cornersOfTile, NO_TILE_ID, solveTerrain, solveTerrainIn } from './terrain-solve.ts';
