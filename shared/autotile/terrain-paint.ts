import { InputError } from '../errors.ts';
import { cellAt, pointAt, requireWholeGrid, type Grid, type Point, type Rect } from '../grid/grid.ts';
import { boundsOf, contains, grow, intersect, isEmpty, requireWholeRect, union } from '../grid/rect.ts';
import { msg } from '../messages.ts';
import { cellsOf, cellsTouching, NEIGHBOURS, verticesOf } from './patterns.ts';
import { evenOutShores } from './terrain-junctions.ts';
import { graphOf, UNJOINED, type TerrainGraph, type TerrainSet } from './terrain-set.ts';

/** Called with a rectangle of vertices before they change, so that the caller can save them for undo. */
export type BeforeWrite = (vertices: Rect) => void;

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** Paints the cells of `area` in place. Returns a rectangle that holds every changed tile. */
export function paintTerrain(corners: Grid, set: TerrainSet, terrain: number, area: Rect): Rect {
  requireWholeGrid(corners);
  requireWholeRect(area);
  if (!Number.isInteger(terrain) || terrain < 0 || terrain >= set.terrains.length) {
    throw new InputError(
      msg('{terrain} is not a terrain of this set, which has 0 to {last}', {
        terrain: String(terrain),
        last: set.terrains.length - 1,
      }),
    );
  }
  const cells = intersect(area, cellsOf(corners));
  return isEmpty(cells) ? NOWHERE : paintVertices(corners, set, terrain, verticesOf(cells));
}

/** Like `paintTerrain`, but on a rectangle of vertices, for painting half cells. */
export function paintVertices(
  corners: Grid,
  set: TerrainSet,
  terrain: number,
  vertices: Rect,
  beforeWrite?: BeforeWrite,
): Rect {
  const painted = intersect(vertices, boundsOf(corners));
  if (isEmpty(painted)) return NOWHERE;
  beforeWrite?.(painted);
  for (let y = painted.y; y < painted.y + painted.height; y++) {
    const start = y * corners.width + painted.x;
    corners.cells.fill(terrain, start, start + painted.width);
  }
  const graph = graphOf(set);
  const depth = graph.steps.subarray(terrain * 256);
  const blended = new Blend(corners, graph, depth, painted, beforeWrite).from(rimOf(painted, corners.width));
  const evened = evenOutShores(corners, set, terrain, painted, beforeWrite);
  return union(blended, intersect(cellsTouching(evened), cellsOf(corners)));
}

/**
 * Inserts terrains wherever a vertex of `vertices` has no transition to its neighbour, as after a paste. Where two
 * conflict, the one further from the base terrain changes. Returns a rectangle that holds every changed tile.
 */
export function blendTerrain(corners: Grid, set: TerrainSet, vertices: Rect, beforeWrite?: BeforeWrite): Rect {
  const area = intersect(vertices, boundsOf(corners));
  if (isEmpty(area)) return NOWHERE;
  beforeWrite?.(area);
  const graph = graphOf(set);
  return new Blend(corners, graph, graph.height, area, beforeWrite).from(unevenIn(corners, area));
}

function rimOf({ x, y, width, height }: Rect, stride: number): number[] {
  const rim: number[] = [];
  for (let row = 0; row < height; row++) {
    const step = row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1);
    for (let column = 0; column < width; column += step) rim.push((y + row) * stride + x + column);
  }
  return rim;
}

/**
 * The vertices on the edge of the area, and those inside that differ from a neighbour to the right or below. Together
 * they cover every pair that may conflict.
 */
function unevenIn({ width, cells }: Grid, area: Rect): number[] {
  const uneven = rimOf(area, width);
  for (let y = area.y + 1; y < area.y + area.height - 1; y++) {
    for (let index = y * width + area.x + 1, end = index + area.width - 2; index < end; index++) {
      const here = cells[index];
      const below = index + width;
      if (
        here !== cells[index + 1] ||
        here !== cells[below - 1] ||
        here !== cells[below] ||
        here !== cells[below + 1]
      ) {
        uneven.push(index);
      }
    }
  }
  return uneven;
}

/**
 * Resolves conflicts between neighbouring vertices, working outwards. A vertex only changes to a terrain of smaller
 * `depth`, so the work ends and vertices of depth 0 never change. If the transitions form a tree, a change spreads less
 * far than the tree's diameter. If they form a loop, it may spread further.
 */
class Blend {
  constructor(
    private readonly corners: Grid,
    private readonly graph: TerrainGraph,
    private readonly depth: Uint16Array,
    private reach: Rect,
    private readonly beforeWrite?: BeforeWrite,
  ) {}

  from(pending: number[]): Rect {
    // The list grows as vertices change.
    for (let next = 0; next < pending.length; next++) this.settleAround(pending[next], pending);
    return intersect(cellsTouching(this.reach), cellsOf(this.corners));
  }

  private settleAround(vertex: number, pending: number[]): void {
    const { depth } = this;
    const { width, height, cells } = this.corners;
    const x = vertex % width;
    const y = (vertex - x) / width;
    for (let row = Math.max(0, y - 1); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(x + 1, width - 1); column++) {
        const other = row * width + column;
        if (cells[vertex] === cells[other] || !this.clash(cells[vertex], cells[other])) continue;
        const moved = depth[cells[other]] >= depth[cells[vertex]] ? other : vertex;
        this.write(moved, this.bridge(cells[moved === other ? vertex : other], moved));
        pending.push(moved);
      }
    }
  }

  /** Terrains with no chain of transitions between them cannot be blended. Their tiles show as missing. */
  private clash(a: number, b: number): boolean {
    const steps = this.graph.steps[a * 256 + b];
    return steps > 1 && steps !== UNJOINED && this.depth[a] !== UNJOINED;
  }

  /**
   * The terrain that `vertex` gets so that it can meet `kept`: the nearest to its old one, and then the best for its
   * neighbours.
   */
  private bridge(kept: number, vertex: number): number {
    const old = this.corners.cells[vertex];
    let best = kept;
    let fewestSteps = Infinity;
    for (const terrain of this.graph.neighbours[kept]) {
      const steps = this.graph.steps[old * 256 + terrain];
      if (this.depth[terrain] >= this.depth[old] || steps > fewestSteps) continue;
      if (steps === fewestSteps && this.misfit(vertex, terrain) >= this.misfit(vertex, best)) continue;
      best = terrain;
      fewestSteps = steps;
    }
    return best;
  }

  /**
   * How many transitions a terrain would be from the vertex's neighbours. Ties go to the one nearest the base: making
   * the same choice along a border keeps three terrains from meeting in a cell, which few sets can draw.
   */
  private misfit(vertex: number, terrain: number): number {
    const { steps, height } = this.graph;
    const { x, y } = pointAt(this.corners, vertex);
    const stepsTo = (offset: Point): number =>
      steps[terrain * 256 + cellAt(this.corners, x + offset.x, y + offset.y, terrain)];
    return NEIGHBOURS.reduce((sum, offset) => sum + stepsTo(offset), height[terrain] / 256);
  }

  private write(vertex: number, terrain: number): void {
    const { width, cells } = this.corners;
    if (!contains(this.reach, vertex % width, Math.floor(vertex / width))) {
      this.reach = grow(this.reach, 1);
      this.beforeWrite?.(this.reach);
    }
    cells[vertex] = terrain;
  }
}
