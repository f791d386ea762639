import { deltaBetween, type Delta } from '../../shared/delta.ts';
import type { Point } from '../../shared/grid/grid.ts';
import { boundsOf } from '../../shared/grid/rect.ts';
import { regionOf, spansOf, type Region } from '../../shared/grid/region.ts';
import { copyInScope } from '../../shared/map/editing/layer-clips.ts';
import { findTile } from '../../shared/map/editing/same-tile.ts';
import type { SheetTile } from '../../shared/map/objects.ts';
import type { MapLevel } from '../../shared/map/settings.ts';
import { alikeCells } from '../../shared/map/spread.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import { editApart, type LevelInPack } from '../../shared/pack/edit-apart.ts';
import type { Scope } from '../../shared/pack/kind.ts';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { Level } from '../../shared/pack/model.ts';
import { reframed } from '../../shared/pack/reframe.ts';
import { repair } from '../../shared/pack/reshape.ts';
import { kindOf, kinds } from '../../shared/puzzles/registry.ts';
import { walkCostsOf, type WalkCosts } from '../../shared/puzzles/terrain/play/walk-map.ts';
import { Random } from '../../shared/random.ts';
import { plainClip, type PlainClip } from './clip-edits.ts';
import { applyLevelEdit, readerOf, type BrushChoice, type LevelEdits } from './level-edits.ts';

interface Subject<Subjected = Level> {
  level: Subjected;
  context: PackContext;
}

interface TileSearch {
  level: MapLevel;
  layers: readonly string[];
  wanted: SheetTile;
}

/** Questions whose work grows with a level. `readLevel` answers them at once for a small one, and else in a worker. */
export const levelQueries = {
  copyCells: ({ level, region, scope }: { level: Level; region: Region; scope?: Scope }): PlainClip =>
    plainClip(copyInScope(kindOf(level), level, region, scope)),

  /** Copied cells, repaired so that they can stand alone. */
  levelOfCells({ level, context }: Subject): Level {
    const kind = kindOf(level);
    const edit = new LevelEdit(kind, reframed(kind, level));
    repair(edit, boundsOf(level), context);
    return edit.level;
  },

  alikeCells: (input: Subject & { choice: BrushChoice; start: Point; everywhere: boolean }): Region | null => {
    const { level, context, choice, start, everywhere } = input;
    return regionOf(alikeCells(level, start, readerOf(level, choice, context), { everywhere }));
  },

  /** How often each of the layers has the tile. */
  countTile: ({ level, layers, wanted }: TileSearch): number[] =>
    layers.map((layer) => {
      let count = 0;
      forEachUse({ level, layers: [layer], wanted }, () => count++);
      return count;
    }),

  cellsOfTile(search: TileSearch): Region | null {
    const { width, height } = search.level;
    const found = { x: 0, y: 0, width, height, cells: new Uint8Array(width * height) };
    forEachUse(search, ({ x, y }) => x >= 0 && x < width && (found.cells[y * width + x] = 1));
    return regionOf(spansOf(found));
  },

  walkCosts: ({ level, context }: Subject<MapLevel>): WalkCosts => walkCostsOf(level, context),
};

export type LevelQueries = typeof levelQueries;

function forEachUse({ level, layers, wanted }: TileSearch, visit: (at: Point) => unknown): void {
  for (const layer of level.settings.layers) if (layers.includes(layer.id)) findTile(level, layer, wanted, visit);
}

interface EditCall {
  before: LevelInPack;
  name: keyof LevelEdits;
  input: unknown;
  /** For the uids of what it makes. */
  seed: number;
}

/** One of the `levelEdits`, on a worker's copy of a level. */
export function editLevel({ before, name, input, seed }: EditCall): { delta: Delta; result: unknown } {
  const options = { kinds, random: Random.seeded(seed), isCopy: true };
  const { after, result } = editApart(before, (edit, id) => applyLevelEdit(name, edit, id, input), options);
  return { delta: deltaBetween(before, after), result };
}
