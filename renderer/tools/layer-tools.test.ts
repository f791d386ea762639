import { describe, expect, it } from 'vitest';
import { classicSheet } from '../../shared/autotile/classic-sheet.ts';
import { tileRef } from '../../shared/autotile/tile-ref.ts';
import { middleOf } from '../../shared/grid/geometry.ts';
import { FLIP_X } from '../../shared/grid/orientation.ts';
import { fullRegion } from '../../shared/grid/region.ts';
import { shownLayer } from '../../shared/map/layers.ts';
import { layerKeys } from '../../shared/map/scene.ts';
import { createLayer, defaultSettings } from '../../shared/map/settings.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { createPack } from '../../shared/pack/model.ts';
import { terrain } from '../../shared/puzzles/terrain/index.ts';
import { testSession } from '../session/testing/session.ts';
import { copy, cut, paste } from './clipboard.ts';
import { toolCommands } from './commands.ts';
import { driverOf } from './driver.ts';
import { editCommands } from './edit-commands.ts';
import { toolsOf } from './store.ts';

const [TREE, ROCK, BUSH] = [tileRef(1, 0), tileRef(2, 0), tileRef(3, 0)];
const own = { ...classicSheet, id: 'own', name: 'Own', sets: [] };
const props = createLayer('props', 'Props', own);
const chest = { shape: 'point', uid: 'chest', name: '', x: 80, y: 80, width: 0, height: 0, rotation: 0 };
const things = { type: 'objects', id: 'things', name: 'Things', ...shownLayer, objects: [chest] };

const map = (id, layers) =>
  createLevel(terrain, { id, uid: id, width: 12, height: 12, settings: { ...defaultSettings, layers } });

/** Map `a` has a road along row 2, a tree at 2,2, and a start and a chest on the same cell. */
function editor(otherLayers = defaultSettings.layers) {
  const { session, ...told } = testSession([], { commands: [...editCommands, ...toolCommands] });
  const levels = [map('a', [...defaultSettings.layers, props, things]), map('b', otherLayers)];
  session.document.open({ ...createPack('Test', levels), tilesets: [own] });
  const tools = toolsOf(session);
  const drag = (options, cells, keys = {}) => {
    const [first, ...rest] = cells.map(([x, y]) => ({ ...middleOf({ x, y }), ...keys }));
    tools.set(options);
    driverOf(session).press(first);
    for (const pointer of rest) driverOf(session).move(pointer);
    driverOf(session).release();
    driverOf(session).move(null);
  };
  const stampAt = (layer, tile, cell, tileset = 'classic') => {
    const stamp = { width: 1, height: 1, cells: Uint32Array.of(tile), tileset };
    drag({ tool: 'brush', layer, brushId: 'stamp', stamp, selection: null }, [cell]);
  };
  /** What a layer holds, as `x,y`. */
  const held = (plane) => {
    const { cells = [] } = session.level.planes[plane] ?? {};
    return [...cells.keys()].filter((at) => cells[at]).map((at) => `${at % 12},${Math.floor(at / 12)}`);
  };
  const shown = (id, x, y) => {
    const keys = layerKeys(
      session.level,
      session.level.settings.layers.find((layer) => layer.id === id),
      session.context,
    );
    const found = keys.tileOf(keys.keyAt(x, y));
    return found && [found.sheet.id, found.tile];
  };
  const select = (layer, x, y, width, height) =>
    tools.set({ tool: 'select', layer, selection: fullRegion({ x, y, width, height }) });
  const stored = new Map();
  const clipboard = { getData: (type) => stored.get(type) ?? '', setData: (type, text) => stored.set(type, text) };
  const transfer = (action) => action(session, session.level, clipboard);
  const objects = () => session.level.settings.layers.flatMap((layer) => layer.objects ?? []);
  drag({ tool: 'line', layer: 'roads', brushId: 'auto' }, [
    [1, 2],
    [3, 2],
  ]);
  drag({ tool: 'brush', brushId: 'start' }, [[2, 2]]);
  stampAt('decor', TREE, [2, 2]);
  return { session, tools, ...told, drag, stampAt, held, shown, select, transfer, objects };
}

describe('a selection', () => {
  it('deletes on the current layer, and on all when asked', async () => {
    const { session, held, select, objects } = editor();
    const contents = () => [held('decor'), held('roads'), session.level.markers, objects()].map(({ length }) => length);
    select('decor', 0, 0, 5, 5);
    await session.commands.run('edit.clear');
    expect(contents()).toEqual([0, 3, 1, 1]);
    await session.commands.run('tool.allLayers');
    await session.commands.run('edit.clear');
    expect(contents()).toEqual([0, 0, 0, 0]);
  });

  it('moves one layer, whose gaps erase nothing', () => {
    const { drag, held, select, stampAt } = editor();
    stampAt('decor', ROCK, [7, 2]);
    select('decor', 1, 1, 3, 3);
    drag({}, [
      [2, 2],
      [6, 2],
    ]);
    expect([held('decor'), held('roads')]).toEqual([
      ['6,2', '7,2'],
      ['1,2', '2,2', '3,2'],
    ]);
  });

  it('neither copies nor loses an object when it is moved again and again', async () => {
    const { session, tools, select, objects } = editor();
    tools.set({ allLayers: true });
    select('decor', 1, 1, 3, 3);
    for (let step = 0; step < 3; step++) await session.commands.run('edit.shiftRight');
    expect(objects()).toEqual([{ ...chest, x: 80 + 3 * 32 }]);
    expect(session.level.markers).toMatchObject([{ x: 5, y: 2 }]);
  });

  it('says so when its layer is locked, or when it is moved off the map', async () => {
    const { session, select, held, notices } = editor();
    select('decor', 2, 2, 1, 1);
    for (let step = 0; step < 4; step++) await session.commands.run('edit.shiftLeft');
    expect(notices).toEqual(['Part of the selection is outside the level. It will be cut off at your next edit.']);
    const layers = session.level.settings.layers.map((layer) => ({ ...layer, locked: true }));
    session.editLevel('Lock', 'a', (edit) => edit.update({ settings: { ...edit.level.settings, layers } }));
    select('roads', 0, 0, 5, 5);
    await session.commands.run('edit.clear');
    expect([held('roads').length, notices.at(-1)]).toEqual([3, 'The layer "Roads" is locked']);
  });
});

