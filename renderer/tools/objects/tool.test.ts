import { describe, expect, it } from 'vitest';
import { applyingTypeSet, typeSetOf } from '../../../shared/map/editing/object-types.ts';
import { objectLayers } from '../../../shared/map/layer-tree.ts';
import { defaultSettings } from '../../../shared/map/settings.ts';
import { english } from '../../../shared/messages.ts';
import { createLevel } from '../../../shared/pack/level.ts';
import { checkInPack } from '../../../shared/puzzles/analyze.ts';
import { terrain } from '../../../shared/puzzles/terrain/index.ts';
import { runSteps } from '../../../shared/steps.ts';
import { testSession } from '../../session/testing/session.ts';
import { driverOf } from '../driver.ts';
import { toolsOf } from '../store.ts';
import { editObjects } from './actions.ts';
import { transferObjects } from './clipboard.ts';
import { objectCommands } from './commands.ts';
import { startPicking } from './picking.ts';
import { choosePreset, objectsOf } from './store.ts';

function workbench(settings = {}) {
  const maps = ['a', 'b'].map((id) => createLevel(terrain, { id, settings: { ...defaultSettings, ...settings } }));
  const { session, errors } = testSession(maps, { commands: objectCommands });
  const driver = driverOf(session);
  /** In cells. */
  const drag = (points, keys = {}) => {
    const [first, ...rest] = points.map(([x, y]) => ({ x, y, secondary: false, shift: false, alt: false, ...keys }));
    driver.press(first);
    for (const pointer of rest) driver.move(pointer);
    driver.release();
    expect(errors).toEqual([]);
  };
  const click = (point, keys?) => drag([point], keys);
  const make = (preset, ...points) => {
    choosePreset(session, preset);
    drag(points);
    choosePreset(session, null);
  };
  const objects = (level = session.level) => objectLayers(level.settings).flatMap((layer) => layer.objects);
  return { session, drag, click, make, objects, selected: () => [...objectsOf(session).state.selected] };
}

describe('the Objects tool', () => {
  it('draws, moves, resizes and turns a box, each as one undo step', () => {
    const { session, drag, make, objects } = workbench();
    make({ shape: 'rectangle' }, [1.1, 0.9], [4.2, 3.1]);
    expect(objects()).toMatchObject([{ x: 32, y: 32, width: 96, height: 64 }]);
    drag([
      [2, 2],
      [4.2, 4.9],
    ]);
    drag([
      [6, 6],
      [7.1, 7.9],
    ]);
    expect(objects()).toMatchObject([{ x: 96, y: 128, width: 128, height: 128 }]);
    drag([
      [5, 3.25],
      [9, 6.1],
    ]);
    expect(objects()).toMatchObject([{ x: 224, y: 128, rotation: 90 }]);
    for (let step = 0; step < 4; step++) session.undo();
    expect(session.level.settings).toEqual(defaultSettings);
  });

  it('keeps a box on its cells on an isometric map', () => {
    const { drag, make, objects } = workbench({ grid: { orientation: 'isometric' }, cell: { width: 64, height: 32 } });
    make({ shape: 'rectangle' }, [1, 1], [4, 3]);
    drag([
      [2, 2],
      [3, 4],
    ]);
    drag([
      [5, 5],
      [6, 5],
    ]);
    expect(objects()).toMatchObject([{ x: 64, y: 96, width: 128, height: 64 }]);
  });

  it('draws a path, and moves, adds and removes its points', () => {
    const { session, drag, click, objects } = workbench();
    choosePreset(session, { shape: 'path' });
    for (const point of [
      [1.4, 1.4],
      [5.6, 1.4],
      [5.6, 4.4],
      [5.6, 4.4],
    ])
      click(point);
    drag([
      [5.5, 4.5],
      [7.5, 4.5],
    ]);
    drag([
      [3.5, 1.5],
      [3.5, 0.5],
    ]);
    click([5.5, 1.5], { secondary: true });
    const points = [
      { x: 0, y: 0 },
      { x: 64, y: -32 },
      { x: 192, y: 96 },
    ];
    expect(objects()).toMatchObject([{ shape: 'path', x: 48, y: 48, points }]);
  });

  it('selects the smallest object first, the next on a second click, and many by a box', async () => {
    const { session, drag, click, make, objects, selected } = workbench();
    make({ shape: 'point' }, [3.5, 3.5]);
    make({ shape: 'rectangle' }, [1, 1], [8, 8]);
    const [point, area] = objects().map(({ uid }) => uid);
    click([12, 12]);
    click([3.6, 3.4]);
    expect(selected()).toEqual([point]);
    click([3.6, 3.4]);
    expect(selected()).toEqual([area]);
    drag([
      [12, 12],
      [0.2, 0.2],
    ]);
    await session.commands.run('objects.duplicate');
    expect(new Set(objects().map(({ uid }) => uid)).size).toBe(4);
    await session.commands.run('objects.delete');
    expect(objects().map(({ uid }) => uid)).toEqual([point, area]);
  });

  it('stacks markers, and keeps their order when one is moved', () => {
    const { session, drag, click, make } = workbench();
    make({ shape: 'point', type: 'start' }, [1.5, 1.5]);
    make({ shape: 'point', type: 'start' }, [5.5, 1.5]);
    toolsOf(session).set({ tool: 'brush', brushId: 'goal' });
    click([5.5, 1.5]);
    choosePreset(session, null);
    drag([
      [1.5, 1.5],
      [2.4, 3.2],
    ]);
    toolsOf(session).set({ tool: 'select', allLayers: true });
    drag([
      [2.5, 3.5],
      [3.5, 4.5],
    ]);
    drag([
      [2.5, 3.5],
      [8.5, 3.5],
    ]);
    expect(session.level.markers.map(({ name, x, y }) => `${name} ${x},${y}`)).toEqual([
      'Start 1 8,3',
      'Start 2 5,1',
      'Goal 1 5,1',
    ]);
  });

  it('picks an object in another level, and reports the reference once that is gone', async () => {
    const { session, click, make, objects, selected } = workbench();
    session.selectLevel('b');
    make({ shape: 'point' }, [2.5, 2.5]);
    const reference = { level: session.level.uid, object: objects()[0].uid };
    session.selectLevel('a');
    make({ shape: 'point' }, [6.5, 1.5]);
    const target = { levelUid: session.level.uid, uids: new Set(selected()) };
    const apply = (value) =>
      editObjects(session, 'Pick', target, (lever) => ({ ...lever, properties: [{ name: 'opens', ...value }] }));
    startPicking(session, { type: 'object', field: 'opens', levelUid: target.levelUid, apply });
    session.selectLevel('b');
    click([2.5, 2.5]);
    expect([session.level.id, selected(), objects()[0].properties[0].value]).toEqual([
      'a',
      [...target.uids],
      reference,
    ]);
    expect(checkInPack(session.level, session.pack)).toEqual([]);
    editObjects(session, 'Delete', { levelUid: reference.level, uids: new Set([reference.object]) }, () => null);
    const [problem] = checkInPack(session.level, session.pack);
    expect([english(problem.message), problem.cells]).toEqual([
      'Point: “opens” refers to an object that no longer exists.',
      [[6, 1]],
    ]);
  });

  it('cuts objects and pastes them in another level', () => {
    const { session, make, objects } = workbench();
    const stored = new Map();
    const data = { setData: (type, text) => stored.set(type, text), getData: (type) => stored.get(type) };
    make({ shape: 'ellipse' }, [1, 1], [3, 3]);
    transferObjects(session, 'cut', data);
    session.selectLevel('b');
    driverOf(session).move({ x: 6, y: 6 });
    transferObjects(session, 'paste', data);
    expect(session.pack.levels.map((level) => objects(level))).toMatchObject([
      [],
      [{ shape: 'ellipse', x: 160, y: 160 }],
    ]);
  });
});

