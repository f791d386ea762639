import type { ReadonlyGrid, Size } from '../grid/grid.ts';
import type { Orientation } from '../grid/orientation.ts';
import type { LevelFormat } from './kind.ts';
import type { Level, Plane, WritablePlane } from './model.ts';

/** What a plane holds. The file format, resizing, selections and the clipboard work from this alone. */
export interface PlaneSpec {
  name: string;
  /** Bytes from 0 to `max`, written in the file as `symbols[value]` where there is one; or TileRefs. */
  values: { symbols: string; max?: number } | 'tiles';
  /** A vertex plane is one larger than the level each way. */
  onVertices?: boolean;
  /** The value of new and cleared cells; 0 by default. */
  empty?: number;
  /** Absent from the level until it is first written, and so costs nothing until then. */
  optional?: boolean;
  /** The id of the layer that it belongs to, in a kind that has layers. */
  layer?: string;
  /** Selections leave it alone. */
  locked?: boolean;
  /** Values can be pasted only between planes with the same name and the same vocabulary, such as a tileset's id. */
  vocabulary?: string;
  /** What a value becomes when its cell is flipped or rotated. TileRefs turn by themselves. */
  turn?(value: number, orientation: Orientation): number;
  /** The plane that its values move to when they are turned, as the left sides of cells become their right sides. */
  turnsInto?(orientation: Orientation): string;
  /** The name of the list in the settings that says what its values stand for. See `legend.ts`. */
  legend?: string;
}

/** Symbols for planes whose values are plain numbers. */
export const NUMBER_SYMBOLS = '.123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

function planeSize(spec: PlaneSpec, level: Size): Size {
  const extra = spec.onVertices ? 1 : 0;
  return { width: level.width + extra, height: level.height + extra };
}

export function createPlane(spec: PlaneSpec, level: Size): WritablePlane {
  const { width, height } = planeSize(spec, level);
  const cells = spec.values === 'tiles' ? new Uint32Array(width * height) : new Uint8Array(width * height);
  if (spec.empty) cells.fill(spec.empty);
  return { width, height, cells };
}

/** A plane that the level's kind declares as bytes and not optional. */
export function bytePlane(level: Level, name: string): ReadonlyGrid {
  return level.planes[name] as ReadonlyGrid;
}

/** A plane that may not have been written yet. */
export function optionalPlane(level: Level, name: string): Plane | undefined {
  return Object.hasOwn(level.planes, name) ? level.planes[name] : undefined;
}

/** The planes that a level has so far, with what each holds. */
export function planesOf(kind: LevelFormat, level: Level): { spec: PlaneSpec; plane: Plane }[] {
  return kind.planes(level.settings).flatMap((spec) => {
    const plane = optionalPlane(level, spec.name);
    return plane ? [{ spec, plane }] : [];
  });
}
