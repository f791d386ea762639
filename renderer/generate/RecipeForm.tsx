import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { PieceUse, Range, RecipeField, RecipeFields, RecipeValues } from '../../shared/puzzles/recipe.ts';
import { Field } from '../ui/Field.tsx';
import { NumberField, SelectField, SwitchField, TextField } from '../ui/fields.tsx';
import { Row } from '../ui/layout.tsx';
import { TilePicture } from '../ui/Picture.tsx';
import { ROWS_ON_PAGE, usePage } from '../ui/use-page.tsx';
import styles from './generate.module.css';

interface Props<Field extends RecipeField> {
  field: Field;
  value: Field['initial'];
  onChange: (value: Field['initial']) => void;
}

type FieldOf<Type> = Extract<RecipeField, { type: Type }>;

/** The form of any kind's recipe. */
export function RecipeForm({
  fields,
  recipe,
  count,
  onChange,
}: {
  fields: RecipeFields;
  recipe: RecipeValues;
  /** How many levels the series has. */
  count: number;
  onChange: (name: string, value: RecipeField['initial']) => void;
}): ReactNode {
  return Object.entries(fields).map(([name, field]) => (
    <Control key={name} field={field} value={recipe[name]} count={count} onChange={(value) => onChange(name, value)} />
  ));
}

function Control({ field, value, count, onChange }: Props<RecipeField> & { count: number }): ReactNode {
  const common = { label: translate(field.label), hint: field.hint && translate(field.hint), onChange };
  switch (field.type) {
    case 'number':
      return <NumberField {...common} min={field.min} max={field.max} value={value as number} />;
    case 'toggle':
      return <SwitchField {...common} value={value as boolean} />;
    case 'choice': {
      const options = field.options.map(({ id, label }) => ({ value: id, label: translate(label) }));
      return <SelectField {...common} options={options} value={value as string} />;
    }
    case 'range':
      return <RangeControl field={field} value={value as Range} onChange={onChange} />;
    case 'choices':
      return <ChoicesControl field={field} value={value as string[]} onChange={onChange} />;
    case 'pieces':
      return <PiecesControl field={field} value={value as PieceUse[]} count={count} onChange={onChange} />;
  }
}

/** Changing one end moves the other if needed, so the range is never backwards. */
function RangeControl({ field, value: [least, most], onChange }: Props<FieldOf<'range'>>): ReactNode {
  const label = translate(field.label);
  const common = { bare: true, min: field.min, max: field.max };
  return (
    <Field label={label} hint={field.hint && translate(field.hint)}>
      {() => (
        <Row>
          <NumberField
            {...common}
            label={t('{field}, at least', { field: label })}
            value={least}
            onChange={(value) => onChange([value, Math.max(value, most)])}
          />
          –
          <NumberField
            {...common}
            label={t('{field}, at most', { field: label })}
            value={most}
            onChange={(value) => onChange([Math.min(least, value), value])}
          />
        </Row>
      )}
    </Field>
  );
}

function ChoicesControl({ field, value, onChange }: Props<FieldOf<'choices'>>): ReactNode {
  const toggle = (toggled: string): void =>
    onChange(field.options.map(({ id }) => id).filter((id) => value.includes(id) !== (id === toggled)));
  return (
    <div
      className={styles.choices}
      role="group"
      aria-label={translate(field.label)}
      title={field.hint && translate(field.hint)}
    >
      <span aria-hidden>{translate(field.label)}</span>
      <div>
        {field.options.map(({ id, label }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={value.includes(id)}
              disabled={value.length === 1 && value[0] === id}
              onChange={() => toggle(id)}
            />
            {translate(label)}
          </label>
        ))}
      </div>
    </div>
  );
}

function PiecesControl({ field, value, count, onChange }: Props<FieldOf<'pieces'>> & { count: number }): ReactNode {
  const uses = new Map(value.map((use) => [use.id, use]));
  const put = (id: string, use?: PieceUse): void =>
    onChange(field.options.flatMap((option) => (option.id === id ? use : uses.get(option.id)) ?? []));
  const introduce = (id: string, text: string): void => {
    const number = Number(text.normalize('NFKC'));
    if (Number.isSafeInteger(number) && number >= 0) put(id, number > 0 ? { id, introduce: number } : { id });
  };
  const page = usePage(field.options, { size: ROWS_ON_PAGE });
  return (
    <>
      <div className={styles.pieces} role="group" aria-label={translate(field.label)}>
        <div aria-hidden>
          <span>{translate(field.label)}</span>
          <span>{t('New in level')}</span>
        </div>
        {page.entries.map(([, { id, label, icon }]) => {
          const use = uses.get(id);
          return (
            <div key={id}>
              <label>
                <input type="checkbox" checked={use !== undefined} onChange={() => put(id, use ? undefined : { id })} />
                {icon && <TilePicture tile={icon} size={20} />}
                <span>{translate(label)}</span>
                {(use?.introduce ?? 0) > count && (
                  <small title={t('It is introduced after the last of these levels, so none of them has it.')}>
                    {t('Not yet')}
                  </small>
                )}
              </label>
              {use && (
                <TextField
                  bare
                  label={t('The level that introduces {piece}', { piece: label })}
                  hint={t('The first of the new levels to have it. Leave it empty if players already know the piece.')}
                  placeholder={t('Known')}
                  value={String(use.introduce ?? '')}
                  onChange={(text) => introduce(id, text)}
                />
              )}
            </div>
          );
        })}
      </div>
      {page.controls}
    </>
  );
}
