import type { Tile } from '../draw/scene.ts';
import type { Localizable } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import { readChoice, readNumber, readSwitch, switchChoices, type Choice, type NumberRange } from '../typed-values.ts';
import type { Report } from './analysis.ts';

/** One of a level's rules, as a cell of the table. */
export interface RuleColumn<Settings = unknown> {
  /** Its heading in files. */
  name: string;
  label: Localizable;
  /** A list needs a wide column. */
  type: 'number' | 'text' | 'list';
  choices?: readonly Choice[];
  /** The same in every language. */
  read(level: Level<Settings>): string;
  /** In the user's words, which `write` also takes. By default the label of the choice, or the text itself. */
  show?(level: Level<Settings>): Localizable;
  /** Explains a value that is not plain, in a tooltip. */
  hint?(level: Level<Settings>): Localizable;
  /** Throws an InputError for a text that it cannot take. */
  write(level: Level<Settings>, text: string): Settings;
}

/** How often a bot wins, from 0 to 1. Null where the report does not say. */
export interface RateColumn<Result extends Report = Report> {
  name: string;
  label: Localizable;
  /** Most games of the kind have no such rate. */
  isOccasional?: boolean;
  read(report: Result): number | null;
  /** How many games the rate is of. Undefined if it is exact. */
  games(report: Result): number | undefined;
}

/** A piece that players meet in a level. It is plain data. */
export interface PieceInLevel {
  /** Unique among the pieces of one game. */
  id: string;
  label: Localizable;
  tile?: Tile;
}

/** What the table of levels and the chart of pieces show of a kind. */
export interface Listing<Settings = unknown, Result extends Report = Report> {
  /** They must be the same for all levels of one game, as this is called for only one of them. */
  rules?(level: Level<Settings>, context: PackContext): readonly RuleColumn<Settings>[];
  rates?: readonly RateColumn<Result>[];
  /** What the player must do, in a few words, where that differs from level to level. */
  goals?(level: Level<Settings>, context: PackContext): Localizable | undefined;
  /** Each piece is listed once. */
  pieces?(level: Level<Settings>, context: PackContext): PieceInLevel[];
}

/** One value in a kind's settings. */
export interface Setting<Settings, Value> {
  name: string;
  label: Localizable;
  get(settings: Settings): Value;
  set(settings: Settings, value: Value): Settings;
}

/** `fieldsOf<LinkSettings>()('hints', msg('Hints'))` */
export function fieldsOf<Settings>(): <Name extends keyof Settings & string>(
  name: Name,
  label: Localizable,
) => Setting<Settings, Settings[Name]> {
  return (name, label) => ({
    name,
    label,
    get: (settings) => settings[name],
    set: (settings, value) => ({ ...settings, [name]: value }),
  });
}

export function numberColumn<Settings>(setting: Setting<Settings, number>, range: NumberRange): RuleColumn<Settings> {
  return {
    ...textColumn(setting),
    type: 'number',
    write: ({ settings }, text) => setting.set(settings, readNumber(text, range, setting.get(settings))),
  };
}

export function wholeNumbers(min: number, max: number): NumberRange {
  return { min, max, isWhole: true };
}

/** `labels` are by value. */
export function choiceColumn<Settings, Value extends string>(
  setting: Setting<Settings, Value>,
  labels: Readonly<Record<Value, Localizable>>,
): RuleColumn<Settings> {
  const choices = (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
  return {
    ...textColumn(setting),
    choices,
    write: ({ settings }, text) => setting.set(settings, readChoice(text, choices).value),
  };
}

export function switchColumn<Settings>(setting: Setting<Settings, boolean>): RuleColumn<Settings> {
  return {
    ...textColumn(setting),
    choices: switchChoices,
    read: ({ settings }) => switchChoices[setting.get(settings) ? 0 : 1].value,
    write: ({ settings }, text) => setting.set(settings, readSwitch(text)),
  };
}

export function textColumn<Settings>(setting: Setting<Settings, string | number | boolean>): RuleColumn<Settings> {
  return {
    name: setting.name,
    label: setting.label,
    type: 'text',
    read: ({ settings }) => String(setting.get(settings)),
    write: ({ settings }, text) => setting.set(settings, text),
  };
}
