import { gridFromRows } from '../../grid/grid.ts';
import { createLevel, type LevelOptions } from '../../pack/level.ts';
import type { Plane } from '../../pack/model.ts';
import { MASK } from '../board/mask.ts';
import { match3Format } from './format.ts';
import { planes, type PlaneName } from './planes.ts';
import { defaultSettings, type Match3Level, type Match3Settings } from './settings.ts';

/** Planes as rows of their symbols in the pack file. In `pieces`, `_` is a blank cell. */
export type Sketch = { pieces: readonly string[] } & Partial<Record<PlaneName, readonly string[]>>;

/** A level drawn in text, for samples, tests and benchmarks. Rows that are left off are empty. */
export function sketchLevel(
  sketch: Sketch,
  settings: Partial<Match3Settings> = {},
  options: LevelOptions<Match3Settings> = {},
): Match3Level {
  const read = (rows: readonly string[], valueOf: (symbol: string) => number): Plane =>
    gridFromRows(sketch.pieces.map((row, y) => [...row].map((_, x) => valueOf(rows[y]?.[x] ?? '.'))));
  const mask = read(sketch.pieces, (symbol) => Number(symbol !== '_'));
  const drawn: Record<string, Plane> = { [MASK]: mask };
  for (const { name, values } of planes) {
    const rows = sketch[name as PlaneName];
    if (rows && values !== 'tiles') drawn[name] = read(rows, (symbol) => Math.max(0, values.symbols.indexOf(symbol)));
  }
  return createLevel(match3Format, {
    ...options,
    width: mask.width,
    height: mask.height,
    settings: { ...defaultSettings, ...settings },
    planes: drawn,
  });
}
