import { unpackCorners, type Pattern } from '../../autotile/patterns.ts';
import type { Coverage, SetTiles } from '../../autotile/sets.ts';
import { findSheet } from '../../autotile/sheet-tiles.ts';
import { junctionOf } from '../../autotile/terrain-set.ts';
import type { Tileset } from '../../autotile/tileset.ts';
import { isInside, type ReadonlyGrid } from '../../grid/grid.ts';
import { layerTiles, patternReader } from '../../map/layer-art.ts';
import { markersOf, nameOf, typeOf } from '../../map/markers.ts';
import { paintedOf, placedTiles } from '../../map/planes.ts';
import type { Layer, MapLevel } from '../../map/settings.ts';
import { memoize } from '../../memoize.ts';
import type { PackContext } from '../../pack/context.ts';
import { count } from '../../words.ts';
import type { Cell, Problem } from '../contract.ts';
import { error, MOST_CELLS_LISTED, problem, warning } from '../problem.ts';
import { walkableReader } from './play/walk-map.ts';

const NAMED_PAIRS = 3;

/** The cells whose pattern has no tile of its own. */
interface Gap {
  total: number;
  cells: Cell[];
  patterns: Set<Pattern>;
}

export function checkTerrain(level: MapLevel, { tilesets }: PackContext): Problem[] {
  return [...markerProblems(level), ...level.settings.layers.flatMap((layer) => artProblems(level, layer, tilesets))];
}

function markerProblems(level: MapLevel): Problem[] {
  const isWalkable = walkableReader(level);
  const problems = level.markers
    .filter(({ x, y }) => !isInside(level, x, y) || !isWalkable(x, y))
    .map((marker) => {
      const severity = ['start', 'goal'].includes(typeOf(marker)) ? 'error' : 'warning';
      const message = `${nameOf(marker)} stands on impassable ground.`;
      return problem(severity, 'marker-impassable', message, [[marker.x, marker.y]]);
    });
  const goals = markersOf(level.markers, 'goal');
  if (goals.length > 0 && markersOf(level.markers, 'start').length === 0) {
    const cells = goals.map(({ x, y }): Cell => [x, y]);
    const message = `The map has ${count(goals.length, 'goal')} but no start. Place a Start marker.`;
    problems.push(error('no-start', message, cells));
  }
  return problems;
}

/** Art never prevents play, so these are warnings. */
function artProblems(level: MapLevel, layer: Layer, tilesets: readonly Tileset[]): Problem[] {
  const warn = (code: string, text: string, cells?: Cell[]): Problem => warning(code, `${layer.name}: ${text}.`, cells);
  const sheet = findSheet(tilesets, layer.tileset);
  if (!sheet) return [warn('missing-tileset', `the pack has no tileset "${layer.tileset}"`)];
  if (layer.type === 'tiles') return [];
  const tiles = layerTiles(layer, tilesets);
  if (!tiles) return [warn('missing-tileset', `${sheet.name} has no fitting set "${layer.set}"`)];
  return Array.from(findGaps(level, layer, tiles), ([coverage, { total, cells, patterns }]) => {
    const lack = `${tiles.set.name} has no tile for ${count(total, 'cell')}${meetings(tiles, patterns)}`;
    return coverage === 'composed'
      ? warn('composed-tile', `${lack}, so quarters of other tiles stand in`, cells)
      : warn('missing-tile', lack, cells);
  });
}

/** As in " (Water with Grass)". */
function meetings({ set }: SetTiles, patterns: Set<Pattern>): string {
  if (set.type !== 'corner') return '';
  const names = Array.from(patterns, (pattern) =>
    junctionOf(unpackCorners(pattern))
      .map((terrain) => set.terrains.at(terrain)?.name ?? 'no terrain')
      .join(' with '),
  );
  const distinct = [...new Set(names)];
  return ` (${distinct.slice(0, NAMED_PAIRS).join('; ')}${distinct.length > NAMED_PAIRS ? '; and more' : ''})`;
}

const drawsEveryNeighbourhood = memoize((tiles: SetTiles) =>
  Array.from({ length: 256 }, (_, neighbours) => tiles.coverage(tiles.reduce(neighbours))).every(
    (coverage) => coverage === 'drawn',
  ),
);

function findGaps(level: MapLevel, layer: Layer, tiles: SetTiles): Map<Coverage, Gap> {
  const gaps = new Map<Coverage, Gap>();
  const painted = paintedOf(level, layer);
  if (!painted || (layer.type === 'auto' && drawsEveryNeighbourhood(tiles))) return gaps;
  const patternAt = patternReader(layer, painted, tiles);
  const placedAt = placedTiles(level, layer);
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      const pattern = patternAt(x, y);
      if (pattern === null) continue;
      const coverage = tiles.coverage(pattern);
      if (coverage === 'drawn' || coverage === 'empty') {
        if (layer.type === 'corner') x = endOfRepeats(painted, x, y);
      } else if (!placedAt(y * level.width + x)) {
        const gap = gaps.get(coverage) ?? { total: 0, cells: [], patterns: new Set() };
        gaps.set(coverage, gap);
        if (gap.total++ >= MOST_CELLS_LISTED) continue;
        gap.cells.push([x, y]);
        gap.patterns.add(pattern);
      }
    }
  }
  return gaps;
}

/** The last of the cells from x on that have the same corners. Most of a large map is such runs. */
function endOfRepeats({ width, cells }: ReadonlyGrid, x: number, y: number): number {
  const row = y * width;
  const top = cells[row + x];
  const bottom = cells[row + width + x];
  let vertex = row + x + 1;
  while (vertex < row + width && cells[vertex] === top && cells[vertex + width] === bottom) vertex++;
  return Math.max(x, vertex - row - 2);
}
