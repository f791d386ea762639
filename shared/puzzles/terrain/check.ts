import { unpackCorners, type Pattern } from '../../autotile/patterns.ts';
import type { SetTiles } from '../../autotile/sets.ts';
import { findSheet } from '../../autotile/sheet-tiles.ts';
import { junctionOf } from '../../autotile/terrain-set.ts';
import { nameLabel } from '../../default-names.ts';
import { isInside, type ReadonlyGrid } from '../../grid/grid.ts';
import { layerTiles, patternReader } from '../../map/layer-art.ts';
import { cellLayers } from '../../map/layer-tree.ts';
import { markersOf, nameOf, typeOf } from '../../map/markers.ts';
import { paintedOf, placedTiles } from '../../map/planes.ts';
import type { Layer, MapLevel } from '../../map/settings.ts';
import { cellsOfDoor, doorsOf } from '../../map/worlds/doors.ts';
import { memoize } from '../../memoize.ts';
import { distinctTexts, inSeries } from '../../message-lists.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Cell, Problem } from '../contract.ts';
import { error, MOST_CELLS_LISTED, problem, warning } from '../problem.ts';
import { ruleProblems } from './check-rules.ts';
import { checkWorld } from './check-world.ts';
import { hasStart, mapsInPlay } from './linking.ts';
import { markersInPlay } from './play/markers.ts';
import { walkableReader } from './play/walk-map.ts';
import { hasPassages, walkWorldOf } from './play/world.ts';

const NAMED_PAIRS = 3;

/** The cells whose pattern can be neither drawn nor composed. */
interface Gap {
  total: number;
  cells: Cell[];
  patterns: Set<Pattern>;
}

export function checkTerrain(level: MapLevel, context: PackContext): Problem[] {
  return [
    ...markerProblems(level, context),
    ...(hasPassages(level, context) ? checkWorld(level, walkWorldOf(level, context)) : []),
    ...cellLayers(level.settings).flatMap((layer) => artProblems(level, layer, context)),
  ];
}

function markerProblems(level: MapLevel, context: PackContext): Problem[] {
  const markers = markersInPlay(level, context);
  if (markers.length === 0) return [];
  const isWalkable = walkableReader(level, context);
  const doorways = doorsOf(level).flatMap((door) => cellsOfDoor(level, door));
  const problems = markers
    .filter(({ x, y }) => !isInside(level, x, y) || !isWalkable(x, y))
    .filter(({ x, y }) => !doorways.some((cell) => cell.x === x && cell.y === y))
    .map((marker) => {
      const severity = ['start', 'goal'].includes(typeOf(marker)) ? 'error' : 'warning';
      const message = msg('{marker} stands on impassable ground.', { marker: nameOf(marker) });
      return problem(severity, 'marker-impassable', message, [[marker.x, marker.y]]);
    });
  const goals = markersOf(markers, 'goal');
  if (goals.length > 0 && !mapsInPlay(level, context).some((map) => hasStart(map, context))) {
    const cells = goals.map(({ x, y }): Cell => [x, y]);
    const message = msg(
      'The map has {count, plural, one {# goal} other {# goals}} but no start. Place a Start marker.',
      { count: goals.length },
    );
    problems.push(error('no-start', message, cells));
  }
  return problems;
}

/** Art never prevents play, so these are warnings. */
function artProblems(level: MapLevel, layer: Layer, context: PackContext): Problem[] {
  const { tilesets } = context;
  const sheet = findSheet(tilesets, layer.tileset);
  if (!sheet) {
    const values = { layer: nameLabel(layer.name), tileset: layer.tileset };
    return [warning('missing-tileset', msg('{layer}: the pack has no tileset "{tileset}".', values))];
  }
  if (layer.type === 'tiles') return [];
  if (layer.type === 'rules') return ruleProblems(level, layer, context);
  const tiles = layerTiles(layer, tilesets);
  if (!tiles) {
    const values = { layer: nameLabel(layer.name), sheet: nameLabel(sheet.name), set: layer.set };
    return [warning('missing-tileset', msg('{layer}: {sheet} has no fitting set "{set}".', values))];
  }
  const { total, cells, patterns } = findGap(level, layer, tiles);
  if (total === 0) return [];
  const values = {
    layer: nameLabel(layer.name),
    set: nameLabel(tiles.set.name),
    total,
    where: meetings(tiles, patterns),
  };
  const message = msg('{layer}: {set} has no tile for {total, plural, one {# cell} other {# cells}}{where}.', values);
  return [warning('missing-tile', message, cells)];
}

/** As in " (Water with Grass)". */
function meetings({ set }: SetTiles, patterns: Set<Pattern>): Localizable {
  if (set.type !== 'corner') return '';
  const junctions = Array.from(patterns, (pattern) =>
    junctionOf(unpackCorners(pattern))
      .map((terrain): Localizable => set.terrains.at(terrain)?.name ?? msg('no terrain'))
      .reduce((first, second) => msg('{first} with {second}', { first, second })),
  );
  const distinct = distinctTexts(junctions);
  const named = inSeries(
    distinct.length > NAMED_PAIRS ? [...distinct.slice(0, NAMED_PAIRS), msg('and more')] : distinct,
  );
  return msg(' ({named})', { named });
}

const drawsEveryNeighbourhood = memoize((tiles: SetTiles) =>
  Array.from({ length: 256 }, (_, neighbours) => tiles.coverage(tiles.reduce(neighbours))).every(
    (coverage) => coverage !== 'missing',
  ),
);

function findGap(level: MapLevel, layer: Layer, tiles: SetTiles): Gap {
  const gap: Gap = { total: 0, cells: [], patterns: new Set() };
  const painted = paintedOf(level, layer);
  if (!painted || (layer.type === 'auto' && drawsEveryNeighbourhood(tiles))) return gap;
  const patternAt = patternReader(layer, painted, tiles);
  const placedAt = placedTiles(level, layer);
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      const pattern = patternAt(x, y);
      if (pattern === null) continue;
      if (tiles.coverage(pattern) !== 'missing') {
        if (layer.type === 'corner') x = endOfRepeats(painted, x, y);
      } else if (!placedAt(y * level.width + x)) {
        if (gap.total++ >= MOST_CELLS_LISTED) continue;
        gap.cells.push([x, y]);
        gap.patterns.add(pattern);
      }
    }
  }
  return gap;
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
