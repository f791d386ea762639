import { shallowEqual } from 'fast-equals';
import type { RuleTile } from '../../autotile/rules/solver.ts';
import { findSheet } from '../../autotile/sheet-tiles.ts';
import type { Sheet } from '../../autotile/sheet.ts';
import type { TileRef } from '../../autotile/tile-ref.ts';
import { colorTile, scaleSize, type Tile } from '../../draw/scene.ts';
import type { Rect, Size } from '../../grid/grid.ts';
import { boundsOf, contains, grow } from '../../grid/rect.ts';
import type { PackContext } from '../../pack/context.ts';
import type { RuleLayer } from '../layers.ts';
import type { MapLevel } from '../settings.ts';
import { MISSING_TILE, TilePlacer } from '../tile-look.ts';
import { Blocks } from './blocks.ts';
import { LayerSolver } from './layer-solver.ts';
import { valuesOf } from './rule-sets.ts';
import { stackedTile, type SizedTile } from './stacked-tile.ts';

/** What each cell of a rule layer shows. A key is a TileRef where that is just one whole tile. */
export interface RuleKeys {
  /** How many cells away a value can change a cell's key. */
  reads: number;
  keyAt: (x: number, y: number) => number;
  /** For a key that is no TileRef: its picture, and the tiles that stand on its cell, bottom first. */
  tile: (key: number) => Tile;
  stackOf: (key: number) => TileRef[];
}

/** Without rules, a layer shows the colours of its values. */
export function ruleKeys(level: MapLevel, layer: RuleLayer, context: PackContext): RuleKeys {
  const sheet = findSheet(context.tilesets, layer.tileset);
  const solver = sheet && new LayerSolver(level, layer, sheet, context);
  return sheet && solver?.hasTiles ? new SolvedKeys(level, layer, sheet, solver) : valueKeys(level, layer, context);
}

/** The keys are the values themselves. */
export function valueKeys(level: MapLevel, layer: RuleLayer, context: PackContext): RuleKeys {
  const blocks = new Blocks(level, layer);
  const values = valuesOf(level.settings, layer, context);
  const bounds = boundsOf(level);
  return {
    reads: blocks.scale - 1,
    keyAt: (x, y) => (contains(bounds, x, y) ? blocks.valueOfCell(x, y) : 0),
    tile(key) {
      const color = values.find(({ value }) => value === key)?.color;
      return color ? colorTile(color) : MISSING_TILE;
    },
    stackOf: () => [],
  };
}

/** Enough for all blocks near one row of the widest map. */
const MOST_BLOCKS_KEPT = 100_000;

/**
 * Tiles can overlap and cover several cells. So each cell combines the parts that lie on it into one picture, which any
 * engine can draw. Only the blocks near a cell that is asked for are solved.
 */
class SolvedKeys implements RuleKeys {
  readonly reads: number;
  /** The size of a cell, in the pixels of the combined pictures. */
  private readonly cell: Size;
  private readonly block: Size;
  /** How many of those pixels equal one pixel of a rule's offset. */
  private readonly zoom: number;
  /** What a block's tiles may cover, from its top left. */
  private readonly reach: Rect;
  private readonly onBlock: TilePlacer;
  private readonly onCell: TilePlacer;
  /** A tile cannot be split between cells that are not rectangles, so on such grids it moves by whole cells. */
  private readonly movesByCells: boolean;
  private readonly solved = new Map<number, SizedTile[]>();
  private readonly placed = new WeakMap<readonly RuleTile[], SizedTile[]>();
  private readonly stacks: SizedTile[][] = [];
  private readonly keys = new Map<string, number>();

  constructor(
    level: MapLevel,
    layer: RuleLayer,
    private readonly sheet: Sheet,
    private readonly solver: LayerSolver,
  ) {
    const { step, spread, blocks } = solver;
    this.movesByCells = level.settings.grid !== undefined;
    const fits = layer.stretch || this.movesByCells;
    this.cell = fits ? step : level.settings.cell;
    this.block = scaleSize(this.cell, blocks.scale);
    this.zoom = fits ? blocks.scale : 1;
    this.onBlock = new TilePlacer(this.block, layer.stretch, false);
    this.onCell = new TilePlacer(this.cell, layer.stretch, false);
    const own = this.movesByCells
      ? grow(boundsOf(step), Math.max(step.width, step.height) / 2)
      : this.onBlock.fillsCells(sheet)
        ? boundsOf(this.block)
        : this.onBlock.reach(sheet);
    const [x, y] = [own.x + spread.x * this.zoom, own.y + spread.y * this.zoom];
    this.reach = { x, y, width: own.width + spread.width * this.zoom, height: own.height + spread.height * this.zoom };
    const beyond = Math.max(
      Math.max(-x, x + this.reach.width - this.block.width) / this.cell.width,
      Math.max(-y, y + this.reach.height - this.block.height) / this.cell.height,
    );
    this.reads = (solver.radius + 1) * blocks.scale - 1 + Math.ceil(beyond);
  }