it('changes objects with their type', () => {
  const { session, make, objects, selected } = workbench();
  const loot = { uid: 'loot', type: 'enum', name: 'Loot', data: { values: ['gold', 'key'] } };
  const fields = [
    { uid: '1', name: 'holds', initial: { type: 'string', value: 'gold' }, enum: 'loot' },
    { uid: '2', name: 'coins', initial: { type: 'int', value: 0 } },
    { uid: '3', name: 'hint', initial: { type: 'string', value: '' } },
  ];
  const chest = {
    uid: 'chest',
    type: 'object-type',
    name: 'Chest',
    data: { shape: 'rectangle', width: 32, height: 32, color: '#ffffff', fields },
  };
  const apply = (changes) => {
    let lost;
    session.transact(
      'Types',
      (edit) => (lost = runSteps(applyingTypeSet(edit, { ...typeSetOf(edit.context), ...changes }))),
    );
    return lost;
  };
  apply({ types: [chest], enums: [loot] });
  make({ shape: 'rectangle', type: 'chest' }, [2.5, 2.5]);
  const own = [
    { name: 'holds', type: 'string', value: 'key' },
    { name: 'coins', type: 'int', value: 7 },
    { name: 'hint', type: 'string', value: 'up' },
  ];
  editObjects(session, 'Fill', { levelUid: session.level.uid, uids: new Set(selected()) }, (object) => ({
    ...object,
    properties: own,
  }));

  const changed = [
    { ...fields[0], name: 'loot', initial: { type: 'list', value: [] }, item: fields[0].initial },
    { ...fields[1], initial: { type: 'string', value: '' } },
    { ...fields[2], initial: { type: 'int', value: 0 } },
  ];
  const lost = apply({
    types: [{ ...chest, data: { ...chest.data, shape: 'ellipse', width: 48, fields: changed } }],
    enums: [{ ...loot, data: { values: ['gold', 'iron key'] } }],
  });
  const properties = [
    { name: 'loot', type: 'list', value: [{ type: 'string', value: 'iron key' }] },
    { name: 'coins', type: 'string', value: '7' },
  ];
  expect([lost, objects()]).toMatchObject([1, [{ shape: 'ellipse', width: 48, properties }]]);

  apply({ types: [] });
  expect(objects()).toMatchObject([{ class: 'Chest', properties: [...properties, { name: 'hint', value: 0 }] }]);
  expect(objects()[0].type).toBeUndefined();
});
