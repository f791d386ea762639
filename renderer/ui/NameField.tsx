import type { ReactNode } from 'react';
import { shownName } from '../../shared/default-names.ts';
import { t } from '../../shared/messages.ts';
import { TextField, type TextFieldProps } from './fields.tsx';

/** For a name that may be a built-in one. That shows in the user's language, and stays English unless it is changed. */
export function NameField({ value, onChange, hint, ...props }: TextFieldProps): ReactNode {
  const shown = shownName(value);
  return (
    <TextField
      {...props}
      hint={shown === value ? hint : t('A built-in name. Files have it as “{name}”.', { name: value })}
      value={shown}
      onChange={(text) => onChange(text === shown ? value : text)}
    />
  );
}
