import { describe, expect, it } from 'vitest';
import { classicSheet } from '../../autotile/classic-sheet.ts';
import { NO_TERRAIN } from '../../autotile/sheet.ts';
import { tileRef } from '../../autotile/tile-ref.ts';
import { FLIP_X } from '../../grid/orientation.ts';
import { emptyContext } from '../../pack/context.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { createLevel } from '../../pack/level.ts';
import { terrain } from '../../puzzles/terrain/index.ts';
import { COST_UNIT, walkCostsOf } from '../../puzzles/terrain/play/walk-map.ts';
import { blankSettings } from '../blank-copy.ts';
import { shownLayer } from '../layers.ts';
import { cellOfObject } from '../object-space.ts';
import { savedForm, stampDefinition, stampOfSaved } from '../saved-stamps.ts';
import { createLayer, defaultSettings, groundLayer } from '../settings.ts';
import { stampFrom } from '../stamps.ts';
import { addLayer, startWithSheet, updateLayer } from './layers.ts';
import { mergeLayers } from './merge-layers.ts';
import { LayerPainter, paintStamp } from './paint.ts';
import { findTile, replaceTile } from './same-tile.ts';

const [ground] = classicSheet.sets;
const costly = { ...ground, terrains: ground.terrains.map((each) => ({ ...each, cost: 3 })) };
const own = { ...classicSheet, id: 'own', tileWidth: 16, tileHeight: 16, sets: [costly] };
const tree = { tileset: 'classic', column: 1, row: 0 };
const box = { name: '', x: 64, y: 96, width: 32, height: 32, rotation: 0 };
const things = {
  type: 'objects',
  id: 'things',
  name: 'Things',
  ...shownLayer,
  objects: [{ shape: 'tile', uid: 'tree', ...box, tile: tree, align: 'bottomleft' }],
};
const decor = createLayer('decor', 'Decor', classicSheet);
const props = createLayer('props', 'Props', own);

const editOf = (...layers) =>
  new LevelEdit(terrain, createLevel(terrain, { width: 6, height: 6, settings: { ...defaultSettings, layers } }));

function put(edit, layer, x, tile, tileset = layer.tileset) {
  const stamp = { width: 1, height: 1, cells: Uint32Array.of(tile), tileset };
  paintStamp(edit, layer, { x, y: 0, width: 1, height: 1 }, stamp, { origin: { x, y: 0 }, mirror: 0 });
}

const firstRow = (edit, plane) => [...edit.level.planes[plane].cells.slice(0, 3)];

describe('merging down', () => {
  it('keeps each tile’s sheet, and counts those that are covered', () => {
    const edit = editOf(decor, props);
    for (const x of [0, 1]) put(edit, decor, x, tileRef(1, 0));
    for (const x of [1, 2]) put(edit, props, x, tileRef(2, 0));
    expect(mergeLayers(edit, props, decor, { ...emptyContext, tilesets: [own] })).toBe(1);
    expect(edit.level.settings).toMatchObject({ layers: [decor], sheets: ['own'] });
    expect(firstRow(edit, 'decor')).toEqual([tileRef(1, 0), tileRef(2, 0), tileRef(2, 0)]);
    expect(firstRow(edit, 'decor.sheets')).toEqual([0, 1, 1]);
  });

  it('lets the ground through where the upper terrain has none', () => {
    const upper = { ...groundLayer, id: 'upper', empty: NO_TERRAIN };
    const [merged, direct] = [editOf(groundLayer, upper), editOf(groundLayer)];
    const area = { x: 2, y: 2, width: 1, height: 1 };
    new LayerPainter(merged, upper, []).paintCells(area, 1);
    new LayerPainter(direct, groundLayer, []).paintCells(area, 1);
    mergeLayers(merged, upper, groundLayer, emptyContext);
    expect(merged.level.planes).toEqual(direct.level.planes);
  });

  it('refuses plain tiles on terrain', () => {
    const edit = editOf(groundLayer, decor);
    expect(() => mergeLayers(edit, decor, groundLayer, emptyContext)).toThrow('"Ground" chooses its own tiles');
  });
});

it('replaces a tile of one sheet, in cells and objects, and keeps its flips', () => {
  const edit = editOf(decor, things);
  put(edit, decor, 0, tileRef(1, 0, FLIP_X));
  put(edit, decor, 1, tileRef(1, 0), 'own');
  const rock = { tileset: 'own', column: 5, row: 5 };
  const uses = (tile) => {
    const found = [];
    for (const layer of edit.level.settings.layers) findTile(edit.level, layer, tile, ({ x, y }) => found.push([x, y]));
    return found;
  };
  const before = uses(tree);
  for (const layer of edit.level.settings.layers) replaceTile(edit, layer, tree, rock);
  expect([before.join(' '), uses(rock), uses(tree)]).toEqual(['0,0 2,2', before, []]);
  expect(firstRow(edit, 'decor')).toEqual([tileRef(5, 5, FLIP_X), tileRef(1, 0), 0]);
});

it('saves a stamp with its sheets, flips, gaps and weights', () => {
  const stamp = stampFrom([
    { x: 0, y: 0, tileset: 'classic', tile: tileRef(1, 0, FLIP_X), weight: 3 },
    { x: 2, y: 1, tileset: 'own', tile: tileRef(4, 2) },
  ]);
  const data = stampDefinition.schema.parse(JSON.parse(JSON.stringify(savedForm(stamp, 0.2))));
  expect([stampOfSaved({ data }), data.density]).toEqual([stamp, 0.2]);
});

it('takes walking costs from the tileset, unless the layer has its own', () => {
  const edit = editOf(groundLayer);
  startWithSheet(edit, 'ground', own, [own]);
  const cost = () => walkCostsOf(edit.level, { tilesets: [own], definitions: [] }).cells[0] / COST_UNIT;
  expect(cost()).toBe(3);
  updateLayer(edit, groundLayer, { costs: [2, 2, 2, 2] });
  expect(cost()).toBe(2);
});

it('gives a map the cell size of its first own art, with its objects on their cells', () => {
  const edit = editOf(groundLayer, things);
  addLayer(edit, 'ground', own);
  addLayer(edit, 'ground', { ...own, id: 'large', tileWidth: 64, tileHeight: 64 });
  const { settings } = edit.level;
  const layer = settings.layers.at(-1);
  expect([settings.cell, cellOfObject(settings, layer, layer.objects[0]), layer.objects[0].width]).toEqual([
    { width: 16, height: 16 },
    { x: 2, y: 2 },
    16,
  ]);
});

it('keeps the cell size of a map in a world, and of one with tiles that are not scaled', () => {
  const unscaled = { ...decor, stretch: false };
  const [inWorld, withTrees] = [editOf(groundLayer), editOf(groundLayer, unscaled)];
  inWorld.update({ settings: { ...inWorld.level.settings, place: { world: 'w', x: 0, y: 0 } } });
  put(withTrees, unscaled, 0, tileRef(1, 0));
  for (const edit of [inWorld, withTrees]) {
    startWithSheet(edit, 'ground', own, [own]);
    expect(edit.level.settings).toMatchObject({ cell: { width: 32, height: 32 } });
  }
});

it('starts a map from another’s layers, without their objects or Tiled numbers', () => {
  const { level } = editOf({ ...decor, tiledId: 4, opacity: 0.5 }, things);
  expect(blankSettings(level.settings).layers).toEqual([
    { ...decor, opacity: 0.5 },
    { ...things, objects: [] },
  ]);
});
