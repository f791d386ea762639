import { expect, it } from 'vitest';
import { createLevel } from '../../pack/level.ts';
import { createPack } from '../../pack/model.ts';
import { analyzeLevel } from '../../puzzles/analyze.ts';
import { kindNamed } from '../../puzzles/registry.ts';
import { gameFrom, panda } from '../../puzzles/scripted/testing/games.ts';
import { readLevels } from '../../puzzles/scripted/text.ts';
import { idleColumns } from './idle-columns.ts';

function idleWith(source, ...others) {
  const game = gameFrom(source);
  const pack = { ...createPack('Game', [...readLevels('PBH', game, 'a').levels, ...others]), definitions: [game] };
  return idleColumns({ pack, reportOf: (level) => analyzeLevel(level, { effort: 'quick' }, pack) });
}

it('leaves out the bots of a game without chance, and a difficulty that is also what is measured', () => {
  expect(idleWith(panda)).toEqual(['plannerBot', 'randomBot', 'difficulty']);
});

it('keeps the columns that a game of chance or another kind fills', () => {
  expect(idleWith(panda.replace('start(level) {', 'start(level, random) { random();'))).toEqual(['difficulty']);
  expect(idleWith(panda, createLevel(kindNamed('match3'), { id: 'b' }))).toEqual([]);
});
