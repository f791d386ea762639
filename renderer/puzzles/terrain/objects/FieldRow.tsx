import type { ReactNode } from 'react';
import type { Enum } from '../../../../shared/map/editing/object-types.ts';
import type { Field } from '../../../../shared/map/object-types.ts';
import { t, translate } from '../../../../shared/messages.ts';
import type { TypedValue } from '../../../../shared/properties.ts';
import { SelectField, SwitchField, TextField } from '../../../ui/fields.tsx';
import { Note } from '../../../ui/layout.tsx';
import { blankValues, ValueField } from '../../../ui/ValueField.tsx';

interface FieldRowProps {
  field: Field;
  number: number;
  enums: readonly Enum[];
  onChange: (field: Field) => void;
}

/** One field of a type: its name, what it holds, whether it is a list, and its default. */
export function FieldRow({ field, number, enums, onChange }: FieldRowProps): ReactNode {
  const { uid, name, initial } = field;
  const isList = initial.type === 'list';
  const single = isList ? (field.item ?? blankValues[0].blank) : initial;
  const options = [
    ...blankValues.map(({ label, blank }) => ({
      value: blank.type,
      label: translate(label),
      blank,
      enumUid: undefined,
    })),
    ...enums.map((each) => {
      const blank: TypedValue = { type: 'string', value: each.data.values.at(0) ?? '' };
      return { value: each.uid, label: each.name, blank, enumUid: each.uid };
    }),
  ];
  const retype = (value: TypedValue, asList: boolean, enumUid: string | undefined): void =>
    onChange({
      uid,
      name,
      ...(asList ? { initial: { type: 'list', value: [] }, item: value } : { initial: value }),
      ...(enumUid !== undefined && { enum: enumUid }),
    });
  return (
    <>
      <TextField
        bare
        label={t('Name of field {number}', { number })}
        value={name}
        onChange={(typed) => typed.trim() && onChange({ ...field, name: typed.trim() })}
      />
      <SelectField
        bare
        label={t('Type of {name}', { name })}
        value={field.enum ?? single.type}
        options={options}
        onChange={(chosen) =>
          options
            .filter(({ value }) => value === chosen)
            .forEach(({ blank, enumUid }) => retype(blank, isList, enumUid))
        }
      />
      <SwitchField
        bare
        label={t('{name} is a list', { name })}
        value={isList}
        onChange={(on) => retype(single, on, field.enum)}
      />
      {single.type === 'object' || single.type === 'point' ? (
        <Note>{t('Picked on the map')}</Note>
      ) : (
        <ValueField
          label={t('Default of {name}', { name })}
          value={initial}
          item={field.item}
          choices={enums.find((each) => each.uid === field.enum)?.data.values}
          onChange={(value) => onChange({ ...field, initial: value })}
        />
      )}
    </>
  );
}
