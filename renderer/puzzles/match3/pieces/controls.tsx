import { Plus, X } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { clamp } from '../../../../shared/clamp.ts';
import { t } from '../../../../shared/messages.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { TextField, type Option } from '../../../ui/fields.tsx';
import { Menu } from '../../../ui/Menu.tsx';
import styles from './forms.module.css';

interface ControlProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** A checkbox with a line that says what it means. */
export function Check({ label, help, value, onChange }: ControlProps<boolean> & { help?: string }): ReactNode {
  return (
    <label className={styles.check}>
      <input
        type="checkbox"
        aria-label={label}
        aria-description={help}
        checked={value}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
    </label>
  );
}

/** A whole number, or empty for no limit. */
export function LimitField({ label, value, max, onChange }: ControlProps<number | null> & { max: number }): ReactNode {
  const commit = (text: string): void => {
    if (!text.trim()) onChange(null);
    else if (Number.isFinite(Number(text))) onChange(clamp(Math.round(Number(text)), 0, max));
  };
  return <TextField stacked label={label} placeholder={t('any')} value={value?.toString() ?? ''} onChange={commit} />;
}

interface ChipsProps extends ControlProps<string[]> {
  options: readonly Option<string>[];
  least?: number;
  most: number;
}

/** Several choices from a list. `label` names the button that adds one. */
export function Chips({ label, value, options, least = 0, most, onChange }: ChipsProps): ReactNode {
  const additions = options
    .filter((option) => !value.includes(option.value))
    .map((option) => ({ label: option.label, onSelect: () => onChange([...value, option.value]) }));
  return (
    <div className={styles.chips}>
      {value.map((id, index) => {
        const name = options.find((option) => option.value === id)?.label ?? t('Missing piece');
        return (
          <span key={index}>
            {name}
            {value.length > least && (
              <button
                type="button"
                aria-label={t('Remove {name}', { name })}
                onClick={() => onChange(value.toSpliced(index, 1))}
              >
                <X size={12} />
              </button>
            )}
          </span>
        );
      })}
      <Menu items={() => additions}>
        <IconButton icon={Plus} label={label} disabled={value.length >= most || additions.length === 0} />
      </Menu>
    </div>
  );
}

interface CellsFieldProps extends ControlProps<string[]> {
  /** The least number of cells each way. */
  side: number;
  /** Marks the middle cell, where the piece stands. */
  centred?: boolean;
}

/** A small shape, drawn by switching cells on and off. */
export function CellsField({ label, value, side: least, centred, onChange }: CellsFieldProps): ReactNode {
  const width = Math.max(0, ...value.map((row) => row.length));
  const side = Math.max(least, width, value.length);
  const [left, top] = [width, value.length].map((length) => (side >> 1) - (length >> 1));
  const line = Array.from({ length: side }, (_, index) => index);
  const cells = line.flatMap((y) => line.map((x) => ({ x, y, key: `${x},${y}` })));
  return (
    <ToggleGroup.Root
      type="multiple"
      className={styles.cells}
      style={{ gridTemplateColumns: `repeat(${side}, auto)` }}
      aria-label={label}
      value={cells.filter(({ x, y }) => value[y - top]?.[x - left] === '#').map(({ key }) => key)}
      onValueChange={(on) =>
        onChange(line.map((y) => line.map((x) => (on.includes(`${x},${y}`) ? '#' : '.')).join('')))
      }
    >
      {cells.map(({ x, y, key }) => (
        <ToggleGroup.Item
          key={key}
          value={key}
          aria-label={t('Column {column}, row {row}', { column: x + 1, row: y + 1 })}
          data-middle={centred && x === side >> 1 && y === side >> 1}
        />
      ))}
    </ToggleGroup.Root>
  );
}
