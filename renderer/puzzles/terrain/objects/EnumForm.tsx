import { Plus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { freeId } from '../../../../shared/free-id.ts';
import type { Enum } from '../../../../shared/map/editing/object-types.ts';
import type { Field } from '../../../../shared/map/object-types.ts';
import { t } from '../../../../shared/messages.ts';
import { mapValues, type TypedValue } from '../../../../shared/properties.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Note, Row, Section } from '../../../ui/layout.tsx';
import styles from './objects.module.css';
import type { FormProps } from './TypeForm.tsx';

export function EnumForm({ choices, draft, freeName, change }: FormProps & { choices: Enum }): ReactNode {
  const {
    uid,
    name,
    data: { values },
  } = choices;
  const former = draft.formerValues[uid];
  const withEnum = (fields: Partial<Enum>): Enum[] =>
    draft.enums.map((each) => (each === choices ? { ...each, ...fields } : each));
  const withFields = (edit: (field: Field) => Field): typeof draft.types =>
    draft.types.map((type) => ({
      ...type,
      data: { ...type.data, fields: type.data.fields.map((field) => (field.enum === uid ? edit(field) : field)) },
    }));
  /** `from` becomes `to` in the defaults of the fields that use the enum. */
  const setValues = (next: string[], origins: typeof former, from?: string, to = ''): void => {
    const follow = (typed: TypedValue): TypedValue =>
      mapValues(typed, (each) => (each.type === 'string' && each.value === from ? { ...each, value: to } : each));
    change({
      enums: withEnum({ data: { values: next } }),
      formerValues: { ...draft.formerValues, [uid]: origins },
      types: withFields((field) => ({
        ...field,
        initial: follow(field.initial),
        item: field.item && follow(field.item),
      })),
    });
  };
  const rename = (index: number, typed: string): void => {
    if (!typed || typed === values[index]) return;
    const value = freeId(typed, new Set(values));
    setValues(values.with(index, value), former, values[index], value);
  };
  const remove = (): void =>
    change({
      enums: draft.enums.filter((each) => each !== choices),
      types: withFields((field) => ({ ...field, enum: undefined })),
    });
  return (
    <div className={styles.form}>
      <Section title={t('Enum')} actions={<IconButton icon={Trash2} label={t('Delete this enum')} onClick={remove} />}>
        <TextField
          label={t('Enum name')}
          value={name}
          onChange={(typed) => typed.trim() && change({ enums: withEnum({ name: freeName(typed.trim(), uid) }) })}
        />
        {values.map((value, index) => (
          <Row key={index}>
            <TextField
              bare
              label={t('Value {number}', { number: index + 1 })}
              value={value}
              onChange={(typed) => rename(index, typed.trim())}
            />
            <IconButton
              icon={X}
              label={t('Remove {name}', { name: value })}
              onClick={() => setValues(values.toSpliced(index, 1), former.toSpliced(index, 1), value)}
            />
          </Row>
        ))}
        <Row>
          <Button
            icon={Plus}
            onClick={() => setValues([...values, freeId(t('value'), new Set(values))], [...former, undefined])}
          >
            {t('Add value')}
          </Button>
        </Row>
        <Note>
          {t(
            'A value that you rename changes in every object. One that you remove stays there, and is listed as a problem.',
          )}
        </Note>
      </Section>
    </div>
  );
}
