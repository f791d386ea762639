import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGrid } from '../../shared/grid/grid.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { createPack } from '../../shared/pack/model.ts';
import { maskOf } from '../../shared/puzzles/board/mask.ts';
import { readPack, writePack } from '../../shared/puzzles/pack-file.ts';
import { kindNamed } from '../../shared/puzzles/registry.ts';
import type { Cell } from '../editor.ts';

const SIDE = 6;

/** Writes a pack of one full match-3 board, and returns its path. */
export function writeBoard(folder: string, file: string, name = 'Board'): string {
  const mask = createGrid(SIDE, SIDE, 1);
  const level = createLevel(kindNamed('match3'), { name, width: SIDE, height: SIDE, planes: { mask } });
  const path = join(folder, file);
  writeFileSync(path, writePack(createPack('Game', [level])));
  return path;
}

/** The blank cells of the first level in a pack's file. */
export function holesIn(path: string): Cell[] {
  const { width, cells } = maskOf(readPack(readFileSync(path)).levels[0]);
  return [...cells.keys()].filter((index) => !cells[index]).map((index) => [index % width, Math.floor(index / width)]);
}
