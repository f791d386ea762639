import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gridFromRows, gridToRows } from '../../shared/grid/grid.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { createPack } from '../../shared/pack/model.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';
import { kindNamed } from '../../shared/puzzles/registry.ts';

/** A level on a mask drawn with `#` and `.`. */
export function board(id: string, rows: string[], kind = 'match3') {
  const mask = gridFromRows(rows.map((row) => [...row].map((cell) => Number(cell === '#'))));
  return createLevel(kindNamed(kind), { id, width: mask.width, height: mask.height, planes: { mask } });
}

export const blank = (width: number, height: number) => Array(height).fill('.'.repeat(width));

export const maskRows = (level) => gridToRows(level.planes.mask).map((row) => row.map((cell) => '.#'[cell]).join(''));

export function packFile(folder: string, ...levels) {
  const path = join(folder, 'test.tilepack');
  writeFileSync(path, writePack(createPack('Test', levels)));
  return path;
}
