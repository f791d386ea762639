import { activeRules, ruleSchema, type RuleSetData, type RuleValue } from '../../autotile/rules/model.ts';
import { RuleSolver, type RuleTile } from '../../autotile/rules/solver.ts';
import type { Sheet } from '../../autotile/sheet.ts';
import { columnOf, orientationOf, rowOf, tileRef } from '../../autotile/tile-ref.ts';
import type { Rect, Size } from '../../grid/grid.ts';
import {
  boundsOf,
  boundsOfPoints,
  cellRect,
  contains,
  cornersOf,
  forEachCell,
  grow,
  intersect,
} from '../../grid/rect.ts';
import { memoize } from '../../memoize.ts';
import type { PackContext } from '../../pack/context.ts';
import { derivedUid } from '../../pack/uids.ts';
import { hash } from '../../random.ts';
import { cellLayers } from '../layer-tree.ts';
import type { ImportedTiles, RuleLayer } from '../layers.ts';
import { placedTiles } from '../planes.ts';
import type { MapLevel } from '../settings.ts';
import { Blocks } from './blocks.ts';
import { ruleSetOf, valuesOf } from './rule-sets.ts';

const NO_RULES: RuleSetData = { tileset: '', values: [], groups: [] };
const NO_TILES: readonly RuleTile[] = [];

const solvers = memoize<RuleSetData, (values: readonly RuleValue[]) => Map<string, RuleSolver>>(() =>
  memoize(() => new Map()),
);

/** The schema puts the fields in one order, however the rules were made. */
const checksumOf = memoize(({ rules }: RuleSolver) =>
  derivedUid(JSON.stringify(rules.map((rule) => ruleSchema.parse(rule)))),
);

const unpacked = memoize(({ blocks }: ImportedTiles) => {
  const entries = Object.entries(blocks).map(([place, [surroundings, ...packed]]) => {
    const tiles = packed.map(([column, row, orientation, x, y, opacity, rank]): RuleTile => {
      return { tile: tileRef(column, row, orientation), x, y, opacity, rank };
    });
    return [place, { surroundings, tiles }] as const;
  });
  return { byPlace: new Map(entries), places: entries.flatMap(([, { tiles }]) => tiles) };
});

/** The tiles of each block of one rule layer. Make a new one after any edit. */
export class LayerSolver {
  readonly blocks: Blocks;
  /** The size of a block in the pixels that tiles are moved by. */
  readonly step: Size;
  private readonly solver: RuleSolver;
  private readonly seed: number;
  private readonly imported?: ReturnType<typeof unpacked>;
  private readonly coveringAt?: (index: number) => number;

  constructor(
    private readonly level: MapLevel,
    layer: RuleLayer,
    sheet: Sheet,
    context: PackContext,
  ) {
    const { settings } = level;
    this.blocks = new Blocks(level, layer);
    const { scale } = this.blocks;
    this.step =
      layer.stretch || settings.grid
        ? { width: sheet.tileWidth, height: sheet.tileHeight }
        : { width: settings.cell.width * scale, height: settings.cell.height * scale };
    const [data, values] = [ruleSetOf(layer, context)?.data ?? NO_RULES, valuesOf(settings, layer, context)];
    const [known, key] = [solvers(data)(values), JSON.stringify([this.step, layer.options])];
    this.solver = known.get(key) ?? new RuleSolver(activeRules(data, layer.options), values, this.step);
    known.set(key, this.solver);
    this.seed = level.seed + (layer.seed ?? 0);
    if (layer.imported && layer.imported.rules === this.checksum) this.imported = unpacked(layer.imported);
    const covering = cellLayers(settings).find(({ id, type }) => id === layer.avoids && type === 'tiles');
    this.coveringAt = covering && placedTiles(level, covering);
  }

  /** False while it has neither rules nor imported tiles. */
  get hasTiles(): boolean {
    return this.solver.rules.length > 0 || this.hasImportedTiles;
  }

  get hasImportedTiles(): boolean {
    return this.imported !== undefined;
  }

  /** How many blocks away a value can matter. */
  get radius(): number {
    return this.solver.radius;
  }

  /** Holds the x and y of every tile. */
  get spread(): Rect {
    return boundsOfPoints([...cornersOf(this.solver.spread), ...(this.imported?.places ?? [])]);
  }

  tilesAt(x: number, y: number): readonly RuleTile[] {
    if (this.isCovered(x, y)) return NO_TILES;
    const kept = this.imported?.byPlace.get(`${x},${y}`);
    if (kept && kept.surroundings === this.surroundingsOf(x, y)) return kept.tiles;
    return this.solver.solve(this.blocks, this.seed, x, y);
  }

  /** What the layer must store to show another tool's tiles wherever its own rules give different ones. */
  importedTiles(theirsAt: (x: number, y: number) => readonly RuleTile[]): ImportedTiles | undefined {
    const pack = (tiles: readonly RuleTile[]): ImportedTiles['blocks'][string][1][] =>
      tiles
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ tile, x, y, opacity, rank }) => [
          columnOf(tile),
          rowOf(tile),
          orientationOf(tile),
          x,
          y,
          opacity,
          rank,
        ]);
    const blocks: ImportedTiles['blocks'] = {};
    forEachCell(this.blocks.bounds, (x, y) => {
      const theirs = pack(theirsAt(x, y));
      if (String(theirs) !== String(pack(this.tilesAt(x, y))))
        blocks[`${x},${y}`] = [this.surroundingsOf(x, y), ...theirs];
    });
    return Object.keys(blocks).length > 0 ? { rules: this.checksum, blocks } : undefined;
  }

  private get checksum(): string {
    return derivedUid(checksumOf(this.solver), String(this.seed));
  }

  /** A checksum of all the values that a block's rules can see. */
  private surroundingsOf(x: number, y: number): number {
    const { blocks } = this;
    let sum = 0;
    forEachCell(grow(cellRect({ x, y }), this.radius), (column, row) => {
      sum = hash(sum, contains(blocks.bounds, column, row) ? blocks.valueAt(column, row) : -1);
    });
    return sum;
  }

  private isCovered(x: number, y: number): boolean {
    const { coveringAt, level } = this;
    if (!coveringAt) return false;
    let tiles = 0;
    const cells = intersect(this.blocks.cellsOf(cellRect({ x, y })), boundsOf(level));
    forEachCell(cells, (column, row) => (tiles |= coveringAt(row * level.width + column)));
    return tiles !== 0;
  }
}