describe('a paste', () => {
  it.each([
    ['decor', 'props', 'props'],
    ['roads', 'walls', 'walls'],
    ['roads', 'decor', 'decor'],
    ['decor', 'ground', 'decor'],
  ])('of %s, with %s current, goes on %s', (from, current, to) => {
    const { tools, select, transfer, held, shown, notices } = editor();
    const [cells, before] = [held(from), shown(from, 2, 2)];
    select(from, 0, 0, 5, 5);
    transfer(cut);
    tools.set({ layer: current });
    transfer(paste);
    expect([held(to), tools.state.layer, notices.length]).toEqual([cells, to, Number(to !== current)]);
    if (to !== 'walls') expect(shown(to, 2, 2)).toEqual(before);
  });

  it('adds the layers that another map lacks, and says so', () => {
    const { session, tools, stampAt, select, transfer, held, shown, objects, notices } = editor([
      defaultSettings.layers[0],
    ]);
    stampAt('props', ROCK, [3, 3], 'own');
    tools.set({ allLayers: true });
    select('decor', 0, 0, 5, 5);
    transfer(copy);
    session.selectLevel('b');
    transfer(paste);
    expect(session.level.settings.layers.map(({ id }) => id)).toEqual(['ground', 'roads', 'decor', 'props', 'things']);
    expect([held('roads').length, shown('props', 3, 3), objects().length]).toEqual([3, ['own', ROCK], 1]);
    expect(notices).toEqual([expect.stringMatching(/were added: Roads, Decor, Props.* Things/)]);
  });

  it('brings its tileset to another pack', () => {
    const { session, stampAt, select, transfer, shown, notices } = editor();
    stampAt('props', ROCK, [3, 3], 'own');
    select('props', 3, 3, 1, 1);
    transfer(copy);
    session.document.open(createPack('Other', [map('c', defaultSettings.layers)]));
    toolsOf(session).set({ layer: 'decor' });
    transfer(paste);
    expect([session.pack.tilesets, shown('decor', 3, 3)]).toEqual([[own], ['own', ROCK]]);
    expect(notices).toEqual(['Added to this pack with the cells: Own.']);
  });
});

describe('a stamp', () => {
  it('is taken from the map by a drag, with tiles of several sheets, and flips as a whole', async () => {
    const { session, drag, stampAt, shown, tools } = editor();
    stampAt('decor', ROCK, [3, 2], 'own');
    drag(
      { tool: 'brush' },
      [
        [0, 0],
        [5, 5],
      ],
      { alt: true },
    );
    expect(tools.state).toMatchObject({ selection: null, stamp: { width: 2, height: 1 } });
    await session.commands.run('edit.flipX');
    drag({}, [[6, 8]]);
    expect([shown('decor', 6, 8), shown('decor', 7, 8)]).toEqual([
      ['own', tileRef(2, 0, FLIP_X)],
      ['classic', tileRef(1, 0, FLIP_X)],
    ]);
  });

  it('gains and loses a tile by Ctrl+click, at its distance on the map', () => {
    const { drag, stampAt, tools } = editor();
    stampAt('decor', TREE, [6, 6]);
    stampAt('decor', ROCK, [8, 7]);
    drag({}, [[6, 6]], { alt: true });
    drag({}, [[8, 7]], { ctrl: true });
    expect([...tools.state.stamp.cells]).toEqual([TREE, 0, 0, 0, 0, ROCK]);
    drag({}, [[6, 6]], { ctrl: true });
    expect([...tools.state.stamp.cells]).toEqual([ROCK]);
  });

  it('scatters by its weights and density, and a second stroke adds more', () => {
    const { session, drag, held } = editor();
    const stamp = { width: 3, height: 1, cells: Uint32Array.of(TREE, ROCK, BUSH), weights: [1, 4, 0] };
    const cover = (options) =>
      drag({ tool: 'rectangle', ...options }, [
        [0, 0],
        [11, 11],
      ]);
    const count = (tile) => session.level.planes.decor.cells.filter((cell) => cell === tile).length;
    cover({ stamp, scatter: { density: 0.5, seed: 1 } });
    const first = held('decor').length;
    expect(Math.abs(first - 72)).toBeLessThan(15);
    expect([count(BUSH), count(TREE) > 0, count(ROCK) > 2 * count(TREE)]).toEqual([0, true, true]);
    cover({});
    expect(held('decor').length).toBeGreaterThan(first + 20);
  });

  it('replaces a tile all over its layer with Fill', async () => {
    const { session, drag, stampAt, shown } = editor();
    stampAt('decor', TREE, [9, 9]);
    stampAt('decor', ROCK, [5, 5]);
    await session.commands.run('tool.everywhere');
    drag({ tool: 'fill' }, [[2, 2]]);
    expect([shown('decor', 9, 9), shown('decor', 0, 0)]).toEqual([['classic', ROCK], undefined]);
  });
});
