import { CORNERS } from '../../autotile/patterns.ts';
import { blendTerrain } from '../../autotile/terrain-paint.ts';
import { classicTerrain, EARTH } from '../../autotile/terrain-set.ts';
import { cornersOfTile, NO_TILE_ID, solveTerrain } from '../../autotile/terrain-solve.ts';
import { createGrid, gridToRows, pointAt, type Grid } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { mapFormat } from '../../map/format.ts';
import { layerPlanes } from '../../map/planes.ts';
import { groundLayer, groundOf, isClassicGround, type MapLevel, type MapSettings } from '../../map/settings.ts';
import { createLevel } from '../../pack/level.ts';
import { bytePlane, optionalPlane } from '../../pack/plane.ts';
import { count } from '../../words.ts';
import type { GridText } from '../contract.ts';

const TILE_IDS = classicTerrain.transitions.length * 16;
const SOLID_EARTH = 15;
const NAMED_CELLS = 5;
const cornersById = Array.from({ length: TILE_IDS }, (_, id) => cornersOfTile(classicTerrain, id));

/** The ground as classic tile ids. */
export const terrainText: GridText<MapSettings> = {
  accepts: (word) => /^\d+$/.test(word) && Number(word) < TILE_IDS,
  read(rows) {
    const size = { width: rows[0].length, height: rows.length };
    const ids = createGrid(size.width, size.height);
    rows.forEach((row, y) =>
      row.forEach(
        (word, x) => (ids.cells[y * ids.width + x] = Number(word) % 16 === SOLID_EARTH ? SOLID_EARTH : Number(word)),
      ),
    );
    const corners = createGrid(size.width + 1, size.height + 1, groundLayer.empty);
    voteOnCorners(ids, corners);
    blendTerrain(corners, classicTerrain, boundsOf(corners));
    const level = createLevel(mapFormat, { ...size, planes: { [groundLayer.id]: corners } });
    return { level, notes: repairNotes(ids, solveTerrain(corners, classicTerrain)) };
  },
  write: (level) =>
    gridToRows(classicIds(level) ?? createGrid(level.width, level.height, SOLID_EARTH)).map((row) =>
      row.map((id) => String(id === NO_TILE_ID ? SOLID_EARTH : id)),
    ),
  omits,
};

/** Each vertex takes the terrain that most of its cells give it. Earth, which can meet anything, takes ties. */
function voteOnCorners(ids: Grid, corners: Grid): void {
  const votes = new Uint8Array(classicTerrain.terrains.length);
  forEachCell(boundsOf(corners), (x, y) => {
    votes.fill(0);
    for (let corner = 0; corner < 4; corner++) {
      const column = x - CORNERS[corner].x;
      const row = y - CORNERS[corner].y;
      if (column >= 0 && row >= 0 && column < ids.width && row < ids.height) {
        votes[cornersById[ids.cells[row * ids.width + column]][corner]]++;
      }
    }
    const most = Math.max(votes[0], votes[1], votes[2], votes[3]);
    const winner = votes.indexOf(most);
    corners.cells[y * corners.width + x] = winner === votes.lastIndexOf(most) ? winner : EARTH;
  });
}

function repairNotes(given: Grid, solved: Grid<Uint16Array>): string[] {
  const named: string[] = [];
  let repaired = 0;
  given.cells.forEach((id, index) => {
    if (id === solved.cells[index] || ++repaired > NAMED_CELLS) return;
    const { x, y } = pointAt(given, index);
    named.push(`${id} became ${solved.cells[index]} at ${x}, ${y}`);
  });
  if (repaired === 0) return [];
  const rest = repaired > NAMED_CELLS ? `; and ${count(repaired - NAMED_CELLS, 'more', 'more')}` : '';
  return [`Repaired ${count(repaired, 'tile')} where neighbours disagreed on a corner: ${named.join('; ')}${rest}`];
}

function classicIds(level: MapLevel): Grid<Uint16Array> | undefined {
  const ground = groundOf(level.settings);
  return ground && isClassicGround(ground) ? solveTerrain(bytePlane(level, ground.id), classicTerrain) : undefined;
}

function omits(level: MapLevel): string[] {
  const ground = groundOf(level.settings);
  const ids = classicIds(level);
  const holds = (plane: string, empty = 0): boolean =>
    optionalPlane(level, plane)?.cells.some((value) => value !== empty) ?? false;
  const omitted = level.settings.layers.flatMap((layer) => {
    const used = layerPlanes(layer).filter(({ name, empty }) => holds(name, empty));
    if (layer !== ground) return used.length > 0 ? [`the layer "${layer.name}"`] : [];
    if (!ids) return [`the layer "${layer.name}", which is not classic terrain`];
    return used.some(({ values }) => values === 'tiles') ? ['pinned tiles'] : [];
  });
  if (ids?.cells.includes(NO_TILE_ID)) omitted.push('cells that have no tile');
  if (ids && String(ground?.costs) !== String(groundLayer.costs)) omitted.push('movement costs');
  if (level.markers.length > 0) omitted.push('markers');
  return omitted;
}
