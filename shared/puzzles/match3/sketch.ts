import { gridFromRows } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import type { PackContext } from '../../pack/context.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { createLevel, type LevelOptions } from '../../pack/level.ts';
import type { Plane } from '../../pack/model.ts';
import { MASK } from '../board/mask.ts';
import { findPiece } from './definitions/lookup.ts';
import type { Placed } from './definitions/piece.ts';
import { has } from './definitions/traits.ts';
import type { Direction } from './directions.ts';
import { match3Editing } from './editing.ts';
import { match3Format } from './format.ts';
import { place } from './placing.ts';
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

/** What each letter of a drawing stands for. A large piece is drawn by its top left cell. */
export type SketchKey = Readonly<Partial<Record<string, Placed & { side?: Direction }>>>;

/** Paints the pack's own pieces on a sketched level. It writes to the level's planes. */
export function withSketchedPieces(
  level: Match3Level,
  rows: readonly string[],
  key: SketchKey,
  context: PackContext,
): Match3Level {
  const edit = new LevelEdit({ ...match3Format, label: match3Format.name, editing: match3Editing }, level);
  forEachCell(boundsOf(level), (x, y) => {
    const entry = key[rows[y]?.[x]];
    const data = entry && findPiece(entry.piece, context)?.data;
    if (!data) return;
    const { width, height } = has(data, 'footprint') ? data : { width: 1, height: 1 };
    place(edit, context, entry, { x, y, width, height }, entry.side);
  });
  return edit.level;
}
