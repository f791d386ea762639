import type { MapLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { boundField, type SettingField } from '../setting-fields.ts';

/** Another map's layer of the same id and type. A change to a layer also goes to these, in the selected maps. */
export function counterpartOf<Type extends MapLayer>({ layers }: MapSettings, { id, type }: Type): Type | undefined {
  return layers.find((other): other is Type => other.id === id && other.type === type);
}

/** Ties a field to one value of a layer and its counterparts. One for which `read` gives undefined is left alone. */
export function layerField<Type extends MapLayer, Value>(
  props: LevelProps<MapSettings>,
  layer: Type,
  label: string,
  read: (own: Type) => Value | undefined,
  write: (value: Value, own: Type) => Partial<Type>,
): SettingField<Value> {
  return boundField(props, label, {
    read(settings) {
      const own = counterpartOf(settings, layer);
      return own && read(own);
    },
    write(settings, value) {
      const own = counterpartOf(settings, layer);
      return { layers: settings.layers.map((other) => (other === own ? { ...own, ...write(value, own) } : other)) };
    },
  });
}

/** For a switch or a text that a layer stores only while it is on, or not empty. */
export function optionalField<Type extends MapLayer, Key extends keyof Type>(
  props: LevelProps<MapSettings>,
  layer: Type,
  key: Key,
  label: string,
  blank: NonNullable<Type[Key]>,
): SettingField<NonNullable<Type[Key]>> {
  return layerField(
    props,
    layer,
    label,
    (own) => own[key] ?? blank,
    (value, own) => ({ ...own, [key]: value === blank ? undefined : value }),
  );
}
