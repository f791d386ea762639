import { InputError } from './errors.ts';
import { english, msg, translate, type Localizable } from './messages.ts';

// Values as people type them into a table, and as spreadsheets of any country write them.

export interface NumberRange {
  min: number;
  max: number;
  isWhole: boolean;
}

export interface Choice {
  /** As files have it, in any language. */
  value: string;
  label: Localizable;
}

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** With marks between the thousands, and maybe another before a fraction. */
const GROUPED = /^([+-]?[1-9]\d{0,2}(?:([,. '’])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** The numbers that a text may mean. "1,500" has two, and the one with thousands comes first. */
export function numbersMeant(text: string): number[] {
  const plain = text.normalize('NFKC').replace('−', '-').trim();
  const [, whole, mark, fraction = '0'] = GROUPED.exec(plain) ?? [];
  return [
    ...(whole ? [Number(`${whole.replaceAll(mark, '')}.${fraction}`)] : []),
    ...(DECIMAL.test(plain) ? [Number(plain.replace(',', '.'))] : []),
  ];
}

/** Where the text can mean two numbers, one that is the `present` value is taken for it. */
export function readNumber(text: string, { min, max, isWhole }: NumberRange, present?: number): number {
  const meant = numbersMeant(text);
  if (present !== undefined && meant.includes(present)) return present;
  const fitting = meant.filter((value) => value >= min && value <= max && (!isWhole || Number.isInteger(value)));
  if (fitting.length === 1 || (fitting.length > 1 && isWhole)) return fitting[0] + 0;
  if (fitting.length > 1) {
    const [first, second] = fitting.map(String);
    throw new InputError(msg('"{text}" may mean {first} or {second}; write one of those', { text, first, second }));
  }
  const values = { text: briefly(text), min, max };
  if (Math.max(-min, max) >= Number.MAX_SAFE_INTEGER && meant.every((value) => value >= min && value <= max))
    throw new InputError(
      isWhole ? msg('"{text}" is not a whole number', values) : msg('"{text}" is not a number', values),
    );
  throw new InputError(
    isWhole
      ? msg('"{text}" is not a whole number from {min, number} to {max, number}', values)
      : msg('"{text}" is not a number from {min, number} to {max, number}', values),
  );
}

/** What is left of a name when case, width, spaces and punctuation do not count. */
export function looseForm(text: string): string {
  const lower = text.normalize('NFKC').toLowerCase();
  return lower.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || lower.trim();
}

/** By its value, or by its label in English or in the user's language. */
export function findChoice<Found extends Choice>(text: string, choices: readonly Found[]): Found | undefined {
  const typed = looseForm(text);
  return (
    choices.find(({ value }) => value === text) ??
    choices.find(({ value }) => looseForm(value) === typed) ??
    choices.find(({ label }) => [english, translate].some((say) => looseForm(say(label)) === typed))
  );
}

export function readChoice<Found extends Choice>(text: string, choices: readonly Found[]): Found {
  const found = findChoice(text, choices);
  if (found) return found;
  const names = [...new Set(choices.map(({ value }) => value))];
  throw new InputError(msg('"{text}" is not one of {names}', { text: briefly(text), names }));
}

/** Spreadsheets translate TRUE and FALSE when they save, and leave these words alone. */
export const switchChoices: readonly Choice[] = [
  { value: 'yes', label: msg('Yes') },
  { value: 'no', label: msg('No') },
];

export function readSwitch(text: string): boolean {
  const word = looseForm(text);
  if (/^(true|on|y|1)$/.test(word)) return true;
  return !/^(false|off|n|0)$/.test(word) && readChoice(text, switchChoices).value === 'yes';
}

/** Some of the user's text, for a message. */
export function briefly(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
