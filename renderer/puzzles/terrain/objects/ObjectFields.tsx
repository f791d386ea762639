import { deepEqual } from 'fast-equals';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { enumDefinition, objectTypeOf } from '../../../../shared/map/object-types.ts';
import type { MapObject } from '../../../../shared/map/objects.ts';
import { t } from '../../../../shared/messages.ts';
import { definitionsOf } from '../../../../shared/pack/context.ts';
import { inheriting, type Property } from '../../../../shared/properties.ts';
import { useArt } from '../../../art/store.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/layout.tsx';
import { PropertiesEditor } from '../../../ui/PropertiesEditor.tsx';
import { ValueField } from '../../../ui/ValueField.tsx';
import styles from './objects.module.css';
import type { Selection } from './selection.ts';

/** The fields of the objects' type, if they share one, and then their own properties. */
export function ObjectFields({ objects, change, field }: Selection): ReactNode {
  const art = useArt();
  const [first, ...others] = objects;
  // A door's fields have a section of their own.
  const fields =
    first.type !== 'door' && others.every(({ type }) => type === first.type)
      ? (objectTypeOf(first, art)?.data.fields ?? [])
      : [];
  const isField = (object: MapObject, { name }: Property): boolean =>
    objectTypeOf(object, art)?.data.fields.some((each) => each.name === name) ?? false;
  const extrasOf = (object: MapObject): Property[] => object.properties?.filter((each) => !isField(object, each)) ?? [];
  const withProperties = (object: MapObject, properties: Property[]): MapObject => ({
    ...object,
    properties: properties.length > 0 ? properties : undefined,
  });
  const without = (object: MapObject, name: string): Property[] =>
    object.properties?.filter((each) => each.name !== name) ?? [];
  return (
    <Section title={t('Fields')}>
      {fields.map(({ uid, name, initial, item, enum: enumUid }) => {
        const ownOf = (object: MapObject): Property | undefined =>
          object.properties?.find((each) => each.name === name);
        const bound = field(
          (object) => ownOf(object) ?? { ...initial, name },
          (object, value) => withProperties(object, inheriting(object.properties, [{ ...value, name }])),
        );
        const isChanged = objects.some((object) => ownOf(object) && !deepEqual(ownOf(object), { ...initial, name }));
        return (
          <div key={uid} className={styles.field} data-list={initial.type === 'list'}>
            <span title={name}>{name}</span>
            <ValueField
              label={name}
              item={item}
              choices={definitionsOf(art, enumDefinition).find((each) => each.uid === enumUid)?.data.values}
              {...bound}
              onChange={(value) => bound.onChange({ ...value, name })}
            />
            {isChanged && (
              <IconButton
                icon={RotateCcw}
                label={t('Use the default for {name}', { name })}
                onClick={() => change((object) => withProperties(object, without(object, name)))}
              />
            )}
          </div>
        );
      })}
      <PropertiesEditor
        properties={extrasOf(first)}
        others={others.map(extrasOf)}
        onChange={(update) =>
          change((object) =>
            withProperties(
              object,
              inheriting(
                object.properties?.filter((each) => isField(object, each)),
                update(extrasOf(object)),
              ),
            ),
          )
        }
      />
    </Section>
  );
}
