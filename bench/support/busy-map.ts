import { isometricSheet } from '../../shared/autotile/built-in-sheets.ts';
import { classicSheet } from '../../shared/autotile/classic-sheet.ts';
import type { Sheet } from '../../shared/autotile/sheet.ts';
import { WATER } from '../../shared/autotile/terrain-set.ts';
import { withTileData } from '../../shared/autotile/tile-data.ts';
import { tileRef } from '../../shared/autotile/tile-ref.ts';
import { startingSettings } from '../../shared/map/grids.ts';
import { shownLayer, type ObjectLayer } from '../../shared/map/layers.ts';
import { pointOfPosition } from '../../shared/map/object-space.ts';
import type { MapObject } from '../../shared/map/objects.ts';
import type { MapSettings } from '../../shared/map/settings.ts';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import { createLevel } from '../../shared/pack/level.ts';
import type { Level } from '../../shared/pack/model.ts';
import { terrain } from '../../shared/puzzles/terrain/index.ts';
import { generateIsland } from '../../shared/puzzles/terrain/island.ts';
import { Random } from '../../shared/random.ts';

const FRAMES = 4;
const FRAME_MS = 150;

/** An island with objects all over it, in a sea that moves. */
export function busyMap(
  shape: 'orthogonal' | 'isometric',
  side: number,
  objects: number,
): { level: Level; sheet: Sheet } {
  const settings = startingSettings(shape);
  const edit = new LevelEdit(terrain, createLevel(terrain, { id: shape, width: side, height: side, settings }));
  generateIsland(edit, 1, []);
  const sheet = withMovingWater(shape === 'isometric' ? isometricSheet : classicSheet);
  const layers = edit.level.settings.layers.map((layer) =>
    layer.type === 'corner' ? { ...layer, tileset: sheet.id } : layer,
  );
  return {
    level: { ...edit.level, settings: { ...settings, layers: [...layers, scattered(settings, side, objects)] } },
    sheet,
  };
}

function withMovingWater(source: Sheet): Sheet {
  const tiles = source.sets.flatMap((set) => (set.type === 'corner' ? set.tiles : []));
  const water = tiles.filter(({ corners }) => corners.every((corner) => corner === WATER));
  return water.reduce(
    (sheet, tile, index) => {
      const frames = [...water, ...water].slice(index, index + FRAMES);
      const animation = frames.map(({ column, row }) => ({ column, row, duration: FRAME_MS }));
      return withTileData(sheet, tileRef(tile.column, tile.row), { animation });
    },
    { ...source, id: 'moving-water', name: 'Moving water' },
  );
}

function scattered(settings: MapSettings, side: number, count: number): ObjectLayer {
  const random = Random.seeded(1);
  const size = settings.cell.height;
  const objects = Array.from({ length: count }, (_, index): MapObject => {
    const place = pointOfPosition(settings, { x: random.fraction() * side, y: random.fraction() * side });
    const common = { uid: `object-${index}`, name: `Object ${index}`, ...place, rotation: 0, width: 0, height: 0 };
    const box = { ...common, width: size, height: size };
    return random.pick<MapObject>([
      { ...common, shape: 'point' },
      { ...box, shape: 'rectangle' },
      { ...box, shape: 'ellipse' },
      { ...common, shape: 'path', points: [0, 1, 2].map((at) => ({ x: at * size, y: (at % 2) * size })) },
      { ...box, shape: 'tile', tile: { tileset: classicSheet.id, column: 4, row: 1 }, align: 'bottomleft' },
    ]);
  });
  return { type: 'objects', id: 'objects', name: 'Objects', ...shownLayer, objects };
}
