import { describe, expect, it } from 'vitest';
import { tileRef } from '../../shared/autotile/tile-ref.ts';
import { middleOf } from '../../shared/grid/geometry.ts';
import { FLIP_X } from '../../shared/grid/orientation.ts';
import { boundsOfPoints } from '../../shared/grid/rect.ts';
import { startingSettings } from '../../shared/map/grids.ts';
import { shownLayer } from '../../shared/map/layers.ts';
import { geometryOf } from '../../shared/map/settings.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { terrain } from '../../shared/puzzles/terrain/index.ts';
import { testSession } from '../session/testing/session.ts';
import { driverOf } from './driver.ts';
import { editCommands, wholeLevelCommands } from './edit-commands.ts';
import { objectCommands } from './objects/commands.ts';
import { selectObjects } from './objects/store.ts';
import { toolsOf } from './store.ts';

const TILE = tileRef(1, 0);

/** A map on which the Decor layer is stamped. */
function editor(shape, changes = {}) {
  const settings = { ...startingSettings(shape), ...changes };
  const level = createLevel(terrain, { width: 20, height: 30, settings });
  const { session, ...told } = testSession([level], {
    commands: [...editCommands, ...wholeLevelCommands, ...objectCommands],
  });
  const tools = toolsOf(session);
  tools.set({ layer: 'decor', brushId: 'stamp', stamp: { width: 1, height: 1, cells: Uint32Array.of(TILE) } });
  const drag = (options, cells, shift = false) => {
    const [first, ...rest] = cells.map(([x, y]) => ({ ...middleOf({ x, y }), secondary: false, alt: false, shift }));
    tools.set(options);
    driverOf(session).press(first);
    for (const pointer of rest) driverOf(session).move(pointer);
    driverOf(session).release();
  };
  const painted = () => {
    const { width, cells } = session.level.planes.decor;
    return [...cells.keys()].filter((at) => cells[at]).map((at) => ({ x: at % width, y: Math.floor(at / width) }));
  };
  const pixels = () =>
    painted().map((cell) => geometryOf(session.level.settings).toPixels(middleOf(cell), settings.cell));
  /** The painted cells on the screen, from the top left of their box, and mirrored if a factor is -1. */
  const figure = (across = 1, down = 1) => {
    const points = pixels().map(({ x, y }) => ({ x: x * across, y: y * down }));
    const box = boundsOfPoints(points);
    return points.map(({ x, y }) => `${Math.round(x - box.x)},${Math.round(y - box.y)}`).sort();
  };
  return { session, ...told, drag, painted, pixels, figure, cell: settings.cell };
}

describe.each(['staggered', 'hexagonal'])('on a %s map', (shape) => {
  it('a circle is round on the screen', () => {
    const { drag, pixels, cell } = editor(shape);
    drag(
      { tool: 'ellipse' },
      [
        [2, 2],
        [8, 6],
      ],
      true,
    );
    const { width, height } = boundsOfPoints(pixels());
    expect(width).toBeGreaterThan(4 * cell.width);
    expect(Math.abs(width - height)).toBeLessThan(cell.width);
  });

  it.each(['rectangle', 'ellipse'])('a hollow %s holds a fill', (tool) => {
    const [hollow, filled] = [true, false].map((isHollow) => {
      const map = editor(shape);
      map.drag({ tool, hollow: isHollow }, [
        [2, 3],
        [13, 20],
      ]);
      return map;
    });
    expect(hollow.painted().length).toBeLessThan(filled.painted().length / 2);
    hollow.drag({ tool: 'fill' }, [[8, 12]]);
    expect(hollow.painted()).toEqual(filled.painted());
  });

  it.each([2, 3, 5])('a brush of size %i has one shape on every row', (size) => {
    const [even, odd] = [10, 11].map((y) => {
      const map = editor(shape);
      map.drag({ tool: 'brush', size }, [[8, y]]);
      return map.figure();
    });
    expect(even).toEqual(odd);
    expect(even).toHaveLength({ staggered: { 2: 4, 3: 9, 5: 37 }, hexagonal: { 2: 3, 3: 7, 5: 19 } }[shape][size]);
  });

  it('Shift keeps a line straight', () => {
    const { drag, pixels } = editor(shape);
    drag(
      { tool: 'line' },
      [
        [2, 2],
        [8, 12],
      ],
      true,
    );
    const steps = pixels()
      .slice(1)
      .map(({ x, y }, at) => [x - pixels()[at].x, y - pixels()[at].y].map(Math.round).join());
    expect([steps.length > 8, new Set(steps).size]).toEqual([true, 1]);
  });

  it('a moved selection keeps its shape', () => {
    const { drag, figure, painted } = editor(shape);
    drag({ tool: 'line' }, [
      [3, 3],
      [5, 7],
    ]);
    const before = figure();
    drag({ tool: 'select' }, [
      [2, 2],
      [7, 8],
    ]);
    drag({ tool: 'select' }, [
      [4, 4],
      [6, 9],
    ]);
    expect([painted()[0], figure()]).toEqual([{ x: 5, y: 7 }, before]);
  });
});

describe.each(['isometric', 'staggered', 'hexagonal'])('a %s map', (shape) => {
  it.each([
    ['flipX', -1, 1],
    ['flipY', 1, -1],
  ])('shows its mirror image after %s', async (command, across, down) => {
    const { session, drag, figure } = editor(shape);
    drag({ tool: 'brush' }, [
      [3, 3],
      [6, 10],
      [9, 10],
    ]);
    const mirrored = figure(across, down);
    await session.commands.run(`level.${command}`);
    expect(figure()).toEqual(mirrored);
  });
});

it('mirrors the pictures on an isometric map, and keeps them upright when it is rotated', async () => {
  const { session, drag } = editor('isometric');
  const tile = () => session.level.planes.decor.cells.find(Boolean);
  drag({ tool: 'brush' }, [[3, 4]]);
  await session.commands.run('level.rotate');
  expect(tile()).toBe(TILE);
  await session.commands.run('level.flipX');
  expect(tile()).toBe(tileRef(1, 0, FLIP_X));
});

it('drags the picture of an image layer', () => {
  const { session, drag } = editor('orthogonal', {
    layers: [{ type: 'image', id: 'sky', name: 'Sky', ...shownLayer }],
  });
  drag({ tool: 'objects', layer: 'sky' }, [
    [1, 1],
    [2, 2],
    [4, 0],
  ]);
  expect(session.level.settings.layers[0].offset).toEqual({ x: 96, y: -32 });
  session.undo();
  expect(session.level.settings.layers[0].offset).toBeUndefined();
});

it('brings objects to the front, and sends them to the back', async () => {
  const objects = [...'abc'].map((uid) => ({
    shape: 'point',
    uid,
    name: '',
    x: 1,
    y: 1,
    width: 0,
    height: 0,
    rotation: 0,
  }));
  const { session } = editor('orthogonal', {
    layers: [{ type: 'objects', id: 'things', name: '', ...shownLayer, objects }],
  });
  const order = () => session.level.settings.layers[0].objects.map(({ uid }) => uid).join('');
  selectObjects(session, ['b']);
  await session.commands.run('objects.toFront');
  expect(order()).toBe('acb');
  await session.commands.run('objects.toBack');
  expect(order()).toBe('bac');
});
