import { Switch as RadixSwitch, ToggleGroup } from 'radix-ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { Field, type LabelProps } from './Field.tsx';
import styles from './fields.module.css';
import { useDraft } from './use-draft.ts';

interface ValueProps<Value> extends LabelProps {
  value: Value;
  onChange: (value: Value) => void;
}

export interface Option<Value> {
  value: Value;
  label: string;
}

export interface TextFieldProps extends ValueProps<string> {
  placeholder?: string;
  /** A tall box, in which Enter starts a new line. */
  multiline?: boolean;
  /** One line at first. Shift+Enter adds another. */
  grows?: boolean;
  /** For text that is valid at every letter; see `useDraft`. */
  live?: boolean;
}

/** In characters. It fills any text box. */
const LONG_TEXT = 5000;

/** Calls `onChange` on Enter or on leaving. */
export function TextField(props: TextFieldProps): ReactNode {
  const { value, onChange, placeholder, multiline, grows, live, ...label } = props;
  // A mixed field starts empty, so leaving it empty must not erase every value.
  const commit = (text: string): void => (label.mixed && text === '' ? undefined : onChange(text));
  const draft = useDraft(label.mixed ? '' : value, commit, { live, enterEnds: !multiline });
  const Control = multiline || grows ? 'textarea' : 'input';
  return (
    <Field stacked={multiline} {...label}>
      {(control) => (
        <Control
          className={styles.input}
          placeholder={label.mixed ? t('Mixed') : placeholder}
          spellCheck={false}
          data-grows={grows}
          data-long={draft.value.length > LONG_TEXT || undefined}
          {...control}
          {...draft}
        />
      )}
    </Field>
  );
}

export interface NumberFieldProps extends ValueProps<number> {
  min?: number;
  max?: number;
  /** Whole numbers unless this is fractional or `any`. */
  step?: number | 'any';
}

/** Calls `onChange` on Enter, on leaving or on a step, always with a number in range. */
export function NumberField({ value, onChange, min, max, step = 1, ...label }: NumberFieldProps): ReactNode {
  const commit = (text: string): void => {
    if (!text.trim() || !Number.isFinite(Number(text))) return;
    const typed = Number.isInteger(step) ? Math.round(Number(text)) : Number(text);
    onChange(Math.min(max ?? Number.MAX_SAFE_INTEGER, Math.max(min ?? Number.MIN_SAFE_INTEGER, typed)));
  };
  const draft = useDraft(label.mixed ? '' : String(value), commit);
  return (
    <Field {...label}>
      {(control) => (
        <input
          className={styles.input}
          type="number"
          placeholder={label.mixed ? t('Mixed') : undefined}
          {...{ min, max, step }}
          {...control}
          {...draft}
          onPointerUp={draft.onBlur}
          onKeyDown={(event) => {
            // A step from an empty field would set every value to the least one.
            if (isStepKey(event) && label.mixed && !event.currentTarget.value) event.preventDefault();
            draft.onKeyDown(event);
          }}
          onKeyUp={(event) => isStepKey(event) && draft.onBlur()}
        />
      )}
    </Field>
  );
}

function isStepKey({ key }: { key: string }): boolean {
  return key === 'ArrowUp' || key === 'ArrowDown';
}

interface SearchFieldProps {
  /** The list's name. */
  label: string;
  count: number;
  query: string;
  onChange: (query: string) => void;
}

