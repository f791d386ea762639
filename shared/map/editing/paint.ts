import { verticesOf } from '../../autotile/patterns.ts';
import { blendTerrain, paintVertices, type BeforeWrite } from '../../autotile/terrain-paint.ts';
import { terrainSetOf } from '../../autotile/terrain-set.ts';
import { turnTile } from '../../autotile/tile-ref.ts';
import type { Tileset } from '../../autotile/tileset.ts';
import type { Grid, Rect, Size } from '../../grid/grid.ts';
import { FLIP_X, FLIP_Y, turnRect } from '../../grid/orientation.ts';
import { boundsOf, cellRect, contains, forEachCell, grow, intersect } from '../../grid/rect.ts';
import type { Scatter, Stamp, Stroke } from '../../pack/brush.ts';
import { legendValue } from '../../pack/legend.ts';
import type { LevelEdit } from '../../pack/level-edit.ts';
import { optionalPlane } from '../../pack/plane.ts';
import { hash } from '../../random.ts';
import { cornerSetOf, layerTiles, patternReader } from '../layer-art.ts';
import { importedPlane, paintedOf, SHEETS_LEGEND, sheetsPlane, stampPlane } from '../planes.ts';
import type { Layer, MapSettings } from '../settings.ts';

export type MapEdit = LevelEdit<MapSettings>;

/** Changes one auto-tiled layer, and keeps its transitions and imported tiles in step. */
export class LayerPainter {
  constructor(
    private readonly edit: MapEdit,
    private readonly layer: Layer,
    private readonly tilesets: readonly Tileset[],
  ) {}

  /** `value` is a terrain, or on an edge or blob layer 1 or 0. */
  paintCells(area: Rect, value: number): void {
    this.unpin(area);
    if (this.layer.type === 'corner') return this.paintVertices(verticesOf(area), value);
    this.edit.fill(this.layer.id, area, value);
    this.releaseMisfits(grow(area, 1));
  }

  paintVertices(vertices: Rect, terrain: number): void {
    const set = cornerSetOf(this.layer, this.tilesets);
    if (!set) return;
    this.edit.write(this.layer.id, vertices, (corners) => {
      this.releaseMisfits(paintVertices(corners as Grid, terrainSetOf(set), terrain, vertices, this.remember));
    });
  }

  unpin(area: Rect): void {
    eraseStamps(this.edit, this.layer, area);
    this.edit.fill(importedPlane(this.layer), area, 0);
  }

  /** Call this after something other than a brush has changed the cells of `area`. */
  repair(area: Rect): void {
    const set = cornerSetOf(this.layer, this.tilesets);
    const corners = paintedOf(this.edit.level, this.layer);
    // The solver calls `remember` before it writes.
    const changed =
      set && corners
        ? blendTerrain(corners as Grid, terrainSetOf(set), verticesOf(area), this.remember)
        : grow(area, 1);
    // Imported tiles that were moved together stay as they came, whether or not they fit each other.
    if (!this.layer.locked) this.releaseMisfits(changed, area);
  }

  private readonly remember: BeforeWrite = (vertices) => this.edit.write(this.layer.id, vertices, () => undefined);

  /**
   * Removes imported tiles that no longer fit the terrain. Tiles that are not part of the set have no terrain, so they
   * stay.
   */
  private releaseMisfits(area: Rect, spared?: Rect): void {
    const { edit, layer } = this;
    const imported = optionalPlane(edit.level, importedPlane(layer));
    const tiles = layerTiles(layer, this.tilesets);
    if (!imported || !tiles) return;
    const patternAt = patternReader(layer, paintedOf(edit.level, layer), tiles);
    forEachCell(intersect(area, boundsOf(imported)), (x, y) => {
      const tile = spared && contains(spared, x, y) ? 0 : imported.cells[y * imported.width + x];
      const shown = tile ? tiles.patternOf(tile) : undefined;
      if (shown !== undefined && shown !== patternAt(x, y)) edit.set(importedPlane(layer), x, y, 0);
    });
  }
}

/** Which of the stamp's cells a cell of the map gets, or -1 for none. */
type Chooser = (x: number, y: number) => number;

/** The stamp repeats from where the stroke began. */
function repeating({ width, height }: Stamp, { origin, mirror }: Stroke): Chooser {
  const wrap = (offset: number, size: number): number => ((offset % size) + size) % size;
  return (x, y) =>
    wrap(mirror & FLIP_Y ? origin.y - y : y - origin.y, height) * width +
    wrap(mirror & FLIP_X ? origin.x - x : x - origin.x, width);
}

/**
 * The random choice for a cell depends only on the seed. So the preview matches the click, and a slow stroke is not
 * denser.
 */
function scattering({ cells, weights }: Stamp, { density, seed }: Scatter, level: Size, { mirror }: Stroke): Chooser {
  let total = 0;
  const upTo = Array.from(cells, (tile, index) => (total += tile ? (weights?.[index] ?? 1) : 0));
  return (x, y) => {
    const original = turnRect(cellRect({ x, y }), level, mirror);
    const randomShare = hash(seed, original.x, original.y) / 2 ** 32;
    return randomShare < density ? upTo.findIndex((sum) => (randomShare / density) * total < sum) : -1;
  };
}

/** The stamp's empty cells leave the map as it is. */
export function paintStamp(
  edit: MapEdit,
  layer: Layer,
  area: Rect,
  stamp: Stamp,
  stroke: Stroke,
  scatter?: Scatter,
): void {
  const choose = scatter ? scattering(stamp, scatter, edit.level, stroke) : repeating(stamp, stroke);
  const write = (plane: string, valueOf: (index: number) => number): void =>
    edit.write(plane, area, ({ width, cells }, clipped) =>
      forEachCell(clipped, (x, y) => {
        const index = choose(x, y);
        if (stamp.cells[index]) cells[y * width + x] = valueOf(index);
      }),
    );
  write(stampPlane(layer), (index) => turnTile(stamp.cells[index], stroke.mirror));
  const numberOf = (tileset = layer.tileset): number =>
    tileset === layer.tileset ? 0 : legendValue(edit, SHEETS_LEGEND, tileset);
  const numbers = new Map([...new Set(stamp.tilesets ?? [stamp.tileset])].map((id) => [id, numberOf(id)]));
  if ([...numbers.values()].some(Boolean) || optionalPlane(edit.level, sheetsPlane(layer)))
    write(sheetsPlane(layer), (index) => numbers.get(stamp.tilesets?.[index] ?? stamp.tileset) ?? 0);
}

/** Takes out what stamps have put on a layer. */
export function eraseStamps(edit: MapEdit, layer: Layer, area: Rect): void {
  edit.fill(stampPlane(layer), area, 0);
  edit.fill(sheetsPlane(layer), area, 0);
}
