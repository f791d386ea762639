import { houseSheet, houseTiles } from '../../shared/autotile/house-sheet.ts';
import { boundsOf, forEachCell } from '../../shared/grid/rect.ts';
import { createLayer, defaultSettings, type MapSettings } from '../../shared/map/settings.ts';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import { createLevel, type LevelOptions } from '../../shared/pack/level.ts';
import { terrain } from '../../shared/puzzles/terrain/index.ts';
import { hash } from '../../shared/random.ts';
import { putTiles, type Spot } from './map-builder.ts';

type Tile = keyof typeof houseTiles;

const layers = [
  createLayer('floor', 'Floor', houseSheet),
  createLayer('rugs', 'Rugs', houseSheet),
  { ...createLayer('walls', 'Walls', houseSheet), blocking: true },
  { ...createLayer('furniture', 'Furniture', houseSheet), blocking: true },
];

interface Room extends LevelOptions<MapSettings> {
  width: number;
  height: number;
  floor: readonly Tile[];
  /** The far wall, from left to right. */
  wall: readonly Tile[];
  rugs: Partial<Record<Tile, Spot[]>>;
  furniture: Partial<Record<Tile, Spot[]>>;
}

/** One room, with a doorway in the middle of its near wall. */
export function buildRoom({ floor, wall, rugs, furniture, ...options }: Room): LevelEdit<MapSettings> {
  const edit = new LevelEdit(terrain, createLevel(terrain, { ...options, settings: { ...defaultSettings, layers } }));
  const [right, bottom] = [options.width - 1, options.height - 1];
  const frameAt = (x: number, y: number): Tile | undefined => {
    if (y === 0) return x === 0 ? 'topLeft' : x === right ? 'topRight' : 'top';
    if (y === bottom) return x === 0 ? 'bottomLeft' : x === right ? 'bottomRight' : 'bottom';
    return x === 0 ? 'left' : x === right ? 'right' : y === 1 ? wall[x - 1] : undefined;
  };
  forEachCell(boundsOf(options), (x, y) => {
    const tile = x === right / 2 && y === bottom ? 'doorway' : frameAt(x, y);
    putTiles(edit, tile ? 'walls' : 'floor', houseTiles[tile ?? floor[hash(1, x, y) % floor.length]], [[x, y]]);
  });
  for (const [layer, things] of Object.entries({ rugs, furniture })) {
    for (const [name, spots] of Object.entries(things)) putTiles(edit, layer, houseTiles[name as Tile], spots);
  }
  return edit;
}
