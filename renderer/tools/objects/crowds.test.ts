import { expect, it } from 'vitest';
import { shownLayer } from '../../../shared/map/layers.ts';
import { defaultSettings } from '../../../shared/map/settings.ts';
import { createLevel } from '../../../shared/pack/level.ts';
import { terrain } from '../../../shared/puzzles/terrain/index.ts';
import { testSession } from '../../session/testing/session.ts';
import { driverOf } from '../driver.ts';
import { editSelected } from './actions.ts';
import { objectCommands } from './commands.ts';
import { MOST_OUTLINED, objectsOf, selectObjects } from './store.ts';

const COUNT = 3000;

/** All are selected. */
function crowd() {
  const objects = Array.from({ length: COUNT }, (_, index) => ({
    ...{ shape: 'rectangle', uid: `o${index}`, name: '', rotation: 0 },
    ...{ x: 32 * (index % 60), y: 32 * Math.floor(index / 60), width: 32, height: 32 },
  }));
  const layers = [...defaultSettings.layers, { type: 'objects', id: 'things', name: 'Things', ...shownLayer, objects }];
  const level = createLevel(terrain, { id: 'map', width: 64, height: 64, settings: { ...defaultSettings, layers } });
  const { session, errors } = testSession([level], { commands: objectCommands });
  selectObjects(
    session,
    objects.map(({ uid }) => uid),
  );
  const now = () => session.level.settings.layers.at(-1).objects;
  const moves = () => [...new Set(now().map(({ x, y }, index) => `${x - objects[index].x} ${y - objects[index].y}`))];
  const run = (id) => objectCommands.find((command) => command.id === id).run(session);
  return { session, errors, objects, now, moves, run };
}

it('adds up nudges that are asked for before the first is done, each as one undo step', async () => {
  const { session, moves, run } = crowd();
  for (const way of ['Right', 'Right', 'Down']) run(`objects.nudge${way}`);
  expect(moves()).toEqual(['0 0']);
  await session.edits.whenDone();
  expect(moves()).toEqual(['64 32']);
  session.undo();
  expect(moves()).toEqual(['64 0']);
});

it('shows only some of them during a drag, and moves all when it ends', async () => {
  const { session, moves } = crowd();
  const at = (x, y) => ({ x, y, secondary: false, shift: false, alt: false });
  driverOf(session).press(at(5.5, 5.5));
  driverOf(session).move(at(7.5, 6.5));
  driverOf(session).release();
  const { preview, band } = objectsOf(session).state;
  expect([preview.length, band]).toEqual([MOST_OUTLINED, { x: 64, y: 32, width: 60 * 32, height: 50 * 32 }]);
  await session.edits.whenDone();
  expect([moves(), objectsOf(session).state.preview]).toEqual([['64 32'], []]);
});

it('refuses the whole edit if the last object would be invalid', async () => {
  const { session, errors, objects, now } = crowd();
  editSelected(session, 'Spoil', session.level, (object) => ({ ...object, x: object === objects.at(-1) ? NaN : 1 }));
  await expect.poll(() => errors).toHaveLength(1);
  expect(now()).toEqual(objects);
});

it('selects the copies once they are made', async () => {
  const { session, now, run } = crowd();
  run('objects.duplicate');
  await session.edits.whenDone();
  expect([...objectsOf(session).state.selected]).toEqual(
    now()
      .slice(COUNT)
      .map(({ uid }) => uid),
  );
  expect(now()).toHaveLength(2 * COUNT);
});

it('takes them to a worker and back in their order', async () => {
  const { session, objects, now } = crowd();
  session.edits.run('setCellSize', { label: 'Cells', levels: [session.level], input: () => ({ width: 64 }) });
  await session.edits.whenDone();
  expect(now()).toEqual(objects.map((object) => ({ ...object, x: 2 * object.x, width: 64 })));
});
