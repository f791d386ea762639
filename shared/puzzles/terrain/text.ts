import { classicGround } from '../../autotile/classic-sheet.ts';
import { CORNERS } from '../../autotile/patterns.ts';
import { blendTerrain } from '../../autotile/terrain-paint.ts';
import { classicTerrain, EARTH } from '../../autotile/terrain-set.ts';
import { cornersOfTile, NO_TILE_ID, solveTerrain } from '../../autotile/terrain-solve.ts';
import { nameLabel } from '../../default-names.ts';
import { createGrid, gridToRows, pointAt, type Grid } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { mapFormat } from '../../map/format.ts';
import { cellLayers } from '../../map/layer-tree.ts';
import { layerPlanes } from '../../map/planes.ts';
import { groundLayer, groundOf, isClassicGround, type MapLevel, type MapSettings } from '../../map/settings.ts';
import { inSeries } from '../../message-lists.ts';
import { msg, type Localizable } from '../../messages.ts';
import { createLevel } from '../../pack/level.ts';
import { bytePlane, optionalPlane } from '../../pack/plane.ts';
import type { GridText } from '../contract.ts';
import type { CellMeaning } from '../grid-symbols.ts';

const TILE_IDS = classicTerrain.transitions.length * 16;
const SOLID_EARTH = 15;
const NAMED_CELLS = 5;
const cornersById = Array.from({ length: TILE_IDS }, (_, id) => cornersOfTile(classicTerrain, id));

const solids = classicGround.terrains.map(({ name, color }, terrain): CellMeaning => {
  const id = cornersById.findIndex((corners) => corners.every((corner) => corner === terrain));
  return { name: name.toLowerCase(), label: nameLabel(name), word: String(id), color };
});

const tiles = cornersById.map((corners, id): CellMeaning => {
  const { color } = solids[corners.find((corner) => corner !== EARTH) ?? EARTH];
  return { name: String(id), label: msg('Tile {id}', { id }), word: String(id), color };
});

/** The ground as classic tile ids. */
export const terrainText: GridText<MapSettings> = {
  accepts: (word) => /^\d+$/.test(word) && Number(word) < TILE_IDS,
  meanings: [...solids, ...tiles],
  meaningOf: (word) => tiles[Number(word)],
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

/** Each vertex takes the terrain that most of its cells give it. Ties go to earth, which can meet any terrain. */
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

function repairNotes(given: Grid, solved: Grid<Uint16Array>): Localizable[] {
  const named: Localizable[] = [];
  let repaired = 0;
  given.cells.forEach((id, index) => {
    if (id === solved.cells[index] || ++repaired > NAMED_CELLS) return;
    const { x, y } = pointAt(given, index);
    named.push(msg('{id} became {repaired} at {x}, {y}', { id, repaired: solved.cells[index], x, y }));
  });
  if (repaired === 0) return [];
  if (repaired > NAMED_CELLS) named.push(msg('and {n, number} more', { n: repaired - NAMED_CELLS }));
  return [
    msg('Repaired {repaired, plural, one {# tile} other {# tiles}} where neighbours disagreed on a corner: {cells}', {
      repaired,
      cells: inSeries(named),
    }),
  ];
}

function classicIds(level: MapLevel): Grid<Uint16Array> | undefined {
  const ground = groundOf(level.settings);
  return ground && isClassicGround(ground) ? solveTerrain(bytePlane(level, ground.id), classicTerrain) : undefined;
}

function omits(level: MapLevel): Localizable[] {
  const ground = groundOf(level.settings);
  const ids = classicIds(level);
  const holds = (plane: string, empty = 0): boolean =>
    optionalPlane(level, plane)?.cells.some((value) => value !== empty) ?? false;
  const omitted = cellLayers(level.settings).flatMap((layer) => {
    const used = layerPlanes(layer).filter(({ name, empty }) => holds(name, empty));
    if (layer !== ground) return used.length > 0 ? [msg('the layer "{name}"', { name: nameLabel(layer.name) })] : [];
    if (!ids) return [msg('the layer "{name}", which is not classic terrain', { name: nameLabel(layer.name) })];
    return used.some(({ values }) => values === 'tiles') ? [msg('pinned tiles')] : [];
  });
  if (ids?.cells.includes(NO_TILE_ID)) omitted.push(msg('cells that have no tile'));
  if (ids && String(ground?.costs) !== String(groundLayer.costs)) omitted.push(msg('movement costs'));
  if (level.markers.length > 0) omitted.push(msg('markers'));
  return omitted;
}
