import { expect, it } from 'vitest';
import { mapFormat } from '../../../shared/map/format.ts';
import { defaultSettings } from '../../../shared/map/settings.ts';
import { createLevel } from '../../../shared/pack/level.ts';
import { levelProps } from '../../session/level-props.ts';
import { testSession } from '../../session/testing/session.ts';
import { layerField } from './layer-fields.ts';

it('shows a mixed value as mixed, and changes only that value of the layers that have it', () => {
  const [ground, roads] = defaultSettings.layers;
  const layers = [{ ...roads, walkway: 1 }, { ...roads, walkway: 3, opacity: 0.5 }, roads, ground];
  const { session } = testSession(
    layers.map((layer, index) =>
      createLevel(mapFormat, { id: `${index}`, settings: { ...defaultSettings, layers: [layer] } }),
    ),
  );
  const props = levelProps(session, session.pack.levels[0], session.pack.levels);
  const field = (key) =>
    layerField(
      props,
      layers[0],
      key,
      (own) => own[key],
      (value) => ({ [key]: value }),
    );
  expect(['walkway', 'opacity', 'blocking'].map((key) => field(key).mixed)).toEqual([true, true, false]);

  field('walkway').onChange(2);
  expect(session.pack.levels.map(({ settings }) => settings.layers)).toEqual([
    [{ ...roads, walkway: 2 }],
    [{ ...roads, walkway: 2, opacity: 0.5 }],
    [roads],
    [ground],
  ]);
});
