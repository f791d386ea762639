import { expect, it } from 'vitest';
import { defaultSettings } from '../../../map/settings.ts';
import { numberingOf } from './numbering.ts';

function idsOf(markers, objects) {
  const layers = [{ id: 'things', type: 'objects', objects }];
  const level = { markers: markers.map((uid) => ({ uid })), settings: { ...defaultSettings, layers } };
  return Object.fromEntries(numberingOf(level).objects.ids);
}

it('gives an object that was made here the same id, whatever else comes and goes', () => {
  const before = idsOf(['start'], [{ uid: 'chest' }, { uid: 'door' }]);
  const after = idsOf(['start', 'goal'], [{ uid: 'door' }, { uid: 'lever' }]);
  expect(after).toMatchObject({ start: 1, goal: 2, door: before.door });
});

it('never gives away an id that another object has', () => {
  expect(idsOf(['start'], [{ uid: 'door', tiledId: 1 }])).toEqual({ start: 2, door: 1 });
});
