import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import styles from './Choices.module.css';

export interface Choice<Value> {
  value: Value;
  label: string;
  description?: string;
  icon?: LucideIcon;
}

export interface ChoicesProps<Value> {
  label: string;
  value: Value;
  options: readonly Choice<Value>[];
  onChange: (value: Value) => void;
}

/** Radio buttons as cards, each with a line of explanation. */
export function Choices<Value>({ label, value, options, onChange }: ChoicesProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className={styles.choices} role="radiogroup" aria-label={label}>
      {options.map(({ icon: Icon, ...option }, index) => (
        <label key={index}>
          <input
            type="radio"
            name={name}
            aria-label={option.label}
            aria-description={option.description}
            autoFocus={option.value === value}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {Icon && <Icon size={20} />}
          <span>
            <strong>{option.label}</strong>
            {option.description && <small>{option.description}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}
