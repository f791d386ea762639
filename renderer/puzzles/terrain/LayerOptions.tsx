import type { ReactNode } from 'react';
import { updateLayer } from '../../../shared/map/editing/layers.ts';
import type { MapLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { msg, t } from '../../../shared/messages.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { SwitchField, TextField } from '../../ui/fields.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { PropertiesEditor } from '../../ui/PropertiesEditor.tsx';
import { counterpartOf, layerField, optionalField } from './layer-fields.ts';
import { OptionalColorField, PointFields } from './look-fields.tsx';

/** Options that every layer has, and that most never need. */
export function LayerOptions({ layer, ...props }: LevelProps<MapSettings> & { layer: MapLayer }): ReactNode {
  const point = (key: 'offset' | 'parallax', usual: number) => (axis: 'x' | 'y', label: string) =>
    layerField(
      props,
      layer,
      label,
      (own) => own[key]?.[axis] ?? usual,
      (value, own) => {
        const next = { x: usual, y: usual, ...own[key], [axis]: value };
        return { [key]: next.x === usual && next.y === usual ? undefined : next };
      },
    );
  const others = props.levels
    .filter(({ id }) => id !== props.level.id)
    .flatMap(({ settings }) => counterpartOf(settings, layer) ?? []);
  return (
    <Fold title={t('More layer options')}>
      <SwitchField
        hint={t('In play it covers the unit, as a roof or a treetop does')}
        {...optionalField(props, layer, 'overUnit', t('Over the unit'), false)}
      />
      <PointFields
        name={t('Offset')}
        hint={t('Moves the whole layer, in pixels')}
        step="any"
        field={point('offset', 0)}
      />
      <PointFields
        name={t('Parallax')}
        hint={t('How fast it scrolls: 1 is with the map, and 0 is not at all. It shows while another layer is chosen.')}
        step={0.1}
        field={point('parallax', 1)}
      />
      <OptionalColorField
        initial="#ffd9a0"
        colorLabel={t('Tint colour')}
        {...optionalField(props, layer, 'tint', t('Tint'), '')}
      />
      <TextField {...optionalField(props, layer, 'class', t('Layer class'), '')} />
      <PropertiesEditor
        properties={layer.properties ?? []}
        others={others.map(({ properties = [] }) => properties)}
        onChange={(update) =>
          props.editEach(msg('Change properties'), (edit) => {
            const own = counterpartOf(edit.level.settings, layer);
            const properties = update(own?.properties ?? []);
            if (own) updateLayer(edit, own, { properties: properties.length > 0 ? properties : undefined });
          })
        }
      />
    </Fold>
  );
}
