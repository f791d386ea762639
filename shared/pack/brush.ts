import type { Tile } from '../draw/scene.ts';
import type { Grid, Point, Rect, Size } from '../grid/grid.ts';
import type { Orientation } from '../grid/orientation.ts';
import type { Localizable } from '../messages.ts';
import type { PackArt } from './context.ts';
import type { LevelEdit } from './level-edit.ts';
import type { Level } from './model.ts';

/** View state that decides which brushes are on offer. */
export interface BrushContext {
  art: PackArt;
  /** The layer being painted, for kinds that have layers. */
  layer?: string;
  /** The TileRefs picked from a sheet. */
  stamp?: Stamp;
  /** Makes the stamp's tiles fall at random, one at a time. */
  scatter?: Scatter;
}

export interface Scatter {
  /** The share of the cells that get a tile, from 0 to 1. */
  density: number;
  seed: number;
}

export interface Stamp extends Grid<Uint32Array> {
  /** The id of the sheet that it was picked from, if that may be another than the layer's own. */
  tileset?: string;
  /** By cell, where its tiles are from several sheets. */
  tilesets?: readonly string[];
  /** By cell: the relative chance that its tile is scattered. 1 by default. */
  weights?: readonly number[];
  /**
   * Where its top left is on the sheet or the map that it was taken from. Tiles that are added from the same source
   * keep their relative positions.
   */
  origin?: Point & { source: string };
}

export interface Stroke {
  /** Where the gesture began. Patterns align to it. */
  origin: Point;
  /** How live symmetry mirrored this copy of the stroke; 0 for the stroke itself. */
  mirror: Orientation;
}

/** A palette entry. Tools decide where; a brush decides what. Areas lie inside the level. */
export interface Brush<Settings = unknown> {
  id: string;
  label: Localizable;
  /** The palette's heading for it. */
  group: Localizable;
  /** None for a brush that paints emptiness. */
  icon?: Tile;
  /** Placed one click at a time, whatever the tool, size and symmetry: a start cell, a portal's end. */
  single?: boolean;
  /** The size of one dab, where the brush has its own, as a stamp does. */
  footprint?: Size;
  /** Why it cannot be used now, such as a locked layer. */
  disabled?: Localizable;
  paint(edit: LevelEdit<Settings>, area: Rect, stroke: Stroke): void;
  erase(edit: LevelEdit<Settings>, area: Rect): void;
  /** Half-cell painting: `paint` and `erase` on a rectangle of vertices. */
  onVertices?: Pick<Brush<Settings>, 'paint' | 'erase'>;
  /** Fill and the magic wand spread over cells for which this gives the same number. */
  reader(level: Level<Settings>): (x: number, y: number) => number;
  /** Whether the cell holds what this brush paints. */
  matches(level: Level<Settings>, x: number, y: number): boolean;
}