  keyAt(column: number, row: number): number {
    const pieces = this.piecesOn(column, row);
    if (pieces.length === 0) return 0;
    const [first] = pieces;
    const fills =
      first.x === 0 && first.y === 0 && first.width === this.cell.width && first.height === this.cell.height;
    if (pieces.length === 1 && first.opacity === 1 && fills && this.standsOnCell(first)) return first.tile;
    pieces.sort((a, b) => b.rank - a.rank);
    const name = pieces.map(({ tile, x, y, opacity }) => `${tile} ${x} ${y} ${opacity}`).join();
    const key = this.keys.get(name) ?? this.stacks.push(pieces);
    this.keys.set(name, key);
    return key;
  }

  tile(key: number): Tile {
    return stackedTile(this.sheet, this.cell, this.stacks[key - 1]);
  }

  stackOf(key: number): TileRef[] {
    return (this.stacks[key - 1] ?? []).filter((piece) => this.standsOnCell(piece)).map(({ tile }) => tile);
  }

  /** Whether it lies where a stamp on this cell would put it. */
  private standsOnCell({ tile, x, y, width, height }: SizedTile): boolean {
    return this.movesByCells || shallowEqual({ x, y, width, height }, this.onCell.place(this.sheet, tile));
  }

  /** From the cell's top left, in the order of their blocks. */
  private piecesOn(column: number, row: number): SizedTile[] {
    const { cell, block, reach } = this;
    const { origin, bounds } = this.solver.blocks;
    const left = (column + origin.x) * cell.width;
    const top = (row + origin.y) * cell.height;
    const firstX = Math.max(bounds.x, Math.floor((left - reach.x - reach.width) / block.width) + 1);
    const firstY = Math.max(bounds.y, Math.floor((top - reach.y - reach.height) / block.height) + 1);
    const endX = Math.min(bounds.x + bounds.width, Math.ceil((left + cell.width - reach.x) / block.width));
    const endY = Math.min(bounds.y + bounds.height, Math.ceil((top + cell.height - reach.y) / block.height));
    const found: SizedTile[] = [];
    for (let blockY = firstY; blockY < endY; blockY++) {
      for (let blockX = firstX; blockX < endX; blockX++) {
        for (const piece of this.piecesOf(blockX, blockY)) {
          const x = piece.x + blockX * block.width - left;
          const y = piece.y + blockY * block.height - top;
          if (x < cell.width && y < cell.height && x + piece.width > 0 && y + piece.height > 0)
            found.push(x === piece.x && y === piece.y ? piece : { ...piece, x, y });
        }
      }
    }
    return found;
  }

  private piecesOf(x: number, y: number): SizedTile[] {
    const { bounds } = this.solver.blocks;
    const index = (y - bounds.y) * bounds.width + x - bounds.x;
    let pieces = this.solved.get(index);
    if (pieces) return pieces;
    const tiles = this.solver.tilesAt(x, y);
    pieces = this.placed.get(tiles);
    if (!pieces) this.placed.set(tiles, (pieces = tiles.map((tile) => this.place(tile))));
    if (this.solved.size >= MOST_BLOCKS_KEPT) this.solved.clear();
    this.solved.set(index, pieces);
    return pieces;
  }

  private place({ tile, x, y, opacity, rank }: RuleTile): SizedTile {
    const { width, height } = this.cell;
    if (this.movesByCells) {
      const [left, top] = [Math.round(x / width) * width + 0, Math.round(y / height) * height + 0];
      return { tile, x: left, y: top, width, height, opacity, rank };
    }
    const box = this.onBlock.place(this.sheet, tile);
    const [left, top] = [box.x + x * this.zoom, box.y + y * this.zoom];
    return { tile, x: left, y: top, width: box.width, height: box.height, opacity, rank };
  }
}
