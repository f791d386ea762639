import type { LevelProps } from './contract.ts';

interface SettingField<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** Gives the props that tie a field to one of a level's settings. */
export function settingFields<Settings>({
  level,
  change,
}: LevelProps<Settings>): <Key extends keyof Settings>(key: Key, label: string) => SettingField<Settings[Key]> {
  return (key, label) => ({
    label,
    value: level.settings[key],
    onChange(value) {
      const changed: Partial<Settings> = {};
      changed[key] = value;
      change(`Change ${label.toLowerCase()}`, changed);
    },
  });
}
