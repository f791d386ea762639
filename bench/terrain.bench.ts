import { classicTerrain, solveTerrain } from '../shared/autotile/terrain.ts';
import { LevelEdit } from '../shared/pack/level-edit.ts';
import { createLevel } from '../shared/pack/level.ts';
import { bytePlane } from '../shared/pack/plane.ts';
import { terrain } from '../shared/puzzles/terrain/index.ts';
import { generateIsland } from '../shared/puzzles/terrain/island.ts';
import { ms, timeInTurn, type Benchmark } from './measure.ts';

const SIDE = 512;
const ROUNDS = 500;
const TARGET = 3;

function copy(from: Uint16Array, to: Uint16Array): void {
  for (let index = 0; index < from.length; index++) to[index] = from[index];
}

export const run: Benchmark = async () => {
  const edit = new LevelEdit(terrain, createLevel(terrain, { width: SIDE, height: SIDE }));
  generateIsland(edit, 1, []);
  const corners = bytePlane(edit.level, 'ground');
  const from = solveTerrain(corners, classicTerrain).cells;
  const to = new Uint16Array(from.length);
  const [ours, baseline] = await timeInTurn(
    ROUNDS,
    () => solveTerrain(corners, classicTerrain),
    () => copy(from, to),
  );
  const ratio = ours / baseline;
  return [
    {
      work: `Full terrain solve, ${SIDE}×${SIDE}`,
      ours: ms(ours),
      baseline: `${ms(baseline)} to copy as many cells with a loop`,
      ratio,
      target: `at most ${TARGET}`,
      met: ratio <= TARGET,
    },
  ];
};
