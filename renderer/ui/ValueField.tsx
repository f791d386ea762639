import { Crosshair, Minus, Plus, X } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import { msg, t, type Localizable } from '../../shared/messages.ts';
import type { ObjectReference, TypedValue } from '../../shared/properties.ts';
import { Button, IconButton } from './Button.tsx';
import { ColorField, NumberField, SelectField, SwitchField, TextField } from './fields.tsx';
import styles from './PropertiesEditor.module.css';
import { usePage } from './use-page.tsx';

/** What a new value of each type starts as. */
export const blankValues: readonly { label: Localizable; blank: TypedValue }[] = [
  { label: msg('Text'), blank: { type: 'string', value: '' } },
  { label: msg('Whole Number'), blank: { type: 'int', value: 0 } },
  { label: msg('Decimal Number'), blank: { type: 'float', value: 0 } },
  { label: msg('On or Off'), blank: { type: 'bool', value: false } },
  { label: msg('Colour'), blank: { type: 'color', value: '#4655d4' } },
  { label: msg('File'), blank: { type: 'file', value: '' } },
  { label: msg('Point'), blank: { type: 'point', value: null } },
  { label: msg('Object'), blank: { type: 'object', value: null } },
];

/** Connects values that name an object or a place to a map. */
export interface Picker {
  pick(type: 'object' | 'point', field: string, apply: (value: TypedValue) => void): void;
  /** Undefined if the object is gone. */
  find(reference: ObjectReference): { label: string; show: () => void } | undefined;
}

/** Without one, such values can only be cleared. */
export const PickerContext = createContext<Picker | null>(null);

export interface ValueFieldProps {
  label: string;
  value: TypedValue;
  mixed?: boolean;
  /** For an enum: the texts to choose from. */
  choices?: readonly string[];
  /** For a list: what a new item starts as. By default it is like the last one. */
  item?: TypedValue;
  onChange: (value: TypedValue) => void;
}

/** The control for a value of any type, without a label beside it. */
export function ValueField(props: ValueFieldProps): ReactNode {
  const { label, value: typed, mixed, choices, onChange } = props;
  const control = { bare: true, mixed, label };
  switch (typed.type) {
    case 'string':
    case 'file': {
      const text = { ...control, value: typed.value, onChange: (value: string) => onChange({ ...typed, value }) };
      if (!choices && typed.type === 'file') return <TextField live placeholder={t('Path of the file')} {...text} />;
      if (!choices) return <TextField live grows {...text} />;
      return (
        <SelectField
          options={[...new Set([...choices, typed.value])].map((value) => ({ value, label: value }))}
          {...text}
        />
      );
    }
    case 'color':
      // The picker has no alpha, so the value keeps its own.
      return (
        <ColorField
          {...control}
          value={typed.value.slice(0, 7) || '#000000'}
          onChange={(rgb) => onChange({ ...typed, value: rgb + typed.value.slice(7) })}
        />
      );
    case 'bool':
      return <SwitchField {...control} value={typed.value} onChange={(value) => onChange({ ...typed, value })} />;
    case 'int':
    case 'float':
      return (
        <NumberField
          {...control}
          step={typed.type === 'int' ? 1 : 'any'}
          value={typed.value}
          onChange={(value) => onChange({ ...typed, value })}
        />
      );
    case 'object':
    case 'point':
      return <PickedField {...props} value={typed} />;
    case 'list':
      return <ListField {...props} items={typed.value} />;
    case 'class':
      return <ClassField {...props} value={typed} />;
  }
}

function ClassField({
  label,
  value: typed,
  onChange,
}: ValueFieldProps & { value: TypedValue & { type: 'class' } }): ReactNode {
  const page = usePage(typed.value);
  return (
    <div className={styles.items} role="group" aria-label={label}>
      {page.controls}
      {page.entries.map(([index, member]) => (
        <div key={member.name} className={styles.member}>
          <span>{member.name}</span>
          <ValueField
            label={member.name}
            value={member}
            onChange={(value) =>
              onChange({ ...typed, value: typed.value.with(index, { ...value, name: member.name }) })
            }
          />
        </div>
      ))}
    </div>
  );
}

function PickedField({
  label,
  value: typed,
  mixed,
  onChange,
}: ValueFieldProps & { value: TypedValue & { type: 'object' | 'point' } }): ReactNode {
  const picker = use(PickerContext);
  const found = typed.type === 'object' && typed.value ? picker?.find(typed.value) : undefined;
  const pick = (): void => picker?.pick(typed.type, label, onChange);
  if (!typed.value && !mixed) {
    return (
      <Button icon={Crosshair} aria-label={t('Pick {name}', { name: label })} disabled={!picker} onClick={pick}>
        {t('Pick…')}
      </Button>
    );
  }
  const isBroken = typed.type === 'object' && picker !== null && !found && !mixed;
  const place = typed.type === 'point' && typed.value ? `${typed.value.x}, ${typed.value.y}` : undefined;
  const text = mixed ? t('Mixed') : (place ?? found?.label ?? (isBroken ? t('Missing') : t('Object')));
  return (
    <div className={styles.picked} data-broken={isBroken}>
      <button
        type="button"
        title={found ? t('Show {name}', { name: found.label }) : text}
        disabled={!picker}
        onClick={found?.show ?? pick}
      >
        {text}
      </button>
      <IconButton
        icon={X}
        label={t('Clear {name}', { name: label })}
        onClick={() => onChange({ type: typed.type, value: null })}
      />
    </div>
  );
}

function ListField({
  label,
  items,
  item,
  mixed,
  choices,
  onChange,
}: ValueFieldProps & { items: readonly TypedValue[] }): ReactNode {
  const picker = use(PickerContext);
  const set = (value: TypedValue[]): void => onChange({ type: 'list', value });
  const blank = item ?? items.at(-1) ?? blankValues[0].blank;
  const page = usePage(items);
  const add = (): void => {
    page.show(items.length);
    if (picker && (blank.type === 'object' || blank.type === 'point'))
      picker.pick(blank.type, label, (picked) => set([...items, picked]));
    else set([...items, blank]);
  };
  // An edit of one item would give every selected thing the whole of the first one's list.
  if (mixed) return <div className={styles.items}>{t('The lists differ. Select one object to edit its list.')}</div>;
  return (
    <div className={styles.items} role="group" aria-label={label}>
      {page.controls}
      {page.entries.map(([index, each]) => {
        const name = t('{name} {number}', { name: label, number: index + 1 });
        return (
          <div key={index} className={styles.item}>
            <ValueField
              label={name}
              value={each}
              choices={choices}
              onChange={(value) => set(items.with(index, value))}
            />
            <IconButton
              icon={Minus}
              label={t('Remove {name}', { name })}
              onClick={() => set(items.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button icon={Plus} variant="ghost" aria-label={t('Add to {name}', { name: label })} onClick={add}>
        {t('Add item')}
      </Button>
    </div>
  );
}
