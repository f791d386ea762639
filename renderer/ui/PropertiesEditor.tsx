import { deepEqual } from 'fast-equals';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import { freeId } from '../../shared/pack/ids.ts';
import type { Property } from '../../shared/pack/model.ts';
import { Button, IconButton } from './Button.tsx';
import { ColorField, NumberField, SwitchField, TextField } from './fields.tsx';
import { Row, Stack } from './layout.tsx';
import { Menu, type MenuItem } from './Menu.tsx';
import styles from './PropertiesEditor.module.css';

const starters: readonly { label: Localizable; property: Property }[] = [
  { label: msg('Text'), property: { name: '', type: 'string', value: '' } },
  { label: msg('Whole Number'), property: { name: '', type: 'int', value: 0 } },
  { label: msg('Decimal Number'), property: { name: '', type: 'float', value: 0 } },
  { label: msg('On or Off'), property: { name: '', type: 'bool', value: false } },
  { label: msg('Colour'), property: { name: '', type: 'color', value: '#4655d4' } },
];

export interface PropertiesEditorProps {
  properties: readonly Property[];
  /** The lists of the other things that are selected. They get the same edits. */
  others?: readonly (readonly Property[])[];
  /** `update` makes one edit to any of the lists, and leaves the rest of that list as it is. */
  onChange: (update: (own: readonly Property[]) => Property[]) => void;
}

/** Typed custom properties. Names stay unique and are never empty. */
export function PropertiesEditor({ properties, others = [], onChange }: PropertiesEditorProps): ReactNode {
  // Those that only other lists have come last.
  const rows = new Map<string, Property>();
  for (const property of [properties, ...others].flat())
    if (!rows.has(property.name)) rows.set(property.name, property);
  const freeName = (name: string): string => freeId(name, new Set(rows.keys()));

  const put = (property: Property): void =>
    onChange((own) => {
      const index = own.findIndex(({ name }) => name === property.name);
      return index < 0 ? [...own, property] : own.with(index, property);
    });
  const rename = (from: string, typed: string): void => {
    if (!typed || typed === from) return;
    const name = freeName(typed);
    onChange((own) => own.map((property) => (property.name === from ? { ...property, name } : property)));
  };
  const additions = (): MenuItem[] =>
    starters.map(({ label, property }) => ({
      label: translate(label),
      onSelect: () => put({ ...property, name: freeName('property') }),
    }));

  return (
    <Stack>
      {[...rows].map(([name, property], index) => (
        <div key={index} className={styles.property}>
          <TextField
            bare
            label={t('Name of property {number}', { number: index + 1 })}
            value={name}
            onChange={(typed) => rename(name, typed.trim())}
          />
          <ValueField
            property={property}
            mixed={[properties, ...others].some((list) => !list.some((own) => deepEqual(own, property)))}
            onChange={put}
          />
          <IconButton
            icon={X}
            label={t('Remove {name}', { name })}
            onClick={() => onChange((own) => own.filter((other) => other.name !== name))}
          />
        </div>
      ))}
      <Row>
        <Menu items={additions}>
          <Button icon={Plus}>{t('Add property')}</Button>
        </Menu>
      </Row>
    </Stack>
  );
}

interface ValueFieldProps {
  property: Property;
  mixed: boolean;
  onChange: (property: Property) => void;
}

function ValueField({ property, mixed, onChange }: ValueFieldProps): ReactNode {
  const label = { bare: true, mixed, label: t('Value of {name}', { name: property.name }) };
  switch (property.type) {
    case 'string':
      return (
        <TextField {...label} live value={property.value} onChange={(value) => onChange({ ...property, value })} />
      );
    case 'color':
      return <ColorField {...label} value={property.value} onChange={(value) => onChange({ ...property, value })} />;
    case 'bool':
      return <SwitchField {...label} value={property.value} onChange={(value) => onChange({ ...property, value })} />;
    case 'int':
    case 'float': {
      const step = property.type === 'int' ? 1 : 'any';
      return (
        <NumberField
          {...label}
          step={step}
          value={property.value}
          onChange={(value) => onChange({ ...property, value })}
        />
      );
    }
  }
}
