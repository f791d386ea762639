import type { Size } from '../../grid/grid.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { AutoSet } from '../sheet.ts';
import { edgePatterns } from './neighbours.ts';

/** A standard arrangement of a set's tiles on a sheet. */
export interface Layout extends Size {
  label: Localizable;
  type: AutoSet['type'];
  /**
   * What each tile shows; null where it is not part of the set. For a corner set it is a bit for each corner that
   * holds the inner terrain, clockwise from the top left; otherwise a bit for each neighbour.
   */
  rows: readonly (readonly (number | null)[])[];
}

function layout(type: Layout['type'], label: Localizable, rows: Layout['rows']): Layout {
  return { type, label, rows, width: rows[0].length, height: rows.length };
}

const _ = null;

export const classicStrip: Layout = layout('corner', msg('Terrain: strip of 16'), [
  Array.from({ length: 16 }, (_slot, outer) => 15 - outer),
]);

export const dualGrid: Layout = layout('corner', msg('Terrain: 4×4 dual grid'), [
  [8, 6, 13, 12],
  [5, 14, 15, 11],
  [2, 3, 7, 9],
  [0, 4, 10, 1],
]);

export const patch: Layout = layout('corner', msg('Terrain: 3×3 patch'), [
  [4, 12, 8],
  [6, 15, 9],
  [2, 3, 1],
]);

export const hole: Layout = layout('corner', msg('Terrain: 2×2 inner corners'), [
  [11, 7],
  [13, 14],
]);

export const edgeSquare: Layout = layout('edge', msg('Edges: 4×4'), [
  [16, 20, 84, 80],
  [17, 21, 85, 81],
  [1, 5, 69, 65],
  [0, 4, 68, 64],
]);

export const edgeStrip: Layout = layout('edge', msg('Edges: strip of 16'), [edgePatterns]);

/** The nine tiles of a filled rectangle. The other 38 are composed from them. */
export const blockBlob: Layout = layout('blob', msg('Blob: 3×3 block'), [
  [28, 124, 112],
  [31, 255, 241],
  [7, 199, 193],
]);

export const wangBlob: Layout = layout('blob', msg('Blob: 7×7 Wang'), [
  [0, 4, 92, 124, 116, 80, _],
  [16, 20, 87, 223, 241, 21, 64],
  [29, 117, 85, 71, 221, 125, 112],
  [31, 253, 113, 28, 127, 247, 209],
  [23, 199, 213, 95, 255, 245, 81],
  [5, 84, 93, 119, 215, 193, 17],
  [_, 1, 7, 197, 69, 68, 65],
]);

export const godotBlob: Layout = layout('blob', msg('Blob: 12×4 Godot'), [
  [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
  [17, 21, 85, 81, 29, 127, 253, 113, 31, 119, _, 245],
  [1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
  [0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
]);

/** Its tiles are used in quarters, so none has a pattern of its own. */
export const a2Block: Layout = layout('a2', msg('RPG Maker A2: 2×3'), [
  [_, _],
  [_, _],
  [_, _],
]);

export const layouts: readonly Layout[] = [
  dualGrid,
  classicStrip,
  patch,
  hole,
  edgeSquare,
  edgeStrip,
  blockBlob,
  wangBlob,
  godotBlob,
  a2Block,
];
