import { deepEqual } from 'fast-equals';
import { Plus, X } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { freeId } from '../../shared/free-id.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Property } from '../../shared/pack/model.ts';
import { Button, IconButton } from './Button.tsx';
import { blankValues, PickerContext, ValueField } from './ValueField.tsx';
import { TextField } from './fields.tsx';
import { Row, Stack } from './layout.tsx';
import { Menu, type MenuItem } from './Menu.tsx';
import styles from './PropertiesEditor.module.css';
import { usePage } from './use-page.tsx';

/** A shorter list needs no search box. */
const SEARCH_FROM = 25;

const emptyList: (typeof blankValues)[number] = { label: msg('List of Texts'), blank: { type: 'list', value: [] } };

export interface PropertiesEditorProps {
  properties: readonly Property[];
  /** The lists of the other things that are selected. They get the same edits. */
  others?: readonly (readonly Property[])[];
  /** `update` makes one edit to any of the lists, and leaves the rest of that list as it is. */
  onChange: (update: (own: readonly Property[]) => Property[]) => void;
}

/** Typed custom properties. Names stay unique and are never empty. */
export function PropertiesEditor({ properties, others = [], onChange }: PropertiesEditorProps): ReactNode {
  const canPick = use(PickerContext) !== null;
  // Properties that only the other lists have come last.
  const rows = new Map<string, Property>();
  for (const property of [properties, ...others].flat())
    if (!rows.has(property.name)) rows.set(property.name, property);
  const [query, setQuery] = useState('');
  const isSearchable = rows.size > SEARCH_FROM;
  const wanted = isSearchable ? query.trim().toLowerCase() : '';
  const page = usePage([...rows.values()].filter(({ name }) => name.toLowerCase().includes(wanted)));
  const isMixed = (property: Property): boolean =>
    others.length > 0 &&
    [properties, ...others].some(
      (list) =>
        !deepEqual(
          list.find(({ name }) => name === property.name),
          property,
        ),
    );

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
    [...blankValues, emptyList]
      .filter(({ blank }) => canPick || (blank.type !== 'object' && blank.type !== 'point'))
      .map(({ label, blank }) => ({
        label: translate(label),
        onSelect() {
          put({ name: freeName('property'), ...blank });
          setQuery('');
          page.show(properties.length);
        },
      }));

  return (
    <Stack>
      {isSearchable && (
        <TextField
          bare
          live
          label={t('Find properties')}
          placeholder={t('Find by name')}
          value={query}
          onChange={setQuery}
        />
      )}
      {page.controls}
      {page.entries.map(([index, property]) => {
        const { name } = property;
        return (
          <div key={index} className={styles.property}>
            <TextField
              bare
              label={t('Name of property {number}', { number: index + 1 })}
              value={name}
              onChange={(typed) => rename(name, typed.trim())}
            />
            <ValueField
              label={t('Value of {name}', { name })}
              value={property}
              mixed={isMixed(property)}
              onChange={(value) => put({ ...value, name })}
            />
            <IconButton
              icon={X}
              label={t('Remove {name}', { name })}
              onClick={() => onChange((own) => own.filter((other) => other.name !== name))}
            />
          </div>
        );
      })}
      <Row>
        <Menu items={additions}>
          <Button icon={Plus}>{t('Add property')}</Button>
        </Menu>
      </Row>
    </Stack>
  );
}
