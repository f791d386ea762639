import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { freeId } from '../../shared/pack/ids.ts';
import type { Property } from '../../shared/pack/model.ts';
import { Button, IconButton } from './Button.tsx';
import { ColorField, NumberField, SwitchField, TextField } from './fields.tsx';
import { Row, Stack } from './layout.tsx';
import { Menu } from './Menu.tsx';
import styles from './PropertiesEditor.module.css';

const starters: readonly Property[] = [
  { name: 'Text', type: 'string', value: '' },
  { name: 'Whole Number', type: 'int', value: 0 },
  { name: 'Decimal Number', type: 'float', value: 0 },
  { name: 'On or Off', type: 'bool', value: false },
  { name: 'Colour', type: 'color', value: '#4655d4' },
];

export interface PropertiesEditorProps {
  properties: readonly Property[];
  onChange: (properties: Property[]) => void;
}

/** Typed custom properties. Names stay unique and are never empty. */
export function PropertiesEditor({ properties, onChange }: PropertiesEditorProps): ReactNode {
  const freeName = (name: string, self?: Property): string =>
    freeId(name, new Set(properties.filter((other) => other !== self).map((other) => other.name)));
  const add = (starter: Property): void => onChange([...properties, { ...starter, name: freeName('property') }]);
  return (
    <Stack>
      {properties.map((property, index) => {
        const replace = (next: Property): void => onChange(properties.with(index, next));
        const rename = (name: string): void =>
          replace({ ...property, name: freeName(name.trim() || property.name, property) });
        return (
          <div key={index} className={styles.property}>
            <TextField bare label={`Name of property ${index + 1}`} value={property.name} onChange={rename} />
            <ValueField property={property} onChange={replace} />
            <IconButton
              icon={X}
              label={`Remove ${property.name}`}
              onClick={() => onChange(properties.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Row>
        <Menu items={() => starters.map((starter) => ({ label: starter.name, onSelect: () => add(starter) }))}>
          <Button icon={Plus}>Add property</Button>
        </Menu>
      </Row>
    </Stack>
  );
}

function ValueField({ property, onChange }: { property: Property; onChange: (property: Property) => void }): ReactNode {
  const label = { bare: true, label: `Value of ${property.name}` };
  switch (property.type) {
    case 'string':
      return <TextField {...label} value={property.value} onChange={(value) => onChange({ ...property, value })} />;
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
