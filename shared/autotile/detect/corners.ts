import type { Bitmap } from '../../draw/scene.ts';
import type { Point } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { packCorners } from '../patterns.ts';
import { slotsIn, type Slicing } from '../sheet-tiles.ts';
import { NO_TERRAIN, type CornerTile } from '../sheet.ts';
import { junctionOf } from '../terrain-set.ts';
import { OtherTerrains } from './other-terrains.ts';
import { CLEAR, Palette } from './palette.ts';
import { sampleTile, type TileSample } from './tile-sample.ts';

export interface FoundCorners {
  sure: CornerTile[];
  /** Tiles that may belong, with their likeliest corners. */
  unsure: CornerTile[];
}

/** Reading more tiles than this would make a click feel slow. */
export const MOST_TILES_READ = 16_384;

// These thresholds are values of `Palette.misfit`. About 7 means a colour that is nothing like the terrain.
/** A corner may hold some of the border that is drawn between two terrains. */
const SURE_CORNER = 3;
const POSSIBLE_CORNER = 4.5;
const SURE_SIDE = 2;
const SOME_DETAIL = 0.25;
const MUCH_DETAIL = 1;

/** How much better the best terrain must match than the second best. */
const SURE_LEAD = 0.05;
/** Two terrains can share a tile in 14 ways. With fewer than this many, the tiles are probably parts of an object. */
const FEWEST_PATTERNS = 6;

interface Terrain {
  palette: Palette;
  value: number;
}

interface ReadTile extends Omit<CornerTile, 'weight'> {
  isSure: boolean;
  /** For each corner, its pixels and how unlikely they are in its terrain. See `Palette.surpriseAt`. */
  matches: { colors: Int32Array; surprise: number }[];
  /** For a solid tile: the `Palette.misfit` of all its pixels. */
  detail?: number;
}

/**
 * Works out the corners of a sheet's tiles from their pixels. `plain` has a tile that shows only that terrain, for each
 * terrain. Transparent corners have no terrain. Tiles that show anything else are left out.
 */
export function findCorners(bitmap: Bitmap, cut: Slicing, plain: readonly (Point | undefined)[]): FoundCorners {
  if (plain.every((tile) => !tile)) return { sure: [], unsure: [] };
  const terrains: Terrain[] = [
    ...plain.flatMap((tile, value) => (tile ? { palette: rimPalette(sampleTile(bitmap, cut, tile)), value } : [])),
    { palette: new Palette(Int32Array.of(CLEAR)), value: NO_TERRAIN },
  ];
  const others = new OtherTerrains(terrains.map(({ palette }) => palette));
  const candidates: ReadTile[] = [];
  forEachCell(boundsOf(slotsIn(cut, bitmap)), (x, y) => {
    const sample = sampleTile(bitmap, cut, { x, y });
    others.consider(sample);
    const tile = readTile(sample, terrains);
    if (tile) candidates.push({ column: x, row: y, ...tile });
  });

  const read = candidates.filter(
    ({ matches }) => !matches.some(({ colors, surprise }) => others.fitBetter(colors, surprise)),
  );
  const isJoined = joinedPairs(read.filter(({ isSure }) => isSure));
  const found: FoundCorners = { sure: [], unsure: [] };
  const plainest = new Map<number, number>();
  for (const { corners, detail } of read) {
    if (detail !== undefined) plainest.set(corners[0], Math.min(detail, plainest.get(corners[0]) ?? Infinity));
  }
  for (const { column, row, corners, detail, isSure } of read) {
    const weight = detail === undefined ? 1 : weightOf(detail - (plainest.get(corners[0]) ?? 0));
    const tile = { column, row, corners, weight };
    const belongs = corners.every((terrain, corner) => isJoined(terrain, corners[(corner + 1) % 4]));
    if (belongs && isSure) found.sure.push(tile);
    // Otherwise the designer would be asked about every object on a transparent background.
    else if (belongs || !corners.includes(NO_TERRAIN)) found.unsure.push(tile);
  }
  return found;
}

/** The middle is left out, as a flower or a stone may stand there. */
function rimPalette({ corners, sides }: TileSample): Palette {
  return new Palette(Int32Array.from([...corners, ...sides].flatMap((colors) => [...colors])));
}

function readTile(sample: TileSample, terrains: readonly Terrain[]): Omit<ReadTile, 'column' | 'row'> | undefined {
  const matches: ReadTile['matches'] = [];
  const corners: number[] = [];
  const palettes: Palette[] = [];
  let isSure = true;
  for (const colors of sample.corners) {
    const [best, next] = terrains
      .map(({ palette, value }) => ({ palette, value, surprise: palette.surpriseAt(colors) }))
      .sort((a, b) => a.surprise - b.surprise);
    const misfit = best.palette.misfit(colors);
    if (misfit > POSSIBLE_CORNER) return undefined;
    if (misfit > SURE_CORNER || next.surprise - best.surprise < SURE_LEAD) isSure = false;
    corners.push(best.value);
    palettes.push(best.palette);
    matches.push({ colors, surprise: best.surprise });
  }
  if (corners.every((terrain) => terrain === NO_TERRAIN)) return undefined;
  // A road across grass has grass at every corner, but it does not join plain grass.
  const isCrossed = sample.sides.some(
    (colors, side) => corners[side] === corners[(side + 1) % 4] && palettes[side].misfit(colors) > SURE_SIDE,
  );
  const detail = junctionOf(corners).length === 1 ? palettes[0].misfit(sample.all) : undefined;
  return { corners: corners as ReadTile['corners'], matches, detail, isSure: isSure && !isCrossed };
}

/** A solid tile with more detail gets a lower weight, so pebbles appear often and a cactus seldom. */
function weightOf(misfit: number): number {
  return misfit < SOME_DETAIL ? 1 : misfit < MUCH_DETAIL ? 0.1 : 0.01;
}

/** Tells whether these tiles hold enough of a transition between two terrains. */
function joinedPairs(tiles: readonly ReadTile[]): (a: number, b: number) => boolean {
  const patterns = new Map<string, Set<number>>();
  for (const { corners } of tiles) {
    const pair = String(junctionOf(corners));
    patterns.set(pair, (patterns.get(pair) ?? new Set<number>()).add(packCorners(corners)));
  }
  return (a, b) => a === b || (patterns.get(String(junctionOf([a, b])))?.size ?? 0) >= FEWEST_PATTERNS;
}
