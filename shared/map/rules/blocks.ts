import type { ValueGrid } from '../../autotile/rules/solver.ts';
import type { Point, Rect } from '../../grid/grid.ts';
import { boundsOf } from '../../grid/rect.ts';
import type { RuleLayer } from '../layers.ts';
import { paintedOf } from '../planes.ts';
import type { MapLevel } from '../settings.ts';
import { valueLayerOf } from './rule-sets.ts';

/**
 * A rule layer's own grid. A block is one cell of the map, unless the layer's grid is coarser. Blocks keep their
 * coordinates when the map is resized, so random choices and spacing do not change.
 */
export class Blocks implements ValueGrid {
  readonly bounds: Rect;
  /** How many cells a block is wide and high. */
  readonly scale: number;
  /** The map's top left cell, counted from the top left of block 0, 0. */
  readonly origin: Point;
  private readonly cells: ArrayLike<number> | undefined;
  private readonly width: number;

  constructor(level: MapLevel, layer: RuleLayer) {
    const holder = valueLayerOf(level.settings, layer);
    this.scale = level.settings.grid ? 1 : (holder.scale ?? 1);
    this.origin = holder.origin ?? { x: 0, y: 0 };
    this.cells = paintedOf(level, holder)?.cells;
    this.width = level.width;
    this.bounds = this.over(boundsOf(level));
  }

  /** A block has the value of its first cell. */
  valueAt(x: number, y: number): number {
    const { cells, scale, origin } = this;
    return cells ? cells[Math.max(0, y * scale - origin.y) * this.width + Math.max(0, x * scale - origin.x)] : 0;
  }

  valueOfCell(x: number, y: number): number {
    const { scale, origin } = this;
    return this.valueAt(Math.floor((x + origin.x) / scale), Math.floor((y + origin.y) / scale));
  }

  /** The blocks that these cells are in. */
  over(cells: Rect): Rect {
    const { scale, origin } = this;
    const [x, y] = [Math.floor((cells.x + origin.x) / scale), Math.floor((cells.y + origin.y) / scale)];
    const right = Math.ceil((cells.x + cells.width + origin.x) / scale);
    return { x, y, width: right - x, height: Math.ceil((cells.y + cells.height + origin.y) / scale) - y };
  }

  /** The cells of these blocks, which may reach outside the map. */
  cellsOf({ x, y, width, height }: Rect): Rect {
    const { scale, origin } = this;
    return { x: x * scale - origin.x, y: y * scale - origin.y, width: width * scale, height: height * scale };
  }
}
