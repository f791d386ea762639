import { deepEqual } from 'fast-equals';
import { msg } from '../../shared/messages.ts';
import type { LevelProps } from '../session/kind-ui.ts';

/** Props to spread on any field of `ui/fields.tsx`. */
export interface SettingField<Value> {
  label: string;
  /** The value of the level on the canvas. */
  value: Value;
  /** The selected levels do not agree on it. */
  mixed: boolean;
  onChange: (value: Value) => void;
}

export interface SettingFields<Settings> {
  <Key extends keyof Settings>(key: Key, label: string): SettingField<Settings[Key]>;
  /** A value inside a setting, such as `['stars', 2]` or `['cell', 'width']`. The rest of each level's setting stays. */
  <Key extends keyof Settings, Inner extends keyof Settings[Key]>(
    path: readonly [Key, Inner],
    label: string,
  ): SettingField<Settings[Key][Inner]>;
}

/** Ties fields to settings of all the selected levels. */
export function settingFields<Settings>(props: LevelProps<Settings>): SettingFields<Settings> {
  const field = (place: PropertyKey | readonly PropertyKey[], label: string): SettingField<unknown> => {
    const path = [place].flat();
    return boundField(props, label, {
      read: (settings) => valueAt(settings, path),
      write: (settings, value) => withValueAt(settings, path, value) as Settings,
    });
  };
  return field as SettingFields<Settings>;
}

export interface SettingAccess<Settings, Value> {
  /** Undefined for a level that has no such value, such as one without the goal. That level is left alone. */
  read(settings: Settings): Value | undefined;
  write(settings: Settings, value: Value): Partial<Settings>;
}

/** For a value that has no fixed place, such as an item of a list. The level on the canvas must have it. */
export function boundField<Settings, Value>(
  { level, levels, change }: LevelProps<Settings>,
  label: string,
  access: SettingAccess<Settings, Value>,
): SettingField<Value> {
  const value = access.read(level.settings) as Value;
  return {
    label,
    value,
    mixed: levels.some(({ settings }) => {
      const own = access.read(settings);
      return own !== undefined && !deepEqual(own, value);
    }),
    onChange: (next) =>
      change(msg('Change {label}', { label }), (own) =>
        access.read(own) === undefined ? {} : access.write(own, next),
      ),
  };
}

function valueAt(whole: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((part, key) => (part as Record<PropertyKey, unknown> | undefined)?.[key], whole);
}

function withValueAt(whole: unknown, [key, ...rest]: readonly PropertyKey[], value: unknown): unknown {
  const part = rest.length > 0 ? withValueAt(valueAt(whole, [key]), rest, value) : value;
  return Array.isArray(whole) ? whole.with(key as number, part) : { ...(whole as object), [key]: part };
}