export function SearchField({ label, count, query, onChange }: SearchFieldProps): ReactNode {
  return (
    <input
      type="search"
      className={styles.input}
      aria-label={t('Search the list “{field}”', { field: label })}
      placeholder={t('Find among {count, number}', { count })}
      spellCheck={false}
      value={query}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

const UNLISTED = '\0';
/** A longer list is slow to draw and to read, so it gets a search field. */
const MOST_OPTIONS = 300;
const MOST_FOUND = 100;

/** A native select. A value that is not among the options shows as empty. */
export function SelectField<Value extends string | number>({
  value,
  onChange,
  options: all,
  ...label
}: ValueProps<Value> & { options: readonly Option<Value>[] }): ReactNode {
  const [query, setQuery] = useState('');
  const isLong = all.length > MOST_OPTIONS;
  const found = isLong ? all.filter((option) => option.label.toLowerCase().includes(query.toLowerCase())) : all;
  const shown = new Set(isLong ? found.slice(0, MOST_FOUND) : all);
  const options = all.filter((option) => shown.has(option) || option.value === value);
  const isListed = !label.mixed && options.some((option) => option.value === value);
  return (
    <>
      <Field {...label}>
        {(control) => (
          <select
            className={styles.input}
            {...control}
            value={isListed ? value : UNLISTED}
            onChange={({ target }) => onChange(options[target.selectedIndex].value)}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
            {found.length > shown.size && <option disabled>{t('Search to see the others')}</option>}
            {!isListed && (
              <option value={UNLISTED} hidden>
                {label.mixed && t('Mixed')}
              </option>
            )}
          </select>
        )}
      </Field>
      {isLong && <SearchField label={label.label} count={all.length} query={query} onChange={setQuery} />}
    </>
  );
}

export function SwitchField({ value, onChange, ...label }: ValueProps<boolean>): ReactNode {
  return (
    <Field {...label}>
      {(control) => (
        <RadixSwitch.Root
          className={styles.switch}
          {...control}
          // A switch has no third state for a screen reader, and a checkbox has.
          {...(label.mixed && { role: 'checkbox', 'aria-checked': 'mixed' })}
          checked={value && !label.mixed}
          onCheckedChange={onChange}
        >
          <RadixSwitch.Thumb className={styles.thumb} />
        </RadixSwitch.Root>
      )}
    </Field>
  );
}

/** Two to four choices side by side, as radio buttons. */
export function SegmentedField<Value extends string>({
  value,
  onChange,
  options,
  ...label
}: ValueProps<Value> & { options: readonly Option<Value>[] }): ReactNode {
  return (
    <Field {...label}>
      {(control) => (
        <ToggleGroup.Root
          type="single"
          className={styles.segments}
          {...control}
          value={label.mixed ? '' : value}
          onValueChange={(chosen) => chosen && onChange(chosen as Value)}
        >
          {options.map((option) => (
            <ToggleGroup.Item key={option.value} value={option.value}>
              {option.label}
            </ToggleGroup.Item>
          ))}
        </ToggleGroup.Root>
      )}
    </Field>
  );
}

/** Calls `onChange` when the handle is let go. */
export function SliderField({
  value,
  onChange,
  min,
  max,
  step,
  ...label
}: ValueProps<number> & { min: number; max: number; step?: number }): ReactNode {
  return (
    <Field {...label}>
      {(control) => (
        <SettlingInput
          type="range"
          className={styles.slider}
          {...{ min, max, step }}
          {...control}
          value={String(value)}
          onSettle={(text) => onChange(Number(text))}
        />
      )}
    </Field>
  );
}

/** `#rrggbb`. Calls `onChange` when the picker closes. */
export function ColorField({ value, onChange, ...label }: ValueProps<string>): ReactNode {
  return (
    <Field {...label}>
      {(control) => (
        <SettlingInput type="color" className={styles.color} {...control} value={value} onSettle={onChange} />
      )}
    </Field>
  );
}

/** React's onChange fires all through a drag; the DOM's own change event fires once, at its end. */
function SettlingInput({
  value,
  onSettle,
  ...native
}: {
  type: string;
  className: string;
  value: string;
  onSettle: (value: string) => void;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<string | null>(null);
  useEffect(() => {
    const element = input.current;
    if (!element) return;
    const settle = (): void => {
      onSettle(element.value);
      setDraft(null);
    };
    element.addEventListener('change', settle);
    return () => element.removeEventListener('change', settle);
  }, [onSettle]);
  return <input ref={input} {...native} value={draft ?? value} onChange={({ target }) => setDraft(target.value)} />;
}
