import { useId, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import styles from './fields.module.css';

export interface LabelProps {
  label: string;
  /** Shows only the control, which keeps the label as its name. For rows and tables. */
  bare?: boolean;
  /** Puts the label above the control rather than beside it. */
  stacked?: boolean;
  /** A longer explanation, shown on hover. */
  hint?: string;
  disabled?: boolean;
  /** The selected items have different values for it. */
  mixed?: boolean;
}

export interface ControlProps {
  id: string;
  'aria-label': string;
  'aria-description'?: string;
  'data-mixed'?: true;
  title?: string;
  disabled?: boolean;
}

/** Lays out a label and its control. */
export function Field({
  label,
  bare,
  stacked,
  hint,
  disabled,
  mixed,
  children,
}: LabelProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const control = children({
    id,
    'aria-label': label,
    title: hint ?? (bare ? label : undefined),
    disabled,
    ...(mixed && { 'data-mixed': true, 'aria-description': t('Mixed') }),
  });
  if (bare) return control;
  return (
    <div className={stacked ? styles.stacked : styles.field}>
      <label htmlFor={id} title={hint}>
        {label}
        {mixed && <small className={styles.mixedTag}>{t('(mixed)')}</small>}
      </label>
      {control}
    </div>
  );
}
