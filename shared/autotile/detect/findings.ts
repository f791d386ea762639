import type { Bitmap } from '../../draw/scene.ts';
import type { Point } from '../../grid/grid.ts';
import { pointOf } from '../layouts/marking.ts';
import { variantsOf } from '../layouts/slots.ts';
import { removeTerrain, transitionsOf } from '../layouts/terrains.ts';
import { packCorners } from '../patterns.ts';
import type { Slicing } from '../sheet-tiles.ts';
import { NO_TERRAIN, type CornerSet, type CornerTile } from '../sheet.ts';
import { findCorners } from './corners.ts';
import { averageColor } from './tile-sample.ts';
import { terrainOfColor } from './terrain-names.ts';

/**
 * The result of the last detection for a set. It separates detected tiles from those that the designer has corrected.
 */
export interface Findings {
  /** The detected tiles, as they were added to the set. */
  added: readonly CornerTile[];
  unsure: readonly CornerTile[];
  /** Tiles that the designer does not want in the set. */
  refused: readonly Point[];
}

export interface FoundSet {
  set: CornerSet;
  findings: Findings;
}

export const NO_FINDINGS: Findings = { added: [], unsure: [], refused: [] };

const keyOf = ({ x, y }: Point): string => `${x},${y}`;
const placeOf = (tile: CornerTile): string => keyOf(pointOf(tile));
const contentOf = (tile: CornerTile): string => `${placeOf(tile)} ${String(tile.corners)} ${tile.weight}`;

/** The first solid tile of each terrain. */
export function plainTilesOf(set: CornerSet): (Point | undefined)[] {
  return set.terrains.map((_, terrain) => {
    const tile = variantsOf(set, packCorners([terrain, terrain, terrain, terrain])).at(0);
    return tile && pointOf(tile);
  });
}

/** The unsure tiles that the designer has neither taken nor refused. */
export function openQuestions({ set, findings: { unsure, refused } }: FoundSet): CornerTile[] {
  const settled = new Set([...set.tiles.map(placeOf), ...refused.map(keyOf)]);
  const exists = (terrain: number): boolean => terrain < set.terrains.length || terrain === NO_TERRAIN;
  return unsure.filter((tile) => !settled.has(placeOf(tile)) && tile.corners.every(exists));
}

/** Leaves only the designer's own work in the set. A found tile that was taken out counts as refused. */
function withoutFound({ set, findings }: FoundSet): FoundSet {
  const untouched = new Set(findings.added.map(contentOf));
  const present = new Set(set.tiles.map(placeOf));
  const plain = new Set(plainTilesOf(set).flatMap((tile) => (tile ? keyOf(tile) : [])));
  const removed = findings.added.filter((tile) => !present.has(placeOf(tile))).map(pointOf);
  return {
    set: { ...set, tiles: set.tiles.filter((tile) => plain.has(placeOf(tile)) || !untouched.has(contentOf(tile))) },
    findings: { ...NO_FINDINGS, refused: [...findings.refused, ...removed] },
  };
}

/** Works out the set's tiles afresh from its plain ones. The designer's own work stays. */
function findTiles(before: FoundSet, bitmap: Bitmap, cut: Slicing): FoundSet {
  const { set, findings } = withoutFound(before);
  const { sure, unsure } = findCorners(bitmap, cut, plainTilesOf(set));
  const settled = new Set([...set.tiles.map(placeOf), ...findings.refused.map(keyOf)]);
  const isOpen = (tile: CornerTile): boolean => !settled.has(placeOf(tile));
  const added = sure.filter(isOpen);
  return {
    set: { ...set, tiles: [...set.tiles, ...added] },
    findings: { ...findings, added, unsure: unsure.filter(isOpen) },
  };
}

/** Makes a tile the plain one of the first terrain that has none, or of a new terrain, and finds the rest again. */
export function addPlainTile(before: FoundSet, tile: Point, bitmap: Bitmap, cut: Slicing): FoundSet {
  const { set: own, findings } = withoutFound(before);
  const others = { ...own, tiles: own.tiles.filter((other) => placeOf(other) !== keyOf(tile)) };
  const waiting = plainTilesOf(others).indexOf(undefined);
  const terrain = waiting < 0 ? own.terrains.length : waiting;
  const color = averageColor(bitmap, cut, tile) ?? '#000000';
  const named = own.terrains.at(terrain) ?? terrainOfColor(color, own.terrains);
  const set: CornerSet = {
    ...own,
    terrains: own.terrains.toSpliced(terrain, 1, { ...named, color }),
    tiles: [...others.tiles, { column: tile.x, row: tile.y, corners: [terrain, terrain, terrain, terrain], weight: 1 }],
  };
  return findTiles({ set, findings }, bitmap, cut);
}

/** Removes a terrain. Where tiles were found, they are found again without it. */
export function removeFoundTerrain(
  before: FoundSet,
  terrain: number,
  bitmap: Bitmap | undefined,
  cut: Slicing,
): FoundSet {
  const { added, unsure } = before.findings;
  if (!bitmap || added.length + unsure.length === 0)
    return { set: removeTerrain(before.set, terrain), findings: NO_FINDINGS };
  const { set, findings } = withoutFound(before);
  return findTiles({ set: removeTerrain(set, terrain), findings }, bitmap, cut);
}

/** The terrain that meets the most others, which makes the best base. */
export function commonestTerrain(set: CornerSet): number {
  const met = transitionsOf(set).flatMap(({ inner, outer }) => [inner, outer]);
  const counts = set.terrains.map((_, terrain) => met.filter((other) => other === terrain).length);
  return counts.indexOf(Math.max(...counts));
}
