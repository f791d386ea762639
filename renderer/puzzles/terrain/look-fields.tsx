import type { ReactNode } from 'react';
import type { Point } from '../../../shared/grid/grid.ts';
import { t } from '../../../shared/messages.ts';
import { ColorField, NumberField, SwitchField } from '../../ui/fields.tsx';
import type { SettingField } from '../setting-fields.ts';

/** A colour that may be absent, which is the empty text. The picker has no alpha, so the value keeps its own. */
export function OptionalColorField({
  initial,
  colorLabel,
  value,
  onChange,
  ...field
}: SettingField<string> & { initial: string; colorLabel: string }): ReactNode {
  return (
    <>
      <SwitchField {...field} value={value !== ''} onChange={(on) => onChange(on ? value || initial : '')} />
      {value && (
        <ColorField label={colorLabel} value={value.slice(0, 7)} onChange={(rgb) => onChange(rgb + value.slice(7))} />
      )}
    </>
  );
}

export function PointFields({
  field,
  name,
  ...options
}: {
  field: (axis: keyof Point, label: string) => SettingField<number>;
  name: string;
  hint: string;
  step: number | 'any';
}): ReactNode {
  return (
    <>
      <NumberField {...options} {...field('x', t('{name} across', { name }))} />
      <NumberField {...options} {...field('y', t('{name} down', { name }))} />
    </>
  );
}
